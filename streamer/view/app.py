"""Puts the page, the HTTP interface and their guard together, and serves them."""

import asyncio
import socket
from importlib.metadata import version
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from streamer.events.hub import EventHub
from streamer.pipeline.monitor import Monitor
from streamer.view.camera_routes import camera_routes
from streamer.view.event_routes import event_routes
from streamer.view.frames import Frames
from streamer.view.guard import Guard
from streamer.view.health import health_routes
from streamer.view.history import History
from streamer.view.page_link import page_link_routes

STATIC = Path(__file__).parent / "static"


def serve(listener: socket.socket, stop: socket.socket, token: str | None, monitor: Monitor, hub: EventHub) -> None:
    """Answers clients until `stop` can be read."""
    frames = Frames(monitor)
    config = uvicorn.Config(
        Guard(_application(monitor, hub, frames), token, listener.getsockname()[1]),
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=2**18,
        ws_per_message_deflate=False,  # JPEGs do not shrink
        log_config=None,
        log_level="error",  # the lower levels print addresses, which may hold the token
        access_log=False,
        server_header=False,
    )
    server = uvicorn.Server(config)

    def hang_up() -> None:
        # Streams never end, and a stalled viewer never takes its last bytes, so neither is waited for.
        asyncio.get_running_loop().remove_reader(stop)
        server.should_exit = server.force_exit = True
        for connection in list(server.server_state.connections):
            connection.transport.abort()

    async def run() -> None:
        asyncio.get_running_loop().add_reader(stop, hang_up)
        try:
            await server.serve([listener])
        finally:
            frames.close()

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(run())


def _application(monitor: Monitor, hub: EventHub, frames: Frames) -> FastAPI:
    app = FastAPI(
        title="plate-streamer",
        version=version("plate-streamer"),
        docs_url=None,  # both of these pages load their scripts from another host
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    history = History(hub.queue)
    app.include_router(camera_routes(monitor, frames))
    app.include_router(event_routes(history))
    app.include_router(health_routes(monitor, hub))
    app.include_router(page_link_routes(monitor, hub, frames, history))
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
