import os
import random
import shutil
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from engines.errors import InputError
from streamer.events import storage
from streamer.events.consumer import Consumer
from streamer.events.hub import QueueInUse
from streamer.events.queue import EventQueue
from tests import rig
from tests.events.drawn import delivered, draft, ids, jpeg, passing, store

NOON = datetime(2027, 1, 2, 12, tzinfo=UTC)


def test_an_event_and_its_pictures_can_be_read_by_the_time_it_is_shown(start_hub, folder):
    shown = []

    def look(event):
        with EventQueue(folder) as other:
            shown.append((other.read() == [event], other.picture(event.crop), other.picture(event.scene)))

    hub = start_hub(on_stored=look)
    hub.emit(draft("plate.gone", crop=b"crop", scene=b"scene"))
    hub.close()
    assert shown == [(True, b"crop", b"scene")]


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs /proc")
def test_pictures_and_their_names_are_synced_before_the_commit(start_hub, monkeypatch):
    hub, synced, fsync = start_hub(), {}, os.fsync

    def note(handle):
        fsync(handle)
        synced[Path(f"/proc/self/fd/{handle}").readlink()] = hub.queue.last_id()

    monkeypatch.setattr(os, "fsync", note)
    (event,) = store(hub, draft())
    crop = hub.queue.folder / event.crop
    assert synced == {crop: 0, crop.parent: 0, crop.parent.parent: 0}
    with closing(storage.connect(hub.queue.folder / storage.EVENTS)) as database:
        assert database.execute("PRAGMA synchronous").fetchone() == (2,)


def test_reading_agrees_with_filtering_a_list(start_hub):
    chance = random.Random(1)
    cameras, kinds = ["gate", "Tor Süd", "' OR 1 --"], ["plate.seen", "plate.entered", "plate.gone"]
    hub = start_hub()

    def moment():
        return NOON + timedelta(seconds=chance.randrange(20))

    made = [draft(chance.choice(kinds), n % 9, chance.choice(cameras), crop=b"", time=moment()) for n in range(120)]
    events = store(hub, *made)
    for _ in range(300):
        after, limit, newest_first = chance.randrange(60), chance.randrange(40), chance.random() < 0.5
        choices = [chance.randrange(130), chance.choice(cameras), chance.sample(kinds, 2), "3", moment(), moment()]
        before, camera, types, visit, since, until = (each if chance.random() < 0.3 else None for each in choices)
        expected = [
            event
            for event in (reversed(events) if newest_first else events)
            if after < event.id < (999 if before is None else before)
            and camera in (None, event.camera)
            and visit in (None, event.visit)
            and event.type in (types or kinds)
            and (since or NOON) <= event.time < (until or NOON + timedelta(days=1))
        ]
        filters = {"camera": camera, "types": types, "visit": visit, "since": since, "until": until}
        assert (
            hub.queue.read(after, before=before, limit=limit, newest_first=newest_first, **filters) == expected[:limit]
        )
    assert hub.queue.read(10**30) == []


def test_each_threads_events_keep_their_order(start_hub):
    shown = []
    hub = start_hub(on_stored=shown.append)
    with ThreadPoolExecutor(4) as pool:
        pool.map(lambda camera: [hub.emit(each) for each in passing(50, camera=camera, crop=b"")], "abcd")
    hub.close()
    assert ids(shown) == list(range(1, 201))
    for camera in "abcd":
        assert [int(event.visit) for event in shown if event.camera == camera] == list(range(50))


def test_a_failing_listener_stops_nothing(start_hub):
    hub = start_hub(on_stored=lambda event: 1 / 0)
    assert ids(store(hub, draft()) + store(hub, draft("plate.gone"))) == [1, 2]
    assert hub.problem() is None
    assert sum(hub.delay.counts) == 1


def test_waiting_ends_with_an_event_a_time_out_or_a_close(start_hub, folder):
    hub, reader = start_hub(), EventQueue(folder)
    assert not reader.wait(0, 0.01)
    threading.Timer(0.05, hub.emit, [draft()]).start()
    assert reader.wait(0, float("inf"))
    threading.Timer(0.05, reader.close).start()
    assert not reader.wait(1, float("inf"))


