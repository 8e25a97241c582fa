"""Deleting old events and pictures."""

import logging
import shlex
import time
from pathlib import Path

from streamer.events import storage
from streamer.events.event import Event
from streamer.events.settings import Retention
from streamer.events.store import Store, day_folder

DAY = 86_400
STEP = 100  # events; new ones wait for at most one step
_COLUMNS = "SELECT id, picture_bytes, body FROM events"

type Rows = list[tuple[int, int, str]]
log = logging.getLogger(__name__)


class Sweeper:
    """Works in short steps, on the writer's thread."""

    def __init__(self, store: Store, retention: Retention) -> None:
        self._queue = store.queue
        self._database = store.database
        self._readers = store.readers
        self._retention = retention
        self._quiet_until = 0.0

    def step(self) -> bool:
        """Deletes a little, and says whether there may be more."""
        reader, read_up_to = self._readers.slowest() or (None, self._queue.last_id())
        cutoff = max(0.0, time.time() - self._retention.days * DAY)
        if expired := self._select("INDEXED BY by_age WHERE stored < ? AND id <= ?", cutoff, read_up_to):
            self._delete(expired, events_too=True)
            return True
        if (excess := self._excess_bytes()) > 0:
            if pictured := self._select("WHERE picture_bytes > 0 AND id <= ? ORDER BY id", read_up_to):
                self._delete(_enough_to_free(pictured, excess), events_too=False)
                return True
            if oldest := self._select("WHERE id <= ? ORDER BY id", read_up_to):
                self._delete(oldest, events_too=True)
                return True
        (first_stored,) = self._database.execute("SELECT min(stored) FROM events").fetchone()
        overdue = first_stored is not None and first_stored < cutoff
        if reader and (overdue or excess > 0):
            self._warn(reader, f"{self._retention.days:g} days" if overdue else f"{self._retention.max_gb:g} GB")
        self._remove_leftovers(first_stored if overdue else cutoff)
        return False

    def _select(self, which: str, *values: float) -> Rows:
        return self._database.execute(f"{_COLUMNS} {which} LIMIT {STEP}", values).fetchall()

    def _excess_bytes(self) -> float:
        if self._retention.max_gb is None:
            return 0.0
        (used,) = self._database.execute(
            "SELECT picture_bytes + (page_count - freelist_count) * page_size"
            " FROM totals, pragma_page_count, pragma_freelist_count, pragma_page_size"
        ).fetchone()
        return float(used - self._retention.max_gb * 1e9)

    def _delete(self, rows: Rows, events_too: bool) -> None:
        # Pictures first: it frees room on a full disk, and a crash leaves none that nothing points to.
        for event in (Event.model_validate_json(body) for _, size, body in rows if size):
            for name in filter(None, (event.crop, event.scene)):
                (self._queue.folder / name).unlink(missing_ok=True)
        change = "DELETE FROM events" if events_too else "UPDATE events SET picture_bytes = 0"
        with storage.transaction(self._database):
            self._database.executemany(f"{change} WHERE id = ?", [row[:1] for row in rows])
            self._database.execute("UPDATE totals SET picture_bytes = picture_bytes - ?", [sum(r[1] for r in rows)])

    def _remove_leftovers(self, before: float) -> None:
        """Removes the folders of days that have no events left, with any picture whose event a crash cut off."""
        first_kept = Path(day_folder(before)).name
        for day in (self._queue.folder / storage.CROPS).glob("????-??-??"):
            if day.name < first_kept:
                for picture in day.glob("*-*-*.jpg"):
                    picture.unlink()
                if not any(day.iterdir()):
                    day.rmdir()
        (first_id,) = self._database.execute("SELECT min(id) FROM events").fetchone()
        self._readers.drop_set_aside(below=first_id or self._queue.last_id() + 1)

    def _warn(self, reader: str, limit: str) -> None:
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + DAY
            command = shlex.join(
                ["plate-streamer", "events", "--data-dir", str(self._queue.folder), "--forget", reader]
            )
            log.warning(
                "keeping events beyond %s because %s has yet to get them; to let go: %s", limit, reader, command
            )


def _enough_to_free(rows: Rows, excess: float) -> Rows:
    for count, (_, size, _) in enumerate(rows, 1):
        if (excess := excess - size) <= 0:
            return rows[:count]
    return rows
