"""The event queue as the event loop needs it: followed without a thread for each reader, and told as visits."""

import asyncio
from collections.abc import AsyncIterator
from datetime import datetime

from pydantic import BaseModel, Field

from streamer.events.event import Box, Event
from streamer.events.queue import EventQueue

WAIT_SECONDS = 0.25  # also how long closing waits for the thread
QUIET_SECONDS = 15
BATCH = 200


class Visit(BaseModel):
    """All that the events of one visit have said so far."""

    id: int = Field(description="The id of its first event.")
    visit: str
    camera: str
    time: datetime = Field(description="When the plate was first seen.")
    confidence: float | None = None
    engine: str | None = None
    box: Box | None = None
    frame_size: tuple[int, int] | None = None
    zones: tuple[str, ...] = ()
    at_start: bool = False
    duration: float | None = Field(default=None, description="Left out while the plate is in view.")
    reason: str | None = None
    crop: str | None = None
    scene: str | None = None


class History:
    def __init__(self, queue: EventQueue) -> None:
        self.queue = queue
        self._watch: asyncio.Future[bool] | None = None
        self._watched = 0

    async def follow(self, after: int) -> AsyncIterator[list[Event]]:
        """Every later event, in batches, until the queue is closed. A quiet spell gives an empty batch."""
        while not self.queue.closed:
            events = await asyncio.to_thread(self.queue.read, after, limit=BATCH)
            if events:
                after = events[-1].id or after
                yield events
            if len(events) < BATCH and not await self._grows_past(after):
                yield []

    def visit(self, visit: str) -> Visit | None:
        events = self.queue.read(visit=visit, limit=BATCH)
        if not events:
            return None
        said = {key: value for event in events for key, value in event.model_dump(exclude_none=True).items()}
        return Visit.model_validate(said | {"id": events[0].id, "time": events[0].time})

    def visits(self, before: int | None, camera: str | None, limit: int) -> list[Visit]:
        """Newest first."""
        starts = self.queue.read(before=before, camera=camera, types=["plate.seen"], limit=limit, newest_first=True)
        return [visit for start in starts if start.visit and (visit := self.visit(start.visit))]

    async def _grows_past(self, after: int) -> bool:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + QUIET_SECONDS
        while loop.time() < deadline and not self.queue.closed:
            if self._watch is None or self._watch.done():
                self._watch, self._watched = loop.run_in_executor(None, self.queue.wait, after, WAIT_SECONDS), after
            # A watch begun by a reader that is further on means that there is already more for this one.
            if self._watched > after or await asyncio.shield(self._watch):
                return True
        return False
