"""The thread between the pipeline and the disk."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import islice, takewhile

from streamer.events import storage
from streamer.events.event import Draft, Event
from streamer.events.retention import Sweeper
from streamer.events.store import Entry, Store

MOST_WAITING_DRAFTS = 50_000
MOST_WAITING_PICTURE_BYTES = 64 * 2**20
BATCH = 32
RETRY_SECONDS = 0.5
SWEEP_SECONDS = 60.0

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class EndVisits:
    cameras: Collection[str] | None  # None for all
    reason: str


class Writer:
    """Stores drafts in the order given. While the disk refuses them, they wait in bounded memory."""

    def __init__(self, store: Store, sweeper: Sweeper, for_sinks: bool, on_stored: Callable[[Entry, Event], None]):
        self._store = store
        self._sweeper = sweeper
        self._for_sinks = for_sinks
        self._on_stored = on_stored
        self._changed = threading.Condition()
        self._waiting: deque[Draft | EndVisits] = deque([EndVisits(None, "stopped")])  # those that a crash left open
        self._waiting_bytes = 0
        self._lost_events = self._lost_pictures = 0
        self._next_sweep = 0.0
        self._closing = False
        self.problem: str | None = None
        self._thread = threading.Thread(target=self._run, name="event-writer", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def put(self, item: Draft | EndVisits) -> None:
        with self._changed:
            if isinstance(item, Draft):
                if len(self._waiting) >= MOST_WAITING_DRAFTS:
                    self._lost_events += 1
                    return
                if self._waiting_bytes + _picture_bytes(item) > MOST_WAITING_PICTURE_BYTES:
                    self._lost_pictures += 1
                    item = Draft(item.event)
                self._waiting_bytes += _picture_bytes(item)
            self._waiting.append(item)
            self._changed.notify()

    def close(self, patience: float) -> None:
        """Waits for what is left to be stored, unless none of it is for `patience` seconds."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        left = None
        while self._thread.is_alive() and left != len(self._waiting):
            left = len(self._waiting)
            self._thread.join(patience)
        with self._changed:
            self._lost_events += sum(isinstance(item, Draft) for item in self._waiting)
        self._report_losses()

    def _run(self) -> None:
        try:
            while self._turn():
                pass
        except Exception as error:
            self.problem = f"the event writer has stopped: {error!r}"
            log.exception("the event writer has stopped")
        finally:
            self._store.close()

    def _turn(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closing, self._next_sweep - time.monotonic())
            closing = self._closing
            drafts = takewhile(lambda item: isinstance(item, Draft), islice(self._waiting, BATCH))
            batch = list(drafts) or list(islice(self._waiting, 1))
        if batch and not self._write(batch):
            if closing:
                return False
            with self._changed:
                self._changed.wait_for(lambda: self._closing, RETRY_SECONDS)
        if time.monotonic() >= self._next_sweep:
            self._sweep()
        return bool(batch) or not closing

    def _write(self, batch: list[Draft | EndVisits]) -> bool:
        try:
            entries = [entry for item in batch for entry in self._entries(item)]
            events = self._store.append(entries) if entries else []
        except storage.DISK_ERRORS as error:
            problem = (
                f"cannot store events in {self._store.queue.folder}: {storage.cause(error, self._store.queue.folder)}"
            )
            if not self.problem:
                log.error("%s; keeping them in memory and trying again", problem)
            self.problem = problem
            return False
        with self._changed:
            for _ in batch:
                self._waiting_bytes -= _picture_bytes(self._waiting.popleft())
        if self.problem:
            self.problem = None
            log.warning("events are being stored again")
        for entry, event in zip(entries, events, strict=True):
            self._on_stored(entry, event)
        self._store.queue.bell.ring()
        self._report_losses()
        return True

    def _entries(self, item: Draft | EndVisits) -> list[Entry]:
        if isinstance(item, Draft):
            return [Entry(item, self._for_sinks)]
        return self._store.endings(item.cameras, item.reason)

    def _sweep(self) -> None:
        try:
            if self._sweeper.step():
                return
        except storage.DISK_ERRORS as error:
            log.warning("cannot delete old events: %s", storage.cause(error, self._store.queue.folder))
        self._next_sweep = time.monotonic() + SWEEP_SECONDS

    def _report_losses(self) -> None:
        with self._changed:
            events, pictures = self._lost_events, self._lost_pictures
            self._lost_events = self._lost_pictures = 0
        if events or pictures:
            log.error("%d events, and the pictures of %d more, were lost waiting for the disk", events, pictures)


def _picture_bytes(item: Draft | EndVisits) -> int:
    return len(item.crop or b"") + len(item.scene or b"") if isinstance(item, Draft) else 0
