"""The page's one WebSocket, which carries every camera's video, the state and the visits.

A browser opens at most six HTTP/1.1 connections to a host, so a stream for each camera would starve the seventh.

The page sends `{"watch": [{"camera", "width", "heat"}]}`, and `{"shown": camera}` for each frame that it has drawn.
It receives `{"status": ...}`, `{"visit": ...}`, and binary frames: a line of JSON, then a JPEG.
"""

import asyncio
import json
from collections import defaultdict
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from streamer.events.hub import EventHub
from streamer.pipeline.monitor import Monitor
from streamer.view.frames import Channel, Frames, shared_side
from streamer.view.health import problem
from streamer.view.history import History

STATUS_SECONDS = 0.5
FRAMES_UNDER_WAY = 2  # for each camera: a slow link gets fewer frames, never older ones


class _Wish(BaseModel):
    camera: str
    width: int
    heat: bool = False


class _Message(BaseModel):
    watch: list[_Wish] | None = None
    shown: str | None = None


class _HungUp(Exception):
    pass


def page_link_routes(monitor: Monitor, hub: EventHub, frames: Frames, history: History) -> APIRouter:
    router = APIRouter()

    @router.websocket("/page-link")
    async def page_link(socket: WebSocket) -> None:
        # The page asks for earlier visits once it is connected, so none can fall between the two.
        newest = await asyncio.to_thread(history.queue.last_id)
        link = _Link(socket, monitor, frames)
        try:
            await socket.accept()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(link.send_status(hub))
                tasks.create_task(link.send_visits(history, newest))
                await link.obey(tasks)
        except* WebSocketDisconnect, ValidationError, _HungUp:
            pass

    return router


class _Link:
    def __init__(self, socket: WebSocket, monitor: Monitor, frames: Frames) -> None:
        self._socket, self._monitor, self._frames = socket, monitor, frames
        self._senders: dict[Channel, asyncio.Task[None]] = {}
        self._room: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(FRAMES_UNDER_WAY))

    async def obey(self, tasks: asyncio.TaskGroup) -> None:
        while text := (await self._socket.receive()).get("text"):
            message = _Message.model_validate_json(text)
            if message.shown in self._room:
                self._room[message.shown].release()
            if message.watch is not None:
                self._watch(message.watch, tasks)
        raise _HungUp

    async def send_status(self, hub: EventHub) -> None:
        while True:
            status = self._monitor.status()
            told = {"cameras": status.cameras, "degraded": status.degraded, "problem": problem(status, hub)}
            await self._send(text=to_json({"status": told}, inf_nan_mode="null").decode())
            await asyncio.sleep(STATUS_SECONDS)

    async def send_visits(self, history: History, after: int) -> None:
        async for events in history.follow(after):
            for name in dict.fromkeys(event.visit for event in events if event.visit):
                if visit := await asyncio.to_thread(history.visit, name):
                    await self._send(text=to_json({"visit": visit}, exclude_none=True).decode())

    def _watch(self, wishes: list[_Wish], tasks: asyncio.TaskGroup) -> None:
        known = {camera.name for camera in self._monitor.status().cameras}
        wanted = {Channel(wish.camera, shared_side(wish.width), wish.heat) for wish in wishes if wish.camera in known}
        for channel in self._senders.keys() - wanted:
            self._senders.pop(channel).cancel()
        for channel in wanted - self._senders.keys():
            self._senders[channel] = tasks.create_task(self._send_frames(channel))

    async def _send_frames(self, channel: Channel) -> None:
        room, frame = self._room[channel.camera], None
        while True:
            await room.acquire()
            try:
                frame = await self._frames.next(channel, frame)
                header = json.dumps({"camera": channel.camera, "time": frame.time})
                await self._send(bytes=b"%b\n%b" % (header.encode(), frame.jpeg))
            except asyncio.CancelledError:
                room.release()
                raise

    async def _send(self, **content: Any) -> None:
        try:
            await self._socket.send({"type": "websocket.send", **content})
        except RuntimeError:  # another of this link's tasks has just found it closed
            raise _HungUp from None
