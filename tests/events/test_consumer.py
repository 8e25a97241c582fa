import asyncio
import json
import subprocess
import threading
from datetime import UTC, datetime, timedelta

import pytest

from engines.errors import InputError
from streamer.cli.events import events as events_command
from streamer.events.consumer import Consumer
from streamer.events.hub import QueueInUse
from tests import rig
from tests.events.drawn import draft, ids, jpeg, passing, store


def drain(folder, name="billing", **options):
    with Consumer(name, folder, follow=False, **options) as events:
        return ids(events)


def test_each_name_resumes_where_it_stopped(start_hub, folder):
    hub = start_hub()
    store(hub, *passing(600, crop=b""))
    assert drain(folder) == list(range(1, 601))
    store(hub, *passing(2))
    assert drain(folder) == [601, 602]
    assert drain(folder) == []
    assert len(drain(folder, "../Tor Süd")) == 602
    assert drain(folder, after=600) == [601, 602]


def test_an_event_comes_again_unless_it_was_handled(start_hub, folder):
    store(start_hub(), *passing(4))
    with pytest.raises(ZeroDivisionError), Consumer("billing", folder) as events:
        for event in events:
            _ = 1 / (event.id - 2)
    with Consumer("billing", folder) as events:
        assert next(events).id == 2
    with Consumer("billing", folder) as events:
        assert events.crop(next(events)) == jpeg(1)
        events.ack()
    assert drain(folder) == [3, 4]


def test_a_filtered_consumer_moves_past_what_it_skips(start_hub, folder):
    store(start_hub(), draft(camera="yard"), draft(visit="b"), draft("camera.offline"))
    assert drain(folder, camera="gate", types="plate.seen") == [2]
    assert drain(folder) == []


def test_a_name_has_one_reader_at_a_time(folder):
    with Consumer("billing", folder), pytest.raises(QueueInUse, match="consumer:billing is in use"):
        Consumer("billing", folder)
    assert drain(folder) == []


def test_closing_ends_a_loop_in_another_thread(folder):
    events = Consumer("billing", folder)
    threading.Timer(0.05, events.close).start()
    assert list(events) == []


def test_async_reading_loses_nothing_to_cancellation(start_hub, folder):
    hub = start_hub()

    async def read():
        async with Consumer("billing", folder) as events:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(anext(events), 0.05)
            store(hub, *passing(3))
            return [(await anext(events)).id for _ in range(3)]

    async def read_the_rest():
        async with Consumer("billing", folder, follow=False) as events:
            return [event.id async for event in events]

    assert asyncio.run(read()) == [1, 2, 3]
    assert asyncio.run(read_the_rest()) == [3]


@pytest.fixture
def command(start_hub, folder, capsys):
    yesterday = datetime.now(UTC) - timedelta(days=1)
    store(start_hub(), draft(time=yesterday), draft("plate.gone"), draft("camera.offline", camera="Tor Süd"))

    def run(**options):
        events_command(**{"data_dir": folder, **options})
        return rig.json_lines(capsys.readouterr().out)

    return run


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [1, 2, 3]),
        ({"after": 2}, [3]),
        ({"after": 10**30}, []),
        ({"camera": "Tor Süd"}, [3]),
        ({"types": ["plate.seen", "camera.offline"]}, [1, 3]),
        ({"since": "2H"}, [2, 3]),
        ({"since": "2001-01-01", "until": "90m"}, [1]),
        ({"until": "2001-01-01t10:00z"}, []),
    ],
)
def test_the_command_filters(command, options, expected):
    assert ids(command(**options)) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": ["seen"]}, "choose from plate.seen"),
        ({"since": "last week"}, "is not a time"),
        ({"since": "99999999999d"}, "is not a time"),
        ({"consumer": ""}, "printable characters"),
        ({"forget": "nobody"}, "no reader is named 'nobody'"),
    ],
)
def test_the_command_names_what_is_wrong(command, options, message):
    with pytest.raises(InputError, match=message):
        command(**options)


def test_listing_makes_no_folder(folder):
    with pytest.raises(InputError, match="there is no data folder"):
        events_command(folder)
    assert not folder.exists()


def test_the_command_lists_and_forgets_readers(command, start_hub, folder):
    with Consumer("billing", folder) as events:
        assert [next(events).id, next(events).id] == [1, 2]
        with pytest.raises(InputError, match="reading right now"):
            command(forget="billing")
    reader = {"name": "consumer:billing", "cursor": 1, "waiting": 2, "holds_events": True, "set_aside": []}
    assert command(readers=True) == [reader]
    assert command(forget="billing", readers=True) == []
    assert ids(command(consumer="billing")) == [1, 2, 3]


def test_another_process_follows_and_a_closed_pipe_costs_it_no_event(start_hub, folder, tmp_path):
    (config := tmp_path / "settings.toml").write_text('data_dir = "data"')
    hub = start_hub()
    command = [*rig.COMMAND, "events", "--config", config, "--follow", "--consumer", "billing"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as follower:
        try:
            for expected in (1, 2):
                store(hub, draft())
                assert json.loads(follower.stdout.readline())["id"] == expected
            follower.stdout.close()
            store(hub, draft())
            assert "Error" not in follower.stderr.read()
            follower.wait(60)
        finally:
            follower.kill()
    assert drain(folder) == [3]
