"""All that is remembered about one camera. The stages call it for one frame at a time."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from engines import Plate
from engines.boxes import Box
from engines.picture import Floats
from streamer.config import CameraSettings, Config
from streamer.events.event import Draft, Event, FoundPlate
from streamer.pipeline.areas import Areas
from streamer.pipeline.attention import Attention, Daylight, Plan
from streamer.pipeline.capture import Capture
from streamer.pipeline.frame import Frame
from streamer.pipeline.inbox import Inbox, Notice
from streamer.pipeline.monitor import CameraStatus, Shot, State
from streamer.pipeline.visits import Visits

log = logging.getLogger(__name__)

RATE_SECONDS = 3.0


@dataclass(frozen=True, eq=False)
class Viewer:
    on_shot: Callable[[Shot], None]
    wants_heat: bool


class Camera:
    def __init__(
        self,
        settings: CameraSettings,
        config: Config,
        emit: Callable[[Draft], None],
        on_ready: Callable[[Camera], None],
        decoder_threads: int,
    ) -> None:
        self.settings = settings
        self.state: State = "connecting"
        self.reason: str | None = None
        self.visits = Visits(settings.name, config.confidence, emit)
        self.inbox = Inbox(lambda: on_ready(self), self._skips)
        self.capture = Capture(settings, self.inbox, self._wants_every_frame, decoder_threads)
        self._config, self._emit = config, emit
        self._daylight = Daylight(settings.light)
        self._areas = Areas(settings.zones, settings.masks, (1, 1))
        self._attention: Attention | None = None
        self._viewers: tuple[Viewer, ...] = ()
        self._lock = threading.Lock()
        self._analysed, self._delay = 0, 0.0
        self._counts = deque([(time.monotonic(), 0, 0)])

    @property
    def follows_a_plate(self) -> bool:
        return any(not track.parked for track in tuple(self.visits.tracks))

    @property
    def wants_heat(self) -> bool:
        return any(viewer.wants_heat for viewer in self._viewers)

    def plan(self, frame: Frame, takes_windows: bool) -> Plan:
        self.state = "live"
        if not self._attention or frame.size != self._areas.size:
            self._areas = Areas(self.settings.zones, self.settings.masks, frame.size)
            self._attention = Attention(self.settings, self._areas, self._daylight)
            self.visits.resize(frame.size)
        thorough = self._config.every_frame or self.wants_heat
        return self._attention.plan(frame, self.visits.tracks, takes_windows, thorough)

    def conclude(self, frame: Frame, plan: Plan, plates: Sequence[Plate] = (), heat: Floats | None = None) -> None:
        looked = plan.look.region if plan.look else None
        self.visits.update(frame, self._areas, plates, looked, plan.unmoved)
        self._analysed += looked is not None
        self._delay += (time.monotonic() - frame.decoded_at - self._delay) / 8
        if self._config.every_frame:
            self._report_frame(frame, plates)
        if self._viewers:
            self._show(frame, (looked, heat) if looked and heat is not None else None)

    def note(self, notice: Notice) -> None:
        name, was = self.settings.name, self.state
        if notice.kind == "offline":
            self.state, self.reason = "offline", notice.reason
            log.warning("%s: %s; retrying", name, notice.reason)
            if was != "offline":
                self._emit(Draft(Event(type="camera.offline", camera=name, time=datetime.now(UTC), reason=self.reason)))
        elif notice.kind == "online":
            self.state, self.reason = "live", None
            log.info("%s: online", name)
            self._emit(Draft(Event(type="camera.online", camera=name, time=datetime.now(UTC))))
        elif notice.kind == "given_up":
            self.visits.close_all("camera_lost")
        else:
            self.visits.close_all("stopped")
            self.reason, self.state = notice.reason, "ended"

    def subscribe(self, on_shot: Callable[[Shot], None], heat: bool) -> Callable[[], None]:
        viewer = Viewer(on_shot, heat)

        def cancel() -> None:
            with self._lock:
                self._viewers = tuple(other for other in self._viewers if other is not viewer)

        with self._lock:
            self._viewers += (viewer,)
        return cancel

    def status(self, engine: str) -> CameraStatus:
        now, capture = time.monotonic(), self.capture
        with self._lock:
            if now - self._counts[-1][0] > RATE_SECONDS / 6:
                self._counts.append((now, capture.frames, self._analysed))
            while len(self._counts) > 2 and now - self._counts[1][0] > RATE_SECONDS:
                self._counts.popleft()
            then, frames, analysed = self._counts[0]
        per_second = (self.state == "live") / max(now - then, 0.001)
        return CameraStatus(
            name=self.settings.name,
            source=str(self.settings.url),
            state=self.state,
            reason=self.reason,
            engine=engine,
            night=self._daylight.night,
            frame_size=self._areas.size if self._attention else None,
            fps_in=round((capture.frames - frames) * per_second, 1),
            fps_analysed=round((self._analysed - analysed) * per_second, 1),
            delay_ms=round(1000 * self._delay, 1),
            frames=capture.frames,
            analysed=self._analysed,
            dropped=self.inbox.dropped + capture.skipped,
            reconnects=capture.reconnects,
            zones=self.settings.zones,
            masks=self.settings.masks,
        )

    def _skips(self, frame: Frame) -> bool:
        if self._config.every_frame or self._viewers or not self._attention or frame.size != self._areas.size:
            return False
        return not self._attention.is_due(frame, self.visits.tracks)

    def _wants_every_frame(self) -> bool:
        return self._config.every_frame or bool(self._viewers) or self.follows_a_plate

    def _report_frame(self, frame: Frame, plates: Sequence[Plate]) -> None:
        shown = (p for p in plates if p.confidence >= self._config.confidence and not self._areas.hides(p.box))
        event = Event(
            type="frame",
            camera=self.settings.name,
            time=datetime.fromtimestamp(frame.time, UTC),
            stream_time=round(frame.stream_time, 3),
            frame_size=frame.size,
            engine=self.visits.engine,
            plates=tuple(FoundPlate(box=p.box, confidence=p.confidence) for p in shown if self._areas.counts(p.box)),
        )
        self._emit(Draft(event))

    def _show(self, frame: Frame, heat: tuple[Box, Floats] | None) -> None:
        settings = self.settings
        shot = Shot(frame, frame.time, frame.stream_time, self.visits.marks(), settings.zones, settings.masks, heat)
        for viewer in self._viewers:
            try:
                viewer.on_shot(shot)
            except Exception:  # pictures for people matter less than events
                log.exception("%s: a viewer failed", settings.name)
