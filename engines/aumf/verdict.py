"""What both networks make of one candidate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engines.boxes import Edges, extent

AMPLE_PIXELS = 60  # along a plate; with fewer, the same answers are less often right


@dataclass(frozen=True, slots=True)
class Verdict:
    box: Edges
    first_logit: float  # the AUMF network's
    second_logit: float

    @property
    def evidence(self) -> tuple[float, float, float, float]:
        length = min(max(*extent(self.box), 1), AMPLE_PIXELS)
        return self.first_logit, self.second_logit, 1.0, math.log(length / AMPLE_PIXELS)

    def logit(self, calibration: Sequence[float]) -> float:
        return sum(term * weight for term, weight in zip(self.evidence, calibration, strict=True))
