"""The retry loop that every sink shares."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from typing import Protocol

from streamer.events.event import Event
from streamer.events.queue import EventQueue
from streamer.events.readers import Cursor

FIRST_PAUSE = 0.1
LONGEST_PAUSE = 5.0
TRIES_BEFORE_SETTING_ASIDE = 3
UPKEEP_SECONDS = 1.0
THREAD_PREFIX = "event-sink "

log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The sink cannot take events at present. The text holds no secret."""

    def __init__(self, reason: str, retry_after: float = 0.0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Refused(Unavailable):
    """The sink works, but will not take this one event."""


class Sink(Protocol):
    def keep_up(self) -> None:
        """Called after each event, and every second while there are none."""

    def send(self, event: Event) -> None:
        """Returns only once the other side has accepted the event."""

    def close(self) -> None: ...


class Delivery:
    """Gives one sink each event in order, at least once, on a thread of its own."""

    def __init__(self, queue: EventQueue, cursor: Cursor, address: str, make_sink: Callable[[], Sink]) -> None:
        self.cursor = cursor
        self._queue = queue
        self._label = f"{cursor.name} ({address})"
        self._make_sink = make_sink
        self._sink: Sink | None = None
        self._failure: str | None = None
        self._pause = FIRST_PAUSE
        self._refusals = 0
        self._woken = threading.Event()
        self._finishing = self._stopping = self._keep_trying = False
        self.thread = threading.Thread(target=self._run, name=THREAD_PREFIX + cursor.name, daemon=True)

    def backlog(self) -> int:
        return self._queue.count(self.cursor.position, for_sinks=True)

    def finish(self, keep_trying: bool) -> None:
        """Ends once the backlog is delivered or, unless it is to keep trying, at the next failure."""
        self._finishing, self._keep_trying = True, keep_trying
        self._woken.set()
        self._queue.bell.ring()

    def stop(self) -> None:
        """Ends after the event in hand."""
        self._stopping = True
        self._woken.set()

    def _run(self) -> None:
        with closing(self.cursor):
            while not self._stopping:
                rings, finishing = self._queue.bell.rings, self._finishing
                try:
                    caught_up = self._deliver_page()
                except Exception as error:
                    if finishing and not self._keep_trying:
                        break
                    self._back_off(error)
                    continue
                if caught_up and finishing:
                    break
                if caught_up:
                    self._queue.bell.wait(rings, UPKEEP_SECONDS)
            if self._sink:
                self._sink.close()

    def _deliver_page(self) -> bool:
        """True if there was nothing to deliver."""
        sink = self._sink = self._sink or self._make_sink()
        last_id = self._queue.last_id()
        events = self._queue.read(self.cursor.position, before=last_id + 1, limit=100, for_sinks=True)
        if not events:
            self.cursor.move(last_id)
            sink.keep_up()
            self._note_success()
        for event in events:
            if self._stopping:
                break
            self._send(sink, event)
            sink.keep_up()
        return not events

    def _send(self, sink: Sink, event: Event) -> None:
        assert event.id
        try:
            sink.send(event)
        except Refused as refusal:
            self._refusals += 1
            if self._refusals < TRIES_BEFORE_SETTING_ASIDE:
                raise
            log.error("%s: event %d is set aside, and stays in the queue: %s", self._label, event.id, refusal)
            self.cursor.set_aside(event.id)
            self._failure = None
        self.cursor.move(event.id)
        self._note_success()

    def _note_success(self) -> None:
        if self._failure:
            log.info("%s: delivering again", self._label)
        self._failure, self._pause, self._refusals = None, FIRST_PAUSE, 0

    def _back_off(self, error: Exception) -> None:
        # Only our own messages are known to hold no secret.
        known = error if isinstance(error, Unavailable) else Unavailable(type(error).__name__)
        if str(known) != self._failure:
            self._failure = str(known)
            log.warning("%s: %s; its events are kept, and it will be tried again", self._label, known)
        if self._woken.wait(max(self._pause, known.retry_after)):
            self._woken.clear()
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
