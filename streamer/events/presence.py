"""What is true at each camera now, as opposed to what a backlog says once was."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from streamer.events.event import Event


@dataclass(frozen=True, slots=True)
class CameraNow:
    visits: frozenset[str | None] = frozenset()
    online: bool = True
    crop: bytes | None = None


class Presence:
    """Updated by one thread and read by others: each camera's state is replaced whole."""

    def __init__(self, cameras: Sequence[str]) -> None:
        self.cameras = dict.fromkeys(cameras, CameraNow())

    def note(self, event: Event, crop: bytes | None) -> None:
        if (now := self.cameras.get(event.camera)) is None:
            return
        if event.type == "plate.seen":
            now = replace(now, visits=now.visits | {event.visit})
        elif event.type == "plate.gone":
            now = replace(now, visits=now.visits - {event.visit})
        elif event.type in ("camera.online", "camera.offline"):
            now = replace(now, online=event.type == "camera.online")
        self.cameras[event.camera] = replace(now, crop=crop or now.crop)
