"""The events of one run, for the program that started it."""

import threading
from collections import deque
from collections.abc import Iterator

from streamer.events.event import Event
from streamer.events.queue import EventQueue

MOST_FRAMES = 10_000
DISK_PATIENCE_SECONDS = 1.0


class Feed:
    """Stored events are read back from the queue, so a slow reader stalls nobody and loses none.

    `frame` events are not stored. They wait in memory, and a live camera's oldest are dropped if nobody reads them.
    """

    def __init__(self, queue: EventQueue, lossless: bool) -> None:
        self._queue, self._lossless = queue, lossless
        self._read = self._stored = queue.last_id()
        self._unstored = 0
        self._frames: deque[tuple[int, Event]] = deque(maxlen=MOST_FRAMES)  # each after the id that it follows
        self._changed = threading.Condition()
        self._stopping = self._ended = False

    def expect_stored(self) -> None:
        with self._changed:
            self._unstored += 1

    def note_stored(self, event: Event) -> None:
        with self._changed:
            self._stored, self._unstored = event.id or self._stored, max(0, self._unstored - 1)
            self._changed.notify_all()

    def add_frame(self, event: Event) -> None:
        with self._changed:
            if self._lossless:
                self._changed.wait_for(lambda: not self._unstored, DISK_PATIENCE_SECONDS)  # for one order every run
                self._changed.wait_for(lambda: len(self._frames) < MOST_FRAMES or self._stopping)
            self._frames.append((self._stored, event))
            self._changed.notify_all()

    def release(self) -> None:
        """From now on, the pipeline never waits for the reader."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def end(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify_all()

    def __iter__(self) -> Iterator[Event]:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._frames or self._stored > self._read or self._ended)
                last = self._frames[0][0] if self._frames else self._stored
                frame = self._frames.popleft()[1] if self._frames and last <= self._read else None
                self._changed.notify_all()
            if frame:
                yield frame
            elif last <= self._read:
                return
            elif events := self._queue.read(self._read, before=last + 1):
                for event in events:
                    self._read = event.id or last
                    yield event
            else:
                self._read = last
