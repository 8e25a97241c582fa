"""Reading the stored events."""

import os
import re
import sqlite3
import threading
import time
from collections.abc import Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Self
from weakref import WeakValueDictionary

from streamer.events import storage
from streamer.events.event import Event

PAGE = 500
POLL_SECONDS = 0.025
_LARGEST_ID = 2**63 - 1
_PICTURE_PATH = re.compile(rf"{storage.CROPS}/\d{{4}}-\d\d-\d\d/[\w-]{{1,128}}\.jpg", re.A)


class Bell:
    """Wakes this process's readers of one queue. They poll unless the writer is here to ring it."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.rings = 0
        self.writer_is_here = False

    def ring(self) -> None:
        with self.changed:
            self.rings += 1
            self.changed.notify_all()

    def wait(self, rings_heard: int, seconds: float) -> None:
        with self.changed:
            if self.rings == rings_heard:
                self.changed.wait(min(seconds, threading.TIMEOUT_MAX if self.writer_is_here else POLL_SECONDS))


_bells: WeakValueDictionary[tuple[int, Path], Bell] = WeakValueDictionary()
_bells_lock = threading.Lock()


class EventQueue:
    """The events in a data folder, from any thread of any process. Makes an empty queue if there is none."""

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder).expanduser().resolve()
        with storage.explained(self.folder):
            storage.prepare(self.folder)
        self.closed = False
        self._idle: list[sqlite3.Connection] = []  # a query takes its own, so that a slow one delays no other
        self._lock = threading.Lock()
        with _bells_lock:
            self.bell = _bells.setdefault((os.getpid(), self.folder), Bell())
            Event.model_rebuild()  # now, rather than in several threads at once

    def last_id(self) -> int:
        """The highest id ever given, or 0."""
        return int(self._rows("SELECT coalesce(max(seq), 0) FROM sqlite_sequence")[0][0])

    def read(
        self,
        after: int = 0,
        *,
        before: int | None = None,
        limit: int = PAGE,
        camera: str | None = None,
        types: Collection[str] | None = None,
        visit: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        newest_first: bool = False,
        for_sinks: bool = False,
    ) -> list[Event]:
        """Events with `after` < id < `before` and `since` <= time < `until`. `for_sinks` leaves replays out."""
        tests = {
            "id > ?": _storable(after),
            "id < ?": None if before is None else _storable(before),
            "camera = ?" if visit is None else "+camera = ?": camera,  # + leaves the choice to the visit's index
            "visit = ?": visit,
            "time >= ?": since and since.timestamp(),
            "time < ?": until and until.timestamp(),
            "for_sinks = ?": for_sinks or None,
        }
        conditions = [test for test, value in tests.items() if value is not None]
        values: list[object] = [value for value in tests.values() if value is not None]
        if types:
            conditions.append(f"type IN ({', '.join('?' * len(types))})")
            values.extend(types)
        order = "DESC" if newest_first else "ASC"
        query = f"SELECT body FROM events WHERE {' AND '.join(conditions)} ORDER BY id {order} LIMIT ?"
        return [Event.model_validate_json(body) for (body,) in self._rows(query, [*values, _storable(limit)])]

    def count(self, after: int, *, for_sinks: bool = False) -> int:
        return int(self._rows("SELECT count(*) FROM events WHERE id > ? AND for_sinks >= ?", [after, for_sinks])[0][0])

    def wait(self, after: int, timeout: float) -> bool:
        """True once there is an event with an id above `after`; false at the time-out, or once closed."""
        deadline = time.monotonic() + timeout
        while True:
            rings = self.bell.rings
            if self.closed:
                return False
            if self._rows("SELECT 1 FROM events WHERE id > ? LIMIT 1", [_storable(after)]):
                return True
            if (left := deadline - time.monotonic()) <= 0:
                return False
            self.bell.wait(rings, left)

    def picture(self, relative_path: str | None) -> bytes | None:
        """The JPEG that an event's `crop` or `scene` names; None if it has been deleted, and for any other path."""
        if not relative_path or not _PICTURE_PATH.fullmatch(relative_path):
            return None
        path = self.folder / relative_path
        if path.is_symlink() or path.parent.is_symlink():
            return None
        try:
            return path.read_bytes()
        except FileNotFoundError, IsADirectoryError, NotADirectoryError:
            return None

    def close(self) -> None:
        with self._lock:
            self.closed = True
            while self._idle:
                self._idle.pop().close()
        self.bell.ring()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            database = self._idle.pop() if self._idle else storage.connect(self.folder / storage.EVENTS)
        try:
            return database.execute(query, values).fetchall()
        finally:
            with self._lock:
                if self.closed:
                    database.close()
                else:
                    self._idle.append(database)


def _storable(number: int) -> int:
    return max(0, min(number, _LARGEST_ID))
