"""The cameras over HTTP: their state, their video and single frames."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query
from fastapi.responses import Response, StreamingResponse

from engines.picture import encode_jpeg
from streamer.pipeline.monitor import CameraStatus, Monitor
from streamer.view.frames import Channel, Frames, shared_side
from streamer.view.overlay import notice

SNAPSHOT_SECONDS = 10
STATE_CHECK_SECONDS = 1
UNBUFFERED = {"X-Accel-Buffering": "no"}  # or nginx holds a stream back
BOUNDARY = b"--frame\r\n"
JPEG_RESPONSE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}}

Heat = Annotated[bool, Query(description="Overlay what the engine sees.")]
Width = Annotated[int, Query(gt=0, description="Rounded up to 320, 640, 1280 or 1920; a frame is never enlarged.")]


class MjpegResponse(StreamingResponse):
    media_type = "multipart/x-mixed-replace; boundary=frame"


def camera_routes(monitor: Monitor, frames: Frames) -> APIRouter:
    router = APIRouter(tags=["cameras"])

    def status_of(name: str) -> CameraStatus:
        for camera in monitor.status().cameras:
            if camera.name == name:
                return camera
        raise HTTPException(404, "there is no such camera")

    async def jpegs(channel: Channel) -> AsyncIterator[bytes]:
        frame = None
        while True:
            try:
                async with asyncio.timeout(STATE_CHECK_SECONDS):
                    frame = await frames.next(channel, frame)
                jpeg = frame.jpeg
            except TimeoutError:
                if (camera := status_of(channel.camera)).state == "live":
                    continue
                jpeg = encode_jpeg(notice(camera.state.capitalize(), camera.reason or ""))
            yield jpeg

    async def parts(channel: Channel) -> AsyncIterator[bytes]:
        yield BOUNDARY
        async for jpeg in jpegs(channel):
            # A browser shows a part only when the next boundary comes, so that goes with it.
            yield b"Content-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n%b" % (len(jpeg), jpeg, BOUNDARY)

    @router.get("/api/cameras")
    async def cameras() -> Sequence[CameraStatus]:
        """Each camera's state, engine, rates, drops, delay, zones and masks."""
        return monitor.status().cameras

    @router.get("/cameras/{name:path}/live.mjpg", response_class=MjpegResponse)
    async def live_video(name: str, width: Width = 1280, heat: Heat = False) -> Response:
        """Annotated video. While the camera is down, it shows a card that says why."""
        return MjpegResponse(parts(Channel(status_of(name).name, shared_side(width), heat)), headers=UNBUFFERED)

    @router.get("/cameras/{name:path}/snapshot.jpg", response_class=Response, responses=JPEG_RESPONSE)
    async def snapshot(name: str, heat: Heat = False) -> Response:
        """The next frame, annotated and at full size. 503, with the reason, while the camera is down."""
        for _ in range(SNAPSHOT_SECONDS // STATE_CHECK_SECONDS):
            if (camera := status_of(name)).state in ("offline", "ended"):
                raise HTTPException(503, f"{camera.state}: {camera.reason}" if camera.reason else camera.state)
            try:
                async with asyncio.timeout(STATE_CHECK_SECONDS):
                    frame = await frames.next(Channel(name, None, heat))
            except TimeoutError:
                continue
            return Response(frame.jpeg, media_type="image/jpeg")
        raise HTTPException(503, f"the camera sent no frame in {SNAPSHOT_SECONDS} s")

    return router
