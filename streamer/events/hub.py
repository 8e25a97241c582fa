"""One run's way into the queue, and from there to its sinks."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from engines.errors import InputError
from streamer.events import storage
from streamer.events.delivery import Delivery, Sink
from streamer.events.event import Draft, Event
from streamer.events.presence import Presence
from streamer.events.queue import EventQueue
from streamer.events.readers import Cursor
from streamer.events.retention import Sweeper
from streamer.events.settings import Mqtt, Outputs, Redis, SinkSettings, Webhook
from streamer.events.storage import QueueInUse
from streamer.events.store import Entry, Store
from streamer.events.writer import EndVisits, Writer
from streamer.histogram import Histogram

__all__ = ["EventHub", "QueueInUse"]

CLOSING_SECONDS = 1.0
FAREWELL_SECONDS = 0.2
DRAIN_PATIENCE_SECONDS = 10.0
DISK_PATIENCE_SECONDS = 5.0

log = logging.getLogger(__name__)


class EventHub:
    """Running from the moment it is made. Without `deliver`, its events reach no sink, in this run or a later one.

    `on_stored` is called on the writer's thread, in order, with each event that this hub commits. It must not block.
    """

    def __init__(
        self,
        folder: Path,
        outputs: Outputs,
        cameras: Sequence[str],
        deliver: bool,
        *,
        on_stored: Callable[[Event], None] | None = None,
    ) -> None:
        sinks = outputs.sinks() if deliver else {}
        if "redis" in sinks and not find_spec("redis"):
            raise InputError("[redis] needs the redis package: pip install 'plate-streamer[redis]'")
        self.on_stored = on_stored
        self.delay = Histogram()
        self.queue = EventQueue(folder)
        self._presence = Presence(cameras)
        self._hurried = False
        self._deliveries: list[Delivery] = []
        with storage.explained(self.queue.folder), ExitStack() as undo:
            undo.callback(self.queue.close)
            store = Store(self.queue)
            undo.callback(store.close)
            for name, settings in sinks.items():
                cursor = Cursor(self.queue, name, start=self.queue.last_id())
                undo.callback(cursor.close)
                make_sink = partial(_make_sink, settings, self.queue, self._presence)
                self._deliveries.append(Delivery(self.queue, cursor, str(settings.url), make_sink))
            if deliver:
                store.readers.keep_events_for(sinks)
            undo.pop_all()
        self._writer = Writer(store, Sweeper(store, outputs.retention), deliver, self._note_stored)
        self._writer.start()
        for delivery in self._deliveries:
            delivery.thread.start()

    def emit(self, draft: Draft) -> None:
        """Safe from any thread, and never waits for the disk. `frame` events do not belong here."""
        self._writer.put(draft)

    def close_visits(self, cameras: Collection[str], reason: str) -> None:
        """Emits `plate.gone` for each visit that these cameras' earlier events leave open."""
        self._writer.put(EndVisits(frozenset(cameras), reason))

    def problem(self) -> str | None:
        """Why events cannot be stored. A sink that is down is no problem: see `backlogs`."""
        return self._writer.problem

    def backlogs(self) -> dict[str, int]:
        return {delivery.cursor.name: delivery.backlog() for delivery in self._deliveries}

    def close(self, drain: bool = False) -> None:
        """Stores what is left and gives the sinks a moment; with `drain`, as long as they keep taking events."""
        if self.queue.closed:
            return
        deadline = time.monotonic() + CLOSING_SECONDS
        self._writer.close(DISK_PATIENCE_SECONDS)
        try:
            for delivery in self._deliveries:
                delivery.finish(keep_trying=drain)
            self._join_deliveries(deadline)
            if drain:
                self._drain()
        finally:
            for delivery in self._deliveries:
                delivery.stop()
            self._join_deliveries(time.monotonic() + FAREWELL_SECONDS)
            for name, left in self.backlogs().items():
                if left:
                    log.warning("%s: %d events are not delivered yet, and wait for the next run", name, left)
            self.queue.close()

    def hurry(self) -> None:
        """Cuts short a `close(drain=True)` in another thread, as on Ctrl-C."""
        self._hurried = True

    def _drain(self) -> None:
        positions, deadline = None, 0.0
        while not self._hurried and any(delivery.thread.is_alive() for delivery in self._deliveries):
            if positions != (latest := [delivery.cursor.position for delivery in self._deliveries]):
                positions, deadline = latest, time.monotonic() + DRAIN_PATIENCE_SECONDS
            if time.monotonic() > deadline:
                return
            self._join_deliveries(time.monotonic() + FAREWELL_SECONDS)

    def _join_deliveries(self, deadline: float) -> None:
        for delivery in self._deliveries:
            delivery.thread.join(max(0.0, deadline - time.monotonic()))

    def _note_stored(self, entry: Entry, event: Event) -> None:
        if event.type == "plate.seen":
            self.delay.add(max(0.0, time.time() - event.time.timestamp()))
        if entry.for_sinks:
            self._presence.note(event, entry.draft.crop)
        if self.on_stored:
            try:
                self.on_stored(event)
            except Exception:
                log.exception("a listener failed on event %s", event.id)


def _make_sink(settings: SinkSettings, queue: EventQueue, presence: Presence) -> Sink:
    """Runs on the sink's own thread, so that start-up does not wait for its library to load."""
    if isinstance(settings, Mqtt):
        from streamer.events.mqtt import MqttSink

        return MqttSink(settings, queue, presence)
    if isinstance(settings, Webhook):
        from streamer.events.webhook import WebhookSink

        return WebhookSink(settings, queue)
    assert isinstance(settings, Redis)
    from streamer.events.redis_stream import RedisSink

    return RedisSink(settings, queue)
