"""The settings of a run."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import cv2
import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator, ValidationInfo
from pydantic import field_validator as validates

from engines.detector import engine_order
from streamer.config_file import read_settings, validated
from streamer.events.settings import Name, Outputs
from streamer.settings import Settings, SettingsPath
from streamer.source import Source
from streamer.view.settings import ViewSettings

DEFAULT_FILE = Path("config.toml")
MOST_CAMERAS = 2000
MOST_AREAS = 64
MOST_CORNERS = 256


def _source(value: object, info: ValidationInfo) -> Source:
    if isinstance(value, Source):
        return value
    if not isinstance(value, str | int | Path) or isinstance(value, bool):
        raise ValueError("expected a URL, a device or a file, in quotes")
    return Source.parse(str(value), (info.context or {}).get("folder", Path()))


def _outline(corners: Any) -> tuple[tuple[float, float], ...]:
    try:
        points = np.array(corners, np.float64)
    except TypeError, ValueError:
        points = np.empty(0)
    if points.ndim != 2 or points.shape[1] != 2 or not 3 <= len(points) <= MOST_CORNERS:
        raise ValueError(f"expected 3 to {MOST_CORNERS} corners, as in [[0.1, 0.4], [0.9, 0.4], [0.9, 1.0]]")
    if not ((points >= 0) & (points <= 1)).all():
        raise ValueError("corners are fractions from 0 to 1: divide x by the frame's width, and y by its height")
    if cv2.contourArea(points.astype(np.float32)) < 1e-5:
        raise ValueError("the corners enclose no area: list them in order around the outline")
    return tuple((x, y) for x, y in points.tolist())


def _engine_order(engine: object) -> list[str]:
    if isinstance(engine, str) or (isinstance(engine, list | tuple) and all(isinstance(e, str) for e in engine)):
        return engine_order(engine)
    raise ValueError('expected a name or a list of names, as in ["cpu", "saliency"]')


Areas = Annotated[
    dict[Name, Annotated[tuple[tuple[float, float], ...], PlainValidator(_outline)]], Field(max_length=MOST_AREAS)
]
AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class CameraSettings(Settings):
    url: Annotated[Source, PlainValidator(_source), PlainSerializer(str)]
    name: Name = ""  # `Config` names those that have none
    zones: Areas = Field(default_factory=dict)
    masks: Areas = Field(default_factory=dict)
    size: int | None = Field(default=None, ge=128, le=4096)
    light: Annotated[Literal["auto", "day", "night"], AnyCase] = "auto"
    decoder: Annotated[str, AnyCase, Field(pattern=r"^[a-z0-9]{1,20}$")] = "software"
    loop: bool = False

    @property
    def live(self) -> bool:
        return self.loop or self.url.kind != "file"


def _named(cameras: list[CameraSettings]) -> list[CameraSettings]:
    taken = Counter(camera.name for camera in cameras if camera.name)
    if repeated := [name for name, count in taken.items() if count > 1]:
        raise ValueError(f"two cameras are named {repeated[0]!r}")

    def with_name(camera: CameraSettings) -> CameraSettings:
        name = stem = "".join(filter(str.isprintable, camera.url.short_name))[:100].strip() or "camera"
        while name in taken:
            taken[stem] += 1
            name = f"{stem}-{taken[stem]}"
        taken[name] = 1
        return camera.model_copy(update={"name": name})

    return [camera if camera.name else with_name(camera) for camera in cameras]


class Config(Outputs):
    engine: Annotated[list[str], PlainValidator(_engine_order)] = engine_order("auto")
    confidence: float = Field(default=0.5, gt=0, le=1, strict=True)
    threads: int | None = Field(default=None, ge=1, le=256, strict=True)
    model: SettingsPath | None = None
    saliency_model: SettingsPath | None = None
    saliency_preset: Annotated[Literal["default", "paper"], AnyCase] = "default"
    every_frame: bool = False
    camera: Annotated[list[CameraSettings], Field(max_length=MOST_CAMERAS), AfterValidator(_named)] = Field(
        default_factory=list
    )
    view: ViewSettings = Field(default_factory=ViewSettings)

    @validates("camera", mode="before")
    @classmethod
    def _one_camera_is_a_list_of_one(cls, cameras: object) -> object:
        return [cameras] if isinstance(cameras, dict) else cameras

    @classmethod
    def load(cls, path: Path | str | None = None) -> Self:
        """The settings in a file; without one, those in `config.toml` in the working folder, if it is there."""
        if path is None and not DEFAULT_FILE.exists():
            return cls()
        path = Path(path or DEFAULT_FILE)
        return validated(cls, read_settings(path), path)

    def overridden(self, sources: Sequence[str | int | Path] = (), **settings: Any) -> Self:
        """A copy with these settings, except those that are None. Any sources replace the cameras."""
        values = {key: getattr(self, key) for key in self.model_fields_set}
        values |= {key: value for key, value in settings.items() if value is not None}
        if sources:
            values["camera"] = [{"url": source} for source in sources]
        config = validated(type(self), values)
        if self.data_dir and config.is_replay and not self.is_replay and not settings.get("data_dir"):
            # That folder is the live cameras', and a replay keeps its own queue.
            return config.model_copy(update={"data_dir": self.data_dir / "replay"})
        return config

    @property
    def is_replay(self) -> bool:
        return all(camera.url.kind == "file" for camera in self.camera)

    def engine_settings(self) -> dict[str, Any]:
        """The arguments of `engines.load`, but for `threads`."""
        return {
            key: getattr(self, key) for key in ("engine", "confidence", "model", "saliency_model", "saliency_preset")
        }
