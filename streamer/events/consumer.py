"""Reading the queue in order, from where a name last stopped."""

from collections import deque
from collections.abc import Collection
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Self, get_args

from engines.errors import InputError
from streamer.events import storage
from streamer.events.event import Event, EventType
from streamer.events.queue import EventQueue
from streamer.events.readers import CONSUMER, Cursor
from streamer.events.settings import checked_name, default_data_dir

STORED_TYPES = tuple(name for name in get_args(EventType) if name != "frame")
_WAIT_SECONDS = 1.0  # how long a cancelled `async for` can keep a thread


class Consumer:
    """The events in a data folder, oldest first, for `for` and `async for`.

    With a name, it resumes where that name stopped. An event counts as handled when the loop asks for the next one,
    or on `ack()`: one whose handling raises, breaks out or is killed comes again.
    """

    def __init__(
        self,
        name: str | None = None,
        data_dir: Path | str | None = None,
        *,
        follow: bool = True,
        after: int | None = None,
        camera: str | None = None,
        types: Collection[str] | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> None:
        types = [types] if isinstance(types, str) else types
        if unknown := set(types or ()) - set(STORED_TYPES):
            raise InputError(f"no stored event has the type {min(unknown)!r}; choose from {', '.join(STORED_TYPES)}")
        try:
            reader = None if name is None else CONSUMER + checked_name(name)
        except ValueError as error:
            raise InputError(f"consumer: {error}") from None
        self.queue = EventQueue(data_dir or default_data_dir())
        self._read = partial(self.queue.read, camera=camera, types=types, since=since, until=until)
        with storage.explained(self.queue.folder):
            self._cursor = Cursor(self.queue, reader, start=0) if reader else None
            last_id = self.queue.last_id()
        self._end = None if follow else last_id
        self._page: deque[Event] = deque()
        self._looked_up_to = max(0, after) if after is not None else self._cursor.position if self._cursor else 0
        self._given_up_to = min(self._looked_up_to, last_id)

    def ack(self) -> None:
        """Counts the latest event as handled now. Call it before a `break`."""
        if self._cursor and not self.queue.closed:
            self._cursor.move(self._given_up_to)

    def crop(self, event: Event) -> bytes | None:
        """The event's JPEG of the plate."""
        return self.queue.picture(event.crop)

    def close(self) -> None:
        """Also ends a loop that is waiting in another thread."""
        self.queue.close()
        if self._cursor:
            self._cursor.close()

    def __next__(self) -> Event:
        while self._needs_a_page():
            self._take(*self._fetch())
        if self.queue.closed or not self._page:
            raise StopIteration
        return self._give()

    async def __anext__(self) -> Event:
        import asyncio

        while self._needs_a_page():
            self._take(*await asyncio.to_thread(self._fetch))
        if self.queue.closed or not self._page:
            raise StopAsyncIteration
        return self._give()

    def _needs_a_page(self) -> bool:
        self.ack()
        ended = self._end is not None and self._looked_up_to >= self._end
        return not (self._page or ended or self.queue.closed)

    def _fetch(self) -> tuple[list[Event], int]:
        """Changes nothing, so a cancelled task loses no event. Also gives the id that it looked as far as."""
        after = self._looked_up_to
        with storage.explained(self.queue.folder):
            if self._end is None:
                self.queue.wait(after, _WAIT_SECONDS)
            last_id = self.queue.last_id() if self._end is None else self._end
            events = self._read(after, before=last_id + 1)
        return events, (events[-1].id or 0) if events else last_id

    def _take(self, events: list[Event], looked_up_to: int) -> None:
        self._page.extend(events)
        self._looked_up_to = max(self._looked_up_to, looked_up_to)
        if not events:  # what the filters passed over is handled too
            self._given_up_to = looked_up_to

    def _give(self) -> Event:
        event = self._page.popleft()
        self._given_up_to = event.id or 0
        return event

    def __iter__(self) -> Self:
        return self

    def __aiter__(self) -> Self:
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()
