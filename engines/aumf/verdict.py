"""What both networks make of one candidate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engines.boxes import Edges, extent

AMPLE_PIXELS = 48  # along a plate; a network gains little from more


@dataclass(frozen=True, slots=True)
class Verdict:
    box: Edges
    scale: float  # at which the AUMF network saw the picture
    first_logit: float  # that network's
    second_logit: float

    @property
    def evidence(self) -> tuple[float, float, float, float]:
        """The last term is the detail that shrinking hid from the AUMF network, which excuses a weak answer."""
        length = max(*extent(self.box), 1)
        hidden_detail = math.log(min(length, AMPLE_PIXELS) / min(length * self.scale, AMPLE_PIXELS))
        return self.first_logit, self.second_logit, 1.0, hidden_detail

    def logit(self, calibration: Sequence[float]) -> float:
        return sum(term * weight for term, weight in zip(self.evidence, calibration, strict=True))
