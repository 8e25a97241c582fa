"""From cameras to licence-plate events."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from streamer.config import Config
    from streamer.events.consumer import Consumer
    from streamer.events.event import Event
    from streamer.run import watch

__all__ = ["Config", "Consumer", "Event", "watch"]

# Imported on first use, so that `--help` and readers of the queue do not load the video libraries.
_HOMES = {"Config": "config", "Consumer": "events.consumer", "Event": "events.event", "watch": "run"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'streamer' has no attribute {name!r}")
    return getattr(import_module(f"streamer.{_HOMES[name]}"), name)
