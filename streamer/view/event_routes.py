"""Events, visits and their pictures over HTTP."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Query
from fastapi.responses import Response, StreamingResponse

from streamer.events.event import Event, EventType
from streamer.events.storage import CROPS
from streamer.view.camera_routes import JPEG_RESPONSE, UNBUFFERED
from streamer.view.history import History, Visit

LARGEST_ID = 2**63 - 1

Id = Annotated[int | None, Query(ge=0, le=LARGEST_ID)]
Limit = Annotated[int, Query(ge=1, le=1000)]


class EventStreamResponse(StreamingResponse):
    media_type = "text/event-stream"


def event_routes(history: History) -> APIRouter:
    router = APIRouter(tags=["events"])
    queue = history.queue

    async def messages(after: int) -> AsyncIterator[str]:
        yield "retry: 1000\n\n"
        async for events in history.follow(after):
            yield "".join(f"id: {event.id}\ndata: {event.to_json()}\n\n" for event in events) or ": quiet\n\n"

    @router.get("/api/events", response_model_exclude_none=True)
    def events(
        after: Id = None,
        before: Id = None,
        limit: Limit = 1000,
        camera: str | None = None,
        types: Annotated[list[EventType] | None, Query(alias="type")] = None,
        visit: str | None = None,
        newest_first: bool = False,
    ) -> list[Event]:
        """Stored events. For the next page, ask again with the last `id` as `after`."""
        return queue.read(
            after or 0, before=before, limit=limit, camera=camera, types=types, visit=visit, newest_first=newest_first
        )

    @router.get("/api/events/stream", response_class=EventStreamResponse)
    async def event_stream(
        after: Id = None, last_event_id: Annotated[int | None, Header(ge=0, le=LARGEST_ID)] = None
    ) -> Response:
        """Server-sent events: those after `Last-Event-ID`, or else after `after`, or else from now on."""
        newest = await asyncio.to_thread(queue.last_id)
        start = next(cursor for cursor in (last_event_id, after, newest) if cursor is not None)
        # An id from the future belongs to a queue that has since been replaced.
        return EventStreamResponse(messages(min(start, newest)), headers=UNBUFFERED)

    @router.get("/api/visits", response_model_exclude_none=True)
    def visits(before: Id = None, camera: str | None = None, limit: Limit = 30) -> list[Visit]:
        """Visits, newest first. For the next page, ask again with the last `id` as `before`."""
        return history.visits(before, camera, limit)

    @router.get(f"/{CROPS}/{{path:path}}", response_class=Response, responses=JPEG_RESPONSE)
    def picture(path: str) -> Response:
        """A JPEG. An event's `crop` or `scene` is its address, less the leading slash."""
        if (jpeg := queue.picture(f"{CROPS}/{path}")) is None:
            raise HTTPException(404, "there is no such picture")
        return Response(jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})

    return router
