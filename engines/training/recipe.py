"""What a training run was asked for: enough to know it again when resuming, and to find its pictures later."""

import json
import math
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

from engines.aumf.model import RECIPE, Model
from engines.errors import InputError

FINE_TUNING_MINUTES = 9.0
FROM_SCRATCH_MINUTES = 180.0


@dataclass(frozen=True)
class Recipe:
    data: Path
    plate_class: str | None
    preset: str
    start: Path | None  # the model that is fine-tuned, or None from scratch
    minutes: float

    @classmethod
    def of(
        cls,
        data: Path,
        *,
        plate_class: str | None = None,
        preset: str | None = None,
        model: Path | None = None,
        from_scratch: bool = False,
        minutes: float | None = None,
    ) -> Self:
        """Fine-tune `model`, or the shipped one; or train from scratch, as a preset that is not shipped must."""
        if from_scratch and model:
            raise InputError("--from-scratch starts from no model: leave out --model")
        base = Model.open(model)
        preset = (preset or base.preset).lower()
        if model and preset != base.preset:
            raise InputError(f"{model} has the preset {base.preset}, not {preset}")
        start = None if from_scratch or preset != base.preset else base.folder.resolve()
        if minutes is None:
            minutes = FINE_TUNING_MINUTES if start else FROM_SCRATCH_MINUTES
        if not 0 < minutes < math.inf:
            raise InputError(f"--minutes must be above 0, not {minutes:g}")
        return cls(data.resolve(), plate_class, preset, start, minutes)

    @classmethod
    def stored_in(cls, folder: Path) -> Self | None:
        try:
            stored = json.loads((folder / RECIPE).read_bytes())
            return cls(**stored | {"data": Path(stored["data"]), "start": stored["start"] and Path(stored["start"])})
        except OSError, ValueError, KeyError, TypeError:
            return None

    def save(self, folder: Path) -> None:
        (folder / RECIPE).write_text(json.dumps(asdict(self), indent=2, default=str) + "\n")

    def continues(self, earlier: Self) -> bool:
        """Only the time may change when a run is resumed."""
        return replace(earlier, minutes=self.minutes) == self
