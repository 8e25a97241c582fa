"""Made-up events."""

from datetime import UTC, datetime

from streamer.events.event import Draft, Event
from tests import rig


def jpeg(label, size=0):
    """Stands in for a picture: the queue never looks inside one."""
    return b"\xff\xd8" + str(label).encode().ljust(size, b".") + b"\xff\xd9"


def draft(kind="plate.seen", visit="a1", camera="gate", *, crop=None, scene=None, **fields):
    if not kind.startswith("plate."):
        return Draft(Event(type=kind, camera=camera, time=datetime.now(UTC), **fields))
    usual = {
        "time": datetime.now(UTC),
        "stream_time": 1.5,
        "box": (812, 604, 968, 648),
        "confidence": 0.97,
        "frame_size": (1920, 1080),
        "engine": "cpu",
    }
    event = Event(type=kind, camera=camera, visit=str(visit), **(usual | fields))
    return Draft(event, jpeg(visit) if crop is None else crop, scene)


def passing(count, **options):
    """Events that leave no visit open."""
    return [draft("plate.gone", number, reason="left", **options) for number in range(count)]


def store(hub, *drafts):
    """Emits them and gives them back as stored."""
    marker = hub.queue.last_id()
    for each in drafts:
        hub.emit(each)
    assert hub.queue.wait(marker + len(drafts) - 1, 60)
    return hub.queue.read(marker, limit=len(drafts))


def delivered(hub):
    rig.wait_until(lambda: not any(hub.backlogs().values()))


def ids(events):
    return [event["id"] if isinstance(event, dict) else event.id for event in events]
