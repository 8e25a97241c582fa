"""How far each sink and each named consumer has got."""

import logging
import threading
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass

from engines.errors import InputError
from streamer.events import storage
from streamer.events.queue import EventQueue

CONSUMER = "consumer:"

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Reader:
    name: str
    cursor: int
    waiting: int
    holds_events: bool
    set_aside: list[int]


class Cursor:
    """One reader's place in the queue, held by one holder at a time. A new name begins at `start`."""

    def __init__(self, queue: EventQueue, name: str, start: int) -> None:
        self.name = name
        refusal = f"{name} is in use: another process or loop is reading {queue.folder} under that name"
        self._lock = storage.lock(queue.folder, name, refusal)
        self._database = storage.connect(queue.folder / storage.READERS)
        self._database.execute("INSERT OR IGNORE INTO readers (name, cursor) VALUES (?, ?)", [name, start])
        self.position: int = self._database.execute("SELECT cursor FROM readers WHERE name = ?", [name]).fetchone()[0]
        # A move that a power cut undoes only repeats events, so moves need not wait for the disk.
        self._database.execute("PRAGMA synchronous = NORMAL")
        self._warned = False
        self._in_use = threading.Lock()  # another thread may close it
        if self.position > (last_id := queue.last_id()):  # the events were restored from an older backup
            self.move(last_id)

    def move(self, position: int) -> None:
        if position != self.position:
            self.position = position
            self._save("UPDATE readers SET cursor = ? WHERE name = ?", position)

    def set_aside(self, event_id: int) -> None:
        self._save("INSERT OR IGNORE INTO set_aside (id, reader) VALUES (?, ?)", event_id)

    def close(self) -> None:
        with self._in_use:
            self._database.close()
            self._lock.close()

    def _save(self, statement: str, event_id: int) -> None:
        try:
            with self._in_use:
                self._database.execute(statement, [event_id, self.name])
        except storage.DISK_ERRORS as error:
            if not self._warned:
                log.warning("%s: cannot save its place (%s), so a restart may repeat events", self.name, error)
            self._warned = True


class Readers:
    """All the cursors of one queue."""

    def __init__(self, queue: EventQueue) -> None:
        self._queue = queue
        self._database = storage.connect(queue.folder / storage.READERS)

    def all(self) -> list[Reader]:
        rows = self._database.execute("SELECT name, cursor, holds_events FROM readers ORDER BY name").fetchall()
        refused = self._database.execute("SELECT reader, id FROM set_aside ORDER BY id").fetchall()
        return [
            Reader(
                name,
                cursor,
                waiting=self._queue.count(cursor, for_sinks=not name.startswith(CONSUMER)),
                holds_events=bool(holds_events),
                set_aside=[event_id for reader, event_id in refused if reader == name],
            )
            for name, cursor, holds_events in rows
        ]

    def forget(self, name: str) -> str:
        """Drops a reader's cursor, and so its hold on old events. Returns its full name."""
        known = [known for (known,) in self._database.execute("SELECT name FROM readers ORDER BY name")]
        found = name if name in known else CONSUMER + name
        if found not in known:
            raise InputError(f"no reader is named {name!r}; there are: {', '.join(known) or 'none'}")
        refusal = f"{found} is reading right now: stop it before forgetting it"
        with closing(storage.lock(self._queue.folder, found, refusal)), storage.transaction(self._database):
            self._database.execute("DELETE FROM readers WHERE name = ?", [found])
            self._database.execute("DELETE FROM set_aside WHERE reader = ?", [found])
        return found

    def keep_events_for(self, sinks: Collection[str]) -> None:
        """A sink taken out of the settings keeps its cursor, in case it returns, but no longer keeps events alive."""
        for name, held in self._database.execute("SELECT name, holds_events FROM readers").fetchall():
            if (holds := name in sinks or name.startswith(CONSUMER)) != held:
                self._database.execute("UPDATE readers SET holds_events = ? WHERE name = ?", [holds, name])

    def slowest(self) -> tuple[str, int] | None:
        """The reader that waits for the oldest event, and the id before that event's."""
        holders = self._database.execute("SELECT name, cursor FROM readers WHERE holds_events").fetchall()
        waits = [
            (name, (event.id or 0) - 1)
            for name, cursor in holders
            for event in self._queue.read(cursor, limit=1, for_sinks=not name.startswith(CONSUMER))
        ]
        return min(waits, key=lambda wait: wait[1], default=None)

    def drop_set_aside(self, below: int) -> None:
        # Looking first keeps the writer's thread from waiting on a reader's lock for nothing.
        if self._database.execute("SELECT 1 FROM set_aside WHERE id < ?", [below]).fetchall():
            self._database.execute("DELETE FROM set_aside WHERE id < ?", [below])

    def close(self) -> None:
        self._database.close()
