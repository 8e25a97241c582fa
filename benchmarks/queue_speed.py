"""How soon events arrive, what idle readers cost, and whether a million stored events slow anything down.

python -m benchmarks.queue_speed

Storing is mostly waiting for the disk, so TMPDIR should be on the disk of interest. It needs 0.5 GB there.
"""

import json
import random
import subprocess
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import redis

from streamer.events import storage
from streamer.events.consumer import Consumer
from streamer.events.hub import EventHub
from streamer.events.queue import EventQueue
from streamer.events.settings import Outputs
from tests import rig
from tests.events import servers
from tests.events.drawn import draft, jpeg, store

EVENTS = 200
IDLE_SECONDS = 10
CROP = jpeg("", 5000)
Times = dict[int, float]  # by event id


def note_arrivals(ids: Iterable[int | None], count: int) -> Times:
    times: Times = {}

    def read() -> None:
        for event_id in ids:
            times[event_id or 0] = time.monotonic()
            if len(times) == count:
                return

    threading.Thread(target=read, daemon=True).start()
    return times


def ids_in_stream(port: int) -> Iterable[int]:
    client, position = redis.Redis("127.0.0.1", port, protocol=2, socket_timeout=None), b"0"
    while True:
        ((_, entries),) = client.xread({"plate-streamer": position}, block=0)
        yield from (json.loads(fields[b"event"])["id"] for _, fields in entries)
        position = entries[-1][0]


def report(name: str, starts: Times, ends: Times) -> None:
    milliseconds = [1000 * (ends[event_id] - starts[event_id]) for event_id in starts]
    print(f"{name:<48}{median(milliseconds):8.2f} ms median{quantiles(milliseconds, n=20)[-1]:8.2f} ms at 95%")


def measure_delivery(work: Path, cleanup: ExitStack) -> None:
    broker, web = servers.mosquitto(work), servers.WebServer()
    stream = servers.redis_server(work, "--appendonly", "no")
    for server in (broker, stream, web):
        cleanup.callback(server.stop)
    subscriber = servers.Subscriber(broker.start().port, "+/+/event")
    cleanup.callback(subscriber.stop)
    outputs = {
        "mqtt": {"url": f"mqtt://127.0.0.1:{broker.port}"},
        "redis": {"url": f"redis://127.0.0.1:{stream.start().port}"},
        "webhook": [{"url": web.url}],
    }
    committed: Times = {}
    hub = cleanup.enter_context(closing(EventHub(work / "live", Outputs.model_validate(outputs), ["gate"], True)))
    hub.on_stored = lambda event: committed.update({event.id or 0: time.monotonic()})
    command = [*rig.COMMAND, "events", "--data-dir", str(hub.queue.folder), "--follow"]
    follower = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    cleanup.callback(follower.kill)
    consumer = cleanup.enter_context(Consumer("speed", hub.queue.folder))
    arrived = {
        "Redis": note_arrivals(ids_in_stream(stream.port), EVENTS + 1),
        "Consumer in the same process": note_arrivals((event.id for event in consumer), EVENTS + 1),
        "events --follow": note_arrivals((json.loads(line)["id"] for line in follower.stdout or ()), EVENTS + 1),
    }

    def all_have(count: int) -> bool:
        return all(len(got) >= count for got in (*arrived.values(), subscriber.messages, web.requests))

    store(hub, draft("camera.online"))
    rig.wait_until(lambda: all_have(1))
    emitted: Times = {}
    for number in range(EVENTS):
        time.sleep(random.uniform(0.05, 0.1))
        next_draft = draft("plate.gone" if number % 2 else "plate.seen", number // 2, crop=CROP)
        emitted[number + 2] = time.monotonic()
        hub.emit(next_draft)
    rig.wait_until(lambda: all_have(EVENTS + 1))
    arrived["MQTT"] = {json.loads(message.payload)["id"]: message.time for message in subscriber.messages}
    arrived["webhook"] = {json.loads(request.body)["id"]: request.time for request in web.requests}
    report("from the pipeline to the commit, with a crop", emitted, committed)
    del committed[1]
    for name, times in arrived.items():
        report(f"from the commit to {name}", committed, times)

    web.stop()  # its polling is not the hub's
    idlers = {"a hub with three sinks": psutil.Process(), "events --follow": psutil.Process(follower.pid)}
    before = {name: sum(process.cpu_times()[:2]) for name, process in idlers.items()}
    time.sleep(IDLE_SECONDS)
    for name, process in idlers.items():
        print(f"{'idle: ' + name:<48}{(sum(process.cpu_times()[:2]) - before[name]) / IDLE_SECONDS:9.1%} of a core")


def fill(folder: Path, count: int) -> None:
    """Writes the rows directly, and without pictures: the real way would take many minutes."""
    EventQueue(folder).close()
    body = draft("plate.gone").event.to_json().removeprefix("{")
    with closing(storage.connect(folder / storage.EVENTS)) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")
        database.execute(
            """WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < :count)
            INSERT INTO events SELECT id, 'plate.gone', 'gate', hex(randomblob(6)), :now - :count + id,
                :now - :count + id, 1, 0, '{"id":' || id || ',' || :body FROM n""",
            {"count": count, "now": time.time(), "body": body},
        )
        database.execute("PRAGMA journal_mode = WAL")


def resume(hub: EventHub) -> None:
    with Consumer("speed", hub.queue.folder) as events:
        next(events)


def measure_growth(work: Path, cleanup: ExitStack) -> None:
    hubs = {}
    for count in (1000, 1_000_000):
        fill(folder := work / str(count), count)
        hubs[count] = cleanup.enter_context(closing(EventHub(folder, Outputs(), ["gate"], True)))
        with Consumer("speed", folder, after=count - 600) as events:
            events.ack()
    jobs: dict[str, Callable[[EventHub], object]] = {
        "append": lambda hub: store(hub, draft("plate.gone", f"{random.getrandbits(48):X}", crop=CROP)),
        "resume a consumer": resume,
        "the latest 50": lambda hub: hub.queue.read(limit=50, newest_first=True),
        "the latest 50 of a camera": lambda hub: hub.queue.read(limit=50, newest_first=True, camera="gate"),
    }
    for name, job in jobs.items():
        seconds = defaultdict(list)
        for count, hub in list(hubs.items()) * 100:
            seconds[count].append(timed(partial(job, hub)))
        print(f"{name:<48}" + "".join(f"{1000 * median(each):8.2f} ms with {n:,}" for n, each in seconds.items()))


def timed(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


if __name__ == "__main__":
    for measure in (measure_delivery, measure_growth):
        with TemporaryDirectory() as work, ExitStack() as cleanup:
            measure(Path(work), cleanup)