def test_picture_reads_no_other_file(start_hub, folder, tmp_path):
    hub = start_hub()
    (event,) = store(hub, draft(visit="../../x", camera="../x"))
    assert hub.queue.picture(event.crop) == jpeg("../../x")
    (private := tmp_path / "private.jpg").write_bytes(b"private")
    day = Path(event.crop).parent
    (folder / day / "link.jpg").symlink_to(private)
    others = [storage.EVENTS, "../private.jpg", str(private), f"{day}/../../../private.jpg", f"{day}/link.jpg"]
    for path in [*others, f"{day}/missing.jpg", f"{event.crop}\0", str(day), ""]:
        assert hub.queue.picture(path) is None


def test_only_the_owner_can_read_the_folder(start_hub, folder):
    folder.mkdir(mode=0o755)
    store(start_hub(), draft())
    private = [folder, *(path for path in folder.rglob("*") if path.suffix != ".lock")]
    assert [path for path in private if path.stat().st_mode & 0o077] == []


def test_a_folder_with_other_things_in_it_keeps_its_mode(start_hub, folder):
    folder.mkdir()
    folder.chmod(0o755)
    (folder / "notes.txt").touch()
    start_hub()
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (folder, folder / "queue", folder / "crops")]
    assert modes == [0o755, 0o700, 0o700]


def test_a_second_writer_is_told_why_not_until_the_first_ends(start_hub):
    first = start_hub()
    with pytest.raises(QueueInUse, match="another run is writing to"):
        start_hub()
    store(first, *passing(1))
    first.close()
    assert ids(store(start_hub(), draft())) == [2]


def test_many_can_make_the_same_queue_at_once(folder):
    with ThreadPoolExecutor(6) as pool:
        assert [queue.last_id() for queue in pool.map(EventQueue, [folder] * 6)] == [0] * 6


def test_a_newer_format_is_refused_untouched(start_hub, folder):
    EventQueue(folder).close()
    with closing(sqlite3.connect(folder / storage.EVENTS)) as database:
        database.execute(f"PRAGMA user_version = {storage.FORMAT + 1}")

    def files():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    before = files()
    with pytest.raises(InputError, match="newer release"):
        start_hub()
    assert files() == before


@pytest.mark.parametrize("damaged", [".", storage.EVENTS, storage.READERS])
def test_an_unusable_folder_is_named(start_hub, folder, damaged):
    if damaged != ".":
        EventQueue(folder).close()
    (folder / damaged).write_text("something else entirely" * 20)
    with pytest.raises(InputError, match=f"cannot use the data folder {folder}"):
        start_hub()


def test_close_visits_ends_only_those_cameras_open_visits(start_hub):
    hub = start_hub()
    later = {"time": NOON + timedelta(seconds=2), "box": (1, 2, 30, 12), "zone": "lane", "zones": ("lane",)}
    hub.emit(draft(visit="a", time=NOON))
    hub.emit(draft("plate.entered", "a", crop=b"", **later))
    for each in (draft(visit="b"), draft("plate.gone", "b"), draft(visit="c", camera="yard")):
        hub.emit(each)
    hub.close_visits(["gate"], "camera_lost")
    hub.close_visits(["gate"], "camera_lost")
    hub.close()
    (gone,) = hub.queue.read(5)
    assert (gone.type, gone.visit, gone.reason, gone.duration) == ("plate.gone", "a", "camera_lost", 2.0)
    assert (gone.first_box, gone.last_box, gone.zones) == ((812, 604, 968, 648), (1, 2, 30, 12), ("lane",))
    assert hub.queue.picture(gone.crop) == jpeg("a")


def test_a_queue_written_by_the_first_release_still_works(start_hub, folder, web):
    """Never write `format_1` again: each new format adds a folder beside it."""
    shutil.copytree(Path(__file__).parent / "format_1", folder)
    expected = rig.json_lines((folder / "expected.jsonl").read_text(encoding="utf-8"))
    with Consumer("billing", folder, follow=False) as events:
        assert rig.json_lines("\n".join(event.to_json() for event in events)) == expected[2:]
    hub = start_hub(webhook=[{"url": web.url}], retention={"days": 36_500})
    assert hub.queue.wait(len(expected), 60)
    delivered(hub)
    *backlog, closing_event = web.events()
    assert backlog == expected
    assert (closing_event["visit"], closing_event["reason"]) == (expected[-1]["visit"], "stopped")
    assert all(hub.queue.picture(event["crop"]).startswith(b"\xff\xd8") for event in web.events() if "crop" in event)
