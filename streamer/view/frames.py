"""Annotated JPEGs of each camera: made only while someone waits for one, and once for all who do."""

import asyncio
import logging
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from engines.picture import encode_jpeg
from streamer.pipeline.monitor import Monitor, Shot
from streamer.view.overlay import annotate, fitted

log = logging.getLogger(__name__)

# Viewers are steered to a few sizes, so that they share frames. Small tiles come by the dozen, so they move slower.
LEAST_SECONDS_APART = {320: 0.11, 640: 0.06, 1280: 0.0, 1920: 0.0}
STREAM_QUALITY = 78
SNAPSHOT_QUALITY = 90
FRESH_SECONDS = 0.5
LINGER_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Channel:
    camera: str
    side: int | None  # the longer side; None is one full-size frame
    heat: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    jpeg: bytes
    time: float  # when it was captured
    made: float  # on the monotonic clock


def shared_side(width: int) -> int:
    """The smallest shared size that is no smaller, or else the largest."""
    return min((side for side in LEAST_SECONDS_APART if side >= width), default=max(LEAST_SECONDS_APART))


class Frames:
    """Lives on the server's event loop."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._feeds: dict[Channel, _Feed] = {}

    async def next(self, channel: Channel, after: Frame | None = None) -> Frame:
        """The newest frame, once there is one other than `after`. Who comes late skips frames."""
        if (feed := self._feeds.get(channel)) is None:
            feed = self._feeds[channel] = _Feed(self._monitor, channel)
            self._close_when_idle(channel, feed)
        try:
            return await feed.next(after)
        finally:
            if channel.side is None and not feed.waiting:
                self._close(channel, feed)

    def close(self) -> None:
        for channel, feed in list(self._feeds.items()):
            self._close(channel, feed)

    def _close_when_idle(self, channel: Channel, feed: _Feed) -> None:
        """Viewers need not sign off, so one that has stalled costs as little as one that has left."""
        if feed.waiting or time.monotonic() - feed.asked < LINGER_SECONDS:
            asyncio.get_running_loop().call_later(LINGER_SECONDS / 2, self._close_when_idle, channel, feed)
        else:
            self._close(channel, feed)

    def _close(self, channel: Channel, feed: _Feed) -> None:
        if self._feeds.get(channel) is feed:
            del self._feeds[channel]
            feed.close()


class _Feed:
    """One subscription, and the thread that draws and encodes its frames so that the pipeline need not."""

    def __init__(self, monitor: Monitor, channel: Channel) -> None:
        self.waiting: set[asyncio.Future[Frame]] = set()
        self.asked = time.monotonic()
        self._channel = channel
        self._opened = time.time()
        self._loop = asyncio.get_running_loop()
        self._latest: Frame | None = None
        self._changed = threading.Condition()  # guards the next three
        self._shot: Shot | None = None
        self._wanted = False
        self._closed = False
        self._due = 0.0
        threading.Thread(target=self._encode_while_open, args=(monitor,), name="view-encoder", daemon=True).start()

    async def next(self, after: Frame | None) -> Frame:
        self.asked = time.monotonic()
        if self._latest and self._latest is not after and self.asked - self._latest.made < FRESH_SECONDS:
            return self._latest
        if not self.waiting:
            self._want()
        coming = self._loop.create_future()
        self.waiting.add(coming)
        try:
            return await coming
        finally:
            self.waiting.discard(coming)
            self.asked = time.monotonic()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _want(self) -> None:
        with self._changed:
            self._wanted = True
            if self._shot:
                self._changed.notify()

    def _offer(self, shot: Shot) -> None:
        if self._channel.heat and shot.heat is None and shot.time < self._opened:
            return  # it was under way before heat was asked for
        if (now := time.monotonic()) >= self._due:
            self._due = now + LEAST_SECONDS_APART.get(self._channel.side or 0, 0.0)
            with self._changed:
                self._shot = shot
                self._changed.notify()

    def _take(self) -> Shot | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or (self._wanted and self._shot))
            shot, self._shot, self._wanted = self._shot, None, False
            return None if self._closed else shot

    def _encode_while_open(self, monitor: Monitor) -> None:
        unsubscribe = monitor.subscribe(self._channel.camera, self._offer, self._channel.heat)
        try:
            while shot := self._take():
                try:
                    frame = Frame(self._jpeg(shot), shot.time, time.monotonic())
                except Exception as error:
                    log.warning("A frame of camera %r could not be drawn: %s", self._channel.camera, error)
                    self._want()
                    continue
                with suppress(RuntimeError):  # the server has just stopped
                    self._loop.call_soon_threadsafe(self._publish, frame)
        finally:
            unsubscribe()

    def _jpeg(self, shot: Shot) -> bytes:
        size, side = shot.picture.size, self._channel.side
        if side and side < max(size):
            size = fitted(size, (side, side))
        return encode_jpeg(annotate(shot, size, heat=self._channel.heat), STREAM_QUALITY if side else SNAPSHOT_QUALITY)

    def _publish(self, frame: Frame) -> None:
        self._latest = frame
        for coming in self.waiting:
            if not coming.done():
                coming.set_result(frame)
        self.waiting.clear()
