"""What the pipeline shows of itself, whether it runs here or on a cluster."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from engines import Picture
from engines.boxes import Box, Size
from engines.picture import Floats
from streamer.histogram import Histogram

# Plain aliases, since a `type` statement would put their names in the HTTP schema.
Outline = Sequence[tuple[float, float]]  # corners, in fractions of the frame
Outlines = Mapping[str, Outline]
State = Literal["connecting", "live", "offline", "ended"]


@dataclass(frozen=True, slots=True)
class CameraStatus:
    name: str
    source: str  # holds no secret
    state: State = "connecting"
    reason: str | None = None  # why it is offline
    engine: str | None = None
    night: bool = False
    frame_size: Size | None = None
    fps_in: float = 0.0
    fps_analysed: float = 0.0
    delay_ms: float = 0.0  # from a decoded frame to its result, lately
    frames: int = 0
    analysed: int = 0
    dropped: int = 0
    reconnects: int = 0
    zones: Outlines = field(default_factory=dict)
    masks: Outlines = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Status:
    cameras: Sequence[CameraStatus]
    stage_times: Mapping[str, Histogram]
    degraded: bool = False  # a better engine has failed
    failure: str | None = None  # a stage has died


@dataclass(frozen=True, slots=True)
class Mark:
    box: Box
    confidence: float
    visit: str | None  # None until the plate is confirmed


@dataclass(frozen=True, slots=True)
class Shot:
    """One frame, with what was found in that very frame."""

    picture: Picture
    time: float  # when it was captured, in seconds since the epoch
    stream_time: float  # never goes back, and runs on through reconnects
    marks: Sequence[Mark]
    zones: Outlines
    masks: Outlines
    heat: tuple[Box, Floats] | None = None  # a region, and what the engine sees in it, from 0 to 1


class Monitor(Protocol):
    def status(self) -> Status:
        """Cheap, and safe from any thread."""
        ...

    def subscribe(self, camera: str, on_shot: Callable[[Shot], None], heat: bool = False) -> Callable[[], None]:
        """Have a pipeline thread call `on_shot` for each frame, in order, until the returned function is called.

        A watched camera decodes every frame. Time spent in `on_shot` holds the pipeline up.
        """
        ...
