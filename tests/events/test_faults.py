import subprocess
import sys

import pytest

from streamer.events import writer
from streamer.events.consumer import Consumer
from streamer.events.queue import EventQueue
from tests import rig
from tests.events.drawn import draft, ids, jpeg, passing, store

BUSY_RUN = """
import itertools, sys, time
from streamer.events.hub import EventHub
from streamer.events.settings import Outputs
from tests.events.drawn import draft
hub = EventHub(sys.argv[1], Outputs(), ["gate"], True, on_stored=lambda event: print(event.to_json(), flush=True))
for visit in itertools.count():
    hub.emit(draft("plate.seen", visit))
    if visit % 2:
        hub.emit(draft("plate.gone", visit, reason="left"))
    time.sleep(0.002)
"""
RUN_WITH_NO_ROOM = """
import resource, sys
from streamer.events.hub import EventHub
from streamer.events.settings import Outputs
from tests import rig
from tests.events.drawn import passing, store
hub = EventHub(sys.argv[1], Outputs(), ["gate"], True)
store(hub, *passing(1))
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, usual[1]))
for each in passing(40):
    hub.emit(each)
print(rig.wait_until(hub.problem))
assert len(hub.queue.read()) == 1
resource.setrlimit(resource.RLIMIT_FSIZE, usual)
rig.wait_until(lambda: hub.problem() is None)
hub.close()
"""


def test_after_kill_9_all_that_was_shown_is_there_and_open_visits_are_closed(start_hub, folder):
    command = [sys.executable, "-c", BUSY_RUN, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=rig.ROOT) as run:
        try:
            with Consumer(data_dir=folder) as followed:
                assert [next(followed).id for _ in range(30)] == list(range(1, 31))
        finally:
            run.kill()
        shown = [line[:-1] for line in run.stdout if line.endswith("\n")]
    closed = []
    start_hub(on_stored=closed.append).close()
    with EventQueue(folder) as queue:
        events = queue.read(limit=10**6)
        assert all(queue.picture(event.crop) == jpeg(event.visit) for event in events)
    assert shown == [event.to_json() for event in events[: len(shown)]]
    assert {(event.type, event.reason) for event in closed} == {("plate.gone", "stopped")}
    seen, gone = ([event.visit for event in events if event.type == kind] for kind in ("plate.seen", "plate.gone"))
    assert sorted(seen) == sorted(gone)


def test_with_no_room_to_write_events_wait_and_none_is_lost(folder):
    run = subprocess.run([sys.executable, "-c", RUN_WITH_NO_ROOM, folder], capture_output=True, text=True, cwd=rig.ROOT)
    assert run.returncode == 0, run.stderr
    assert f"cannot store events in {folder}" in run.stdout
    assert run.stderr.count("cannot store events") == 1
    with EventQueue(folder) as queue:
        assert [queue.picture(event.crop) for event in queue.read(1)] == [jpeg(number) for number in range(40)]
        assert ids(queue.read()) == list(range(1, 42))
    assert len(list(folder.rglob("*.jpg"))) == 41


@pytest.fixture
def blocked_hub(start_hub, folder):
    hub = start_hub()
    (folder / "crops").rmdir()
    (folder / "crops").touch()
    hub.emit(draft(crop=bytes(100)))
    rig.wait_until(hub.problem)
    return hub


def test_memory_is_bounded_by_giving_up_pictures_and_then_events(blocked_hub, folder, monkeypatch, caplog):
    monkeypatch.setattr(writer, "MOST_WAITING_PICTURE_BYTES", 300)
    monkeypatch.setattr(writer, "MOST_WAITING_DRAFTS", 5)
    for each in passing(7, crop=bytes(100)):
        blocked_hub.emit(each)
    (folder / "crops").unlink()
    rig.wait_until(lambda: not blocked_hub.problem())
    store(blocked_hub, draft())
    assert [bool(event.crop) for event in blocked_hub.queue.read()] == [True, True, True, False, False, True]
    assert "3 events, and the pictures of 2 more, were lost" in caplog.text


def test_closing_without_a_disk_ends_and_says_what_was_lost(blocked_hub, caplog):
    blocked_hub.close()
    assert "1 events, and the pictures of 0 more, were lost" in caplog.text
