"""A pipeline on another machine: the orders that it takes, and the reports that carry its events and video back."""

import logging
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from logging.handlers import QueueHandler
from pathlib import Path
from queue import SimpleQueue

import cv2
import numpy as np

from engines import EngineError, InputError, Picture
from engines.boxes import Box, Size, scaled
from engines.picture import ArrayPicture, Pixels, encode_jpeg, whole
from streamer.config import CameraSettings, Config
from streamer.events.event import Draft, Event, EventType
from streamer.events.settings import Outputs
from streamer.pipeline.monitor import CameraStatus, Shot, Status
from streamer.pipeline.pipeline import Pipeline

log = logging.getLogger(__name__)

QUIET_SECONDS = 0.25  # the longest that a report is held back, and so that the next orders wait
STATUS_SECONDS = 0.9
MOST_WAITING_DRAFTS = 2000
MOST_WAITING_SHOTS = 2  # of each camera
LOST = "its worker was lost"
QUALITY = 85
REDUCED_DECODING = {4: cv2.IMREAD_REDUCED_COLOR_4, 2: cv2.IMREAD_REDUCED_COLOR_2, 1: cv2.IMREAD_COLOR}


@dataclass(frozen=True, slots=True)
class Orders:
    watched: Mapping[str, bool]  # the cameras whose video is wanted, and whether with heat
    start: Config | None = None  # in place of whatever is running
    stop: bool = False


@dataclass(frozen=True, slots=True)
class Report:
    node: str
    drafts: Sequence[Draft] = ()
    shots: Sequence[tuple[str, Shot]] = ()
    logged: Sequence[logging.LogRecord] = ()
    status: Status | None = None  # now and then, and in the last report
    progress: float = 0.0
    last: bool = False
    failure: Exception | None = None


def travelling(config: Config, cameras: Sequence[CameraSettings]) -> Config:
    """What a worker needs for these cameras: no secret of a sink or the view, and no path that needs our folder."""

    def anchored(camera: CameraSettings) -> CameraSettings:
        place = camera.url.place
        url = replace(camera.url, place=place.absolute()) if isinstance(place, Path) else camera.url
        return camera.model_copy(update={"url": url})

    needed = {key: value for key, value in config if key != "view" and key not in Outputs.model_fields}
    needed |= {key: value.absolute() for key, value in needed.items() if isinstance(value, Path)}
    needed["camera"] = [anchored(camera) for camera in cameras]
    return Config.model_construct(**needed)


class JpegPicture:
    """A `Picture` that is decoded only if someone looks at it, and no larger than they need."""

    def __init__(self, picture: Picture) -> None:
        self.size = picture.size
        self._jpeg = encode_jpeg(picture.region(whole(picture), picture.size), QUALITY)

    def region(self, box: Box, size: Size) -> Pixels:
        shrinking = min((box[2] - box[0]) / size[0], (box[3] - box[1]) / size[1])
        flag = next(flag for factor, flag in REDUCED_DECODING.items() if factor <= max(shrinking, 1))
        decoded = ArrayPicture(np.asarray(cv2.imdecode(np.frombuffer(self._jpeg, np.uint8), flag)))
        return decoded.region(scaled(box, self.size, decoded.size), size)


