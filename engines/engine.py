"""What every engine offers: three steps, one for each stage of the pipeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from engines.boxes import Box, Plate
from engines.picture import Floats, Picture


@dataclass(frozen=True, slots=True)
class Look:
    """Where and how to look at one picture. The default is all of it, judged by itself."""

    region: Box | None = None
    size: int | None = None  # the region is analysed at the area of a 16:9 picture this wide
    night: bool | None = None
    known: tuple[Box, ...] = ()  # plates that the caller has already, which an engine need not examine again


@dataclass(frozen=True, slots=True)
class EngineOptions:
    threads: int = 1  # pictures that may be analysed at once
    model: Path | None = None  # a folder written by `train`
    saliency_model: Path | None = None  # a file written by `calibrate`
    saliency_preset: str = "default"


class Engine[Input, Result](Protocol):
    """Keeps no state between pictures. Any thread may call any step, several at once.

    The constructor takes `EngineOptions`, and raises `EngineError` if the engine cannot run here.
    """

    batch_limit: int  # the most inputs that `infer` takes
    takes_windows: bool  # whether a small region gives the same plates as it does within the whole picture

    def prepare(self, picture: Picture, look: Look) -> Input: ...

    def infer(self, batch: Sequence[Input]) -> list[Result]: ...

    def decode(self, result: Result) -> list[Plate]:
        """Distinct plates, best first, down to a confidence of about 0.05."""
        ...

    def heat(self, result: Result) -> Floats:
        """What the engine sees: a map from 0 to 1, of any size, that covers the region looked at."""
        ...

    def close(self) -> None: ...
