import time
from contextlib import closing

import pytest

from streamer.events.consumer import Consumer
from streamer.events.queue import EventQueue
from streamer.events.readers import Readers
from streamer.events.retention import DAY, Sweeper
from streamer.events.settings import Retention
from streamer.events.store import Entry, Store
from tests import rig
from tests.events.drawn import delivered, draft, ids, passing, store


@pytest.fixture
def stored_ago(folder, monkeypatch):
    def append(days, drafts, for_sinks=True):
        then = time.time() - days * DAY
        with monkeypatch.context() as patch, EventQueue(folder) as queue, closing(Store(queue)) as writer:
            patch.setattr(time, "time", lambda: then)
            writer.append([Entry(each, for_sinks) for each in drafts])

    return append


def swept(folder, **retention):
    """The ids that are left, and those that still have a crop."""
    with EventQueue(folder) as queue, closing(Store(queue)) as writer:
        sweeper = Sweeper(writer, Retention(**retention))
        while sweeper.step():
            pass
        events = queue.read(limit=10**6)
        return ids(events), [event.id for event in events if queue.picture(event.crop)]


def read_up_to(folder, event_id):
    with Consumer("billing", folder, after=event_id) as events:
        events.ack()


def test_a_run_deletes_what_is_over_30_days_old(start_hub, stored_ago, folder):
    stored_ago(32, passing(120, scene=b"scene"))
    (old_day,) = (folder / "crops").iterdir()
    (old_day / "cutoff-seen-999.jpg").touch()
    stored_ago(29, passing(1))
    hub = start_hub()
    rig.wait_until(lambda: not old_day.exists())
    assert ids(hub.queue.read()) == [121]
    assert len(list(folder.rglob("*.jpg"))) == 1


def test_ids_are_not_used_again_once_all_are_deleted(start_hub, stored_ago, folder):
    stored_ago(31, passing(3))
    assert swept(folder) == ([], [])
    hub = start_hub()
    assert not hub.queue.wait(0, 0)
    assert ids(store(hub, draft())) == [4]


def test_unread_events_are_kept_with_a_warning_until_their_reader_is_forgotten(stored_ago, folder, caplog):
    stored_ago(40, passing(3))
    read_up_to(folder, 1)
    assert swept(folder) == ([2, 3], [2, 3])
    assert f"plate-streamer events --data-dir {folder} --forget consumer:billing" in caplog.text
    with EventQueue(folder) as queue, closing(Readers(queue)) as readers:
        readers.forget("consumer:billing")
    assert swept(folder) == ([], [])


def test_a_sink_holds_events_while_it_is_configured_and_a_replay_does_not_change_that(
    start_hub, stored_ago, folder, web
):
    start_hub(webhook=[{"url": web.url}]).close()
    stored_ago(40, passing(2))
    start_hub(deliver=False).close()
    assert swept(folder) == ([1, 2], [1, 2])
    start_hub().close()
    assert swept(folder) == ([], [])


def test_a_sink_that_is_up_to_date_holds_nothing(start_hub, stored_ago, folder, web):
    start_hub(webhook=[{"url": web.url}]).close()
    stored_ago(40, passing(2))
    hub = start_hub(webhook=[{"url": web.url}])
    delivered(hub)
    hub.close()
    assert ids(web.events()) == [1, 2]
    assert swept(folder) == ([], [])


def test_under_a_cap_the_oldest_pictures_go_first_and_never_an_unread_event(stored_ago, folder, caplog):
    stored_ago(0, passing(6, crop=bytes(200_000)))
    read_up_to(folder, 4)
    assert swept(folder, max_gb=0.0009) == ([1, 2, 3, 4, 5, 6], [3, 4, 5, 6])
    assert swept(folder, max_gb=0.0009) == ([1, 2, 3, 4, 5, 6], [3, 4, 5, 6])
    assert not caplog.text
    assert swept(folder, max_gb=0.0001) == ([5, 6], [5, 6])
    assert "keeping events beyond 0.0001 GB" in caplog.text


def test_a_sink_does_not_hold_replays_that_it_will_never_get(start_hub, stored_ago, folder, web, caplog):
    start_hub(webhook=[{"url": web.url}]).close()
    stored_ago(40, passing(2), for_sinks=False)
    assert swept(folder) == ([], [])
    assert not caplog.text