class Outbox:
    """What waits for the next report. When it is full, a live camera's video skips, and all else waits."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._drafts: list[Draft] = []
        self._shots: dict[str, deque[Shot]] = {}
        self._released = False

    def add_draft(self, draft: Draft) -> None:
        with self._changed:
            self._changed.wait_for(lambda: len(self._drafts) < MOST_WAITING_DRAFTS or self._released)
            self._drafts.append(draft)
            self._changed.notify_all()

    def add_shot(self, camera: str, live: bool, shot: Shot) -> None:
        with self._changed:
            if not live:
                self._changed.wait_for(lambda: len(self._shots.get(camera, ())) < MOST_WAITING_SHOTS or self._released)
            self._shots.setdefault(camera, deque(maxlen=MOST_WAITING_SHOTS)).append(shot)
            self._changed.notify_all()

    def wait(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._drafts or self._shots, seconds)

    def take(self) -> tuple[list[Draft], list[tuple[str, Shot]]]:
        with self._changed:
            drafts, shots, self._drafts, self._shots = self._drafts, self._shots, [], {}
            self._changed.notify_all()
        packed = [(name, replace(shot, picture=JpegPicture(shot.picture))) for name in shots for shot in shots[name]]
        return drafts, packed

    def release(self) -> None:
        """From now on nothing waits, so that the pipeline can stop."""
        with self._changed:
            self._released = True
            self._changed.notify_all()


class Worker:
    """Runs a group of cameras. It has a process to itself, whose log it sends home."""

    def __init__(self, node: str) -> None:
        self._node = node
        self._pipeline: Pipeline | None = None
        self._outbox = Outbox()
        self._live: dict[str, bool] = {}
        self._watching: dict[tuple[str, bool], Callable[[], None]] = {}
        self._status_due = 0.0
        self._logged: SimpleQueue[logging.LogRecord] = SimpleQueue()
        for package in map(logging.getLogger, ("engines", "streamer")):
            package.addHandler(QueueHandler(self._logged))
            package.setLevel(logging.INFO)
            package.propagate = False

    def answer(self, orders: bytes) -> bytes:
        """Pickled `Orders` to a pickled `Report`, or None if this worker was restarted and has lost its cameras.

        It never raises, so that no setting can reach the traceback in someone else's log.
        """
        try:
            report = self._follow(pickle.loads(orders))
        except Exception as error:
            report = Report(self._node, last=True, failure=self._explained(error))
        return pickle.dumps(report)

    def _follow(self, orders: Orders) -> Report | None:
        if orders.start:
            self._stop()
            self._outbox, self._watching, self._status_due = Outbox(), {}, 0.0
            self._live = {camera.name: camera.live for camera in orders.start.camera}
            self._pipeline = Pipeline(orders.start, self._outbox.add_draft)
        if not (pipeline := self._pipeline):
            return None
        self._watch(pipeline, orders.watched)
        if orders.start:
            pipeline.start()
        elif not orders.stop:
            self._outbox.wait(QUIET_SECONDS)
        if last := orders.stop or pipeline.finished.is_set():
            self._stop()
        status = None
        if last or time.monotonic() >= self._status_due:
            # Before the events are taken, so that a file is never reported ended ahead of its last event.
            status, self._status_due = pipeline.status(), time.monotonic() + STATUS_SECONDS
        failure = pipeline.error() if status and status.failure is not None else None
        logged = [self._logged.get() for _ in range(self._logged.qsize())]
        drafts, shots = self._outbox.take()
        return Report(
            self._node, drafts, shots, logged, status, pipeline.progress(), last, failure and self._explained(failure)
        )

    def _watch(self, pipeline: Pipeline, watched: Mapping[str, bool]) -> None:
        for unwanted in self._watching.keys() - watched.items():
            self._watching.pop(unwanted)()
        for name, heat in watched.items() - self._watching.keys():
            on_shot = partial(self._outbox.add_shot, name, self._live[name])
            self._watching[name, heat] = pipeline.subscribe(name, on_shot, heat)

    def _stop(self) -> None:
        pipeline, self._pipeline = self._pipeline, None
        if pipeline:
            self._outbox.release()
            pipeline.stop()

    def _explained(self, error: Exception) -> Exception:
        if isinstance(error, InputError):
            return InputError(f"on {self._node}: {error}")
        if isinstance(error, EngineError):
            return EngineError(f"on {self._node}: {error}", error.fix)
        return EngineError(f"on {self._node}: {type(error).__name__}: {error}")


class FarCamera:
    """What the driver knows of a camera. It outlasts the workers that run it."""

    def __init__(self, settings: CameraSettings, emit: Callable[[Draft], None]) -> None:
        self.settings, self._emit = settings, emit
        self.status = CameraStatus(settings.name, str(settings.url), zones=settings.zones, masks=settings.masks)
        self.progress = 0.0
        self.viewers: dict[object, tuple[Callable[[Shot], None], bool]] = {}  # with whether each wants heat
        self._before_loss: CameraStatus | None = None
        self._said_offline = self._returning = False

    def subscribe(self, on_shot: Callable[[Shot], None], heat: bool) -> Callable[[], None]:
        def cancel() -> None:
            self.viewers.pop(cancel, None)

        self.viewers[cancel] = on_shot, heat
        return cancel

    def show(self, shot: Shot) -> None:
        for on_shot, heat in self.viewers.copy().values():
            try:
                on_shot(shot if heat else replace(shot, heat=None))
            except Exception:  # pictures for people matter less than events
                log.exception("%s: a viewer failed", self.settings.name)

    def pass_on(self, draft: Draft) -> None:
        kind = draft.event.type
        returning, self._returning = self._returning, False
        if returning and kind == "camera.offline":
            return  # that is said already, and the new worker will say when it is back
        if returning:
            self._say("camera.online")
        if kind.startswith("camera."):
            self._said_offline = kind == "camera.offline"
        self._emit(draft)

    def update(self, status: CameraStatus) -> None:
        if self._returning and status.state == "live":
            self._returning = False
            self._say("camera.online")
        if before := self._before_loss:
            counts = ("frames", "analysed", "dropped", "reconnects")
            status = replace(status, **{count: getattr(status, count) + getattr(before, count) for count in counts})
            if status.state == "connecting":
                status = replace(status, state="offline", reason=LOST)
            if status.state == "ended":  # a recording on a web server, which passes for a camera until it ends
                status = replace(status, reason=status.reason or f"{LOST}, so visits may be repeated")
        self.status = status

    def lose(self) -> None:
        if self.status.state == "ended":
            return
        self.status = replace(self.status, state="offline", reason=LOST, fps_in=0.0, fps_analysed=0.0)
        if not self.settings.live:  # to play it again would repeat its visits
            self.status = replace(self.status, state="ended", reason=f"{LOST} before its end")
            return
        self._before_loss, self._returning = replace(self.status, reconnects=self.status.reconnects + 1), True
        if not self._said_offline:
            self._say("camera.offline", LOST)

    def _say(self, kind: EventType, reason: str | None = None) -> None:
        self._said_offline = kind == "camera.offline"
        self._emit(Draft(Event(type=kind, camera=self.settings.name, time=datetime.now(UTC), reason=reason)))
