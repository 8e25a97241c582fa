"""How far each sink and each named consumer has got."""

import logging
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
        if self.position > (last_id := queue.last_id()):  # the events were restored from an older backup
            self.move(last_id)

    def move(self, position: int) -> None:
        if position != self.position:
            self.position = position
            self._save("UPDATE readers SET cursor = ? WHERE name = ?", position)

    def set_aside(self, event_id: int) -> None:
        self._save("INSERT OR IGNORE INTO set_aside (id, reader) VALUES (?, ?)", event_id)

    def close(self) -> None:
        self._database.close()
        self._lock.close()

    def _save(self, statement: str, event_id: int) -> None:
        try:
            self._database.execute(statement, [event_id, self.name])
        except storage.DISK_ERRORS as error:
            if not self._warned:
                log.warning("%s: cannot save its place (%s), so a restart may repeat events", self.name, error)
            self._warned = True


def list_readers(queue: EventQueue) -> list[Reader]:
    with closing(storage.connect(queue.folder / storage.READERS)) as database:
        rows = database.execute("SELECT name, cursor, holds_events FROM readers ORDER BY name").fetchall()
        refused = database.execute("SELECT reader, id FROM set_aside ORDER BY id").fetchall()
    return [
        Reader(
            name,
            cursor,
            waiting=queue.count(cursor, for_sinks=not name.startswith(CONSUMER)),
            holds_events=bool(holds_events),
            set_aside=[event_id for reader, event_id in refused if reader == name],
        )
        for name, cursor, holds_events in rows
    ]


def forget_reader(queue: EventQueue, name: str) -> str:
    """Drops a reader's cursor, and so its hold on old events. Returns its full name."""
    with closing(storage.connect(queue.folder / storage.READERS)) as database:
        known = [known for (known,) in database.execute("SELECT name FROM readers ORDER BY name")]
        found = name if name in known else CONSUMER + name
        if found not in known:
            raise InputError(f"no reader is named {name!r}; there are: {', '.join(known) or 'none'}")
        refusal = f"{found} is reading right now: stop it before forgetting it"
        with closing(storage.lock(queue.folder, found, refusal)), storage.transaction(database):
            database.execute("DELETE FROM readers WHERE name = ?", [found])
            database.execute("DELETE FROM set_aside WHERE reader = ?", [found])
    return found


def keep_events_for(queue: EventQueue, sinks: Collection[str]) -> None:
    """A sink taken out of the settings keeps its cursor, in case it returns, but no longer keeps events alive."""
    with closing(storage.connect(queue.folder / storage.READERS)) as database:
        for name, held in database.execute("SELECT name, holds_events FROM readers").fetchall():
            if (holds := name in sinks or name.startswith(CONSUMER)) != held:
                database.execute("UPDATE readers SET holds_events = ? WHERE name = ?", [holds, name])


def slowest_reader(queue: EventQueue) -> tuple[str, int] | None:
    """The name and cursor of the reader that keeps the oldest events alive."""
    with closing(storage.connect(queue.folder / storage.READERS)) as database:
        return database.execute("SELECT name, cursor FROM readers WHERE holds_events ORDER BY cursor").fetchone()


def drop_set_aside(queue: EventQueue, below: int) -> None:
    with closing(storage.connect(queue.folder / storage.READERS)) as database:
        database.execute("DELETE FROM set_aside WHERE id < ?", [below])
