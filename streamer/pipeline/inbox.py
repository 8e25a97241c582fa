"""The hand-over from a camera's capture thread to the shared stages."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from streamer.pipeline.frame import Frame

DEPTH = 3


@dataclass(frozen=True, slots=True)
class Notice:
    """News of the source, in its place among the frames. It is never dropped."""

    kind: Literal["offline", "online", "given_up", "ended"]
    reason: str | None = None


class Inbox:
    """One item at a time is out in the stages, so each sees all that came of the one before."""

    def __init__(self, on_ready: Callable[[], None], skips: Callable[[Frame], bool]) -> None:
        """`skips` is asked of each frame when its turn comes, so that one that is not needed wakes no stage."""
        self.dropped = 0
        self._on_ready, self._skips = on_ready, skips
        self._items: deque[Frame | Notice] = deque()
        self._changed = threading.Condition()
        self._in_stages = self._closed = False

    def put(self, item: Frame | Notice, patience: float | None = None) -> None:
        """Wait for room: for ever, or for `patience` seconds, after which the oldest frame is dropped."""
        with self._changed:
            if not self._changed.wait_for(lambda: len(self._items) < DEPTH or self._closed, patience):
                self.dropped += 1
                oldest = next((old for old in self._items if isinstance(old, Frame)), None)
                if oldest is None:
                    return
                self._items.remove(oldest)
            if not self._closed:
                self._items.append(item)
                self._offer()

    def take(self) -> Frame | Notice | None:
        """Called once for each `on_ready`, and followed by `done`. None once closed."""
        with self._changed:
            self._changed.notify_all()
            return self._items.popleft() if self._items else None

    def done(self) -> None:
        with self._changed:
            self._in_stages = False
            self._offer()
            self._changed.notify_all()

    def wait_until_idle(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._in_stages or self._closed)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._items.clear()
            self._changed.notify_all()

    def _offer(self) -> None:
        if self._in_stages:
            return
        while self._items and isinstance(self._items[0], Frame) and self._skips(self._items[0]):
            self._items.popleft()
        if self._items:
            self._in_stages = True
            self._on_ready()
