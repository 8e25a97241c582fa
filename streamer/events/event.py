"""The event, as every consumer receives it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_serializer

EventType = Literal["plate.seen", "plate.entered", "plate.gone", "camera.offline", "camera.online", "frame"]
Box = tuple[int, int, int, int]


class FoundPlate(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    box: Box
    confidence: float


class Event(BaseModel):
    """Something that happened at a camera. Fields that do not apply to its type are left out."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: int | None = Field(
        default=None, description="Rises within one queue, and is never used again. `frame` has none."
    )
    type: EventType
    camera: str
    visit: str | None = Field(default=None, description="The same in each event of one visit; unique across machines.")
    time: datetime = Field(description="When the frame was captured. For `plate.gone`, the last frame with the plate.")
    stream_time: float | None = Field(default=None, description="The same moment, in seconds on the stream's clock.")
    box: Box | None = Field(
        default=None, description="x1, y1, x2, y2 in pixels of the upright frame that `crop` is cut from."
    )
    confidence: float | None = None
    frame_size: tuple[int, int] | None = Field(default=None, description="Width and height.")
    engine: str | None = Field(default=None, description="The engine in use.")
    zones: tuple[str, ...] | None = Field(
        default=None, description="The zones that the plate has reached so far, in order."
    )
    zone: str | None = Field(default=None, description="`plate.entered`: the zone just reached.")
    at_start: bool | None = Field(
        default=None, description="`plate.seen`: the plate was already there when watching began."
    )
    duration: float | None = Field(default=None, description="`plate.gone`: seconds from first to last sighting.")
    first_box: Box | None = None
    last_box: Box | None = None
    reason: str | None = Field(
        default=None, description="`plate.gone`: left, stopped or camera_lost. `camera.offline`: the cause, in words."
    )
    crop: str | None = Field(default=None, description="A JPEG of the plate, relative to the data folder.")
    scene: str | None = Field(
        default=None, description="`plate.gone`: a JPEG of the whole frame, with masks blacked out."
    )
    plates: tuple[FoundPlate, ...] | None = Field(default=None, description="`frame`: every plate in the frame.")

    @field_serializer("time", when_used="json")
    def _to_milliseconds(self, time: datetime) -> str:
        return time.isoformat(timespec="milliseconds")

    def to_json(self) -> str:
        return self.model_dump_json(exclude_none=True)


@dataclass(frozen=True, slots=True)
class Draft:
    """An event and its JPEGs on their way to the queue, which gives it `id`, `crop` and `scene`."""

    event: Event
    crop: bytes | None = None
    scene: bytes | None = None
