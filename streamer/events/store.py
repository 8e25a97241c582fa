"""Adding events to the queue."""

import re
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from streamer.events import storage
from streamer.events.event import Draft, Event
from streamer.events.queue import EventQueue
from streamer.events.readers import Readers


class Entry(NamedTuple):
    draft: Draft
    # Stored with the event, so that no later run can take a replay for a sink's backlog.
    for_sinks: bool


def day_folder(stored: float) -> str:
    return f"{storage.CROPS}/{datetime.fromtimestamp(stored, UTC).date()}"


class Store:
    """The queue's only writer. For one thread at a time."""

    def __init__(self, queue: EventQueue) -> None:
        self.queue = queue
        refusal = f"another run is writing to {queue.folder}: stop it, or give this one its own --data-dir"
        self._lock = storage.lock(queue.folder, "writer", refusal)
        self.database = storage.connect(queue.folder / storage.EVENTS)
        self.readers = Readers(queue)  # kept open: on a full disk it could not be opened to make room
        queue.bell.writer_is_here = True

    def append(self, entries: Sequence[Entry]) -> list[Event]:
        """Stores all of them or none. The pictures are on disk before the commit that shows their events."""
        now = time.time()
        pictures: dict[Path, bytes] = {}
        try:
            with storage.transaction(self.database):
                ids = enumerate(entries, self.queue.last_id() + 1)
                events = [self._insert(entry, event_id, now, pictures) for event_id, entry in ids]
                if pictures:
                    size = sum(map(len, pictures.values()))
                    self.database.execute("UPDATE totals SET picture_bytes = picture_bytes + ?", [size])
                    for path, jpeg in pictures.items():
                        storage.write_durably(path, jpeg)
                    storage.sync_folder(self.queue.folder / day_folder(now))
        except storage.DISK_ERRORS:
            for path in pictures:
                with suppress(OSError):
                    path.unlink()
            raise
        return events

    def endings(self, cameras: Collection[str] | None, reason: str) -> list[Entry]:
        """A `plate.gone` for each open visit of these cameras (None: of all), made from what is stored of it."""
        visits = self.database.execute("SELECT camera, for_sinks, first, latest FROM open_visits ORDER BY rowid")
        return [
            Entry(self._ending(Event.model_validate_json(first), Event.model_validate_json(latest), reason), for_sinks)
            for camera, for_sinks, first, latest in visits.fetchall()
            if cameras is None or camera in cameras
        ]

    def close(self) -> None:
        self.queue.bell.writer_is_here = False
        self.queue.bell.ring()
        self.readers.close()
        self.database.close()
        self._lock.close()

    def _insert(self, entry: Entry, event_id: int, now: float, pictures: dict[Path, bytes]) -> Event:
        draft, event = entry.draft, entry.draft.event
        fields: dict[str, object] = {"id": event_id, "crop": None, "scene": None}
        visit = re.sub(r"[^0-9A-Za-z]", "", event.visit or "")[:64]
        for field, label, jpeg in (
            ("crop", event.type.rpartition(".")[2], draft.crop),
            ("scene", "scene", draft.scene),
        ):
            if jpeg:
                fields[field] = name = f"{day_folder(now)}/{visit}-{label}-{event_id}.jpg"
                pictures[self.queue.folder / name] = jpeg
        body = event.model_copy(update=fields).to_json()
        event = Event.model_validate_json(body)  # as readers will get it, to the millisecond
        size = len(draft.crop or b"") + len(draft.scene or b"")
        self.database.execute(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [event_id, event.type, event.camera, event.visit, event.time.timestamp(), now, entry.for_sinks, size, body],
        )
        if event.type == "plate.seen" and event.visit:
            visit_row = [event.visit, event.camera, entry.for_sinks, body, body]
            self.database.execute("INSERT OR REPLACE INTO open_visits VALUES (?, ?, ?, ?, ?)", visit_row)
        elif event.type == "plate.entered":
            self.database.execute("UPDATE open_visits SET latest = ? WHERE visit = ?", [body, event.visit])
        elif event.type == "plate.gone":
            self.database.execute("DELETE FROM open_visits WHERE visit = ?", [event.visit])
        return event

    def _ending(self, first: Event, latest: Event, reason: str) -> Draft:
        pictured = latest if latest.crop else first
        gone = Event(
            type="plate.gone",
            **latest.model_dump(include={"camera", "visit", "time", "stream_time", "engine", "zones"}),
            **pictured.model_dump(include={"box", "confidence", "frame_size"}),
            duration=round(max(0.0, (latest.time - first.time).total_seconds()), 3),
            first_box=first.box,
            last_box=latest.box,
            reason=reason,
        )
        return Draft(gone, crop=self.queue.picture(pictured.crop))
