"""Sends events through `kill -9`s and outages of every sink, then checks what arrived. Exits 1 on any fault.

python -m benchmarks.queue_faults [--events 10000] [--kills 100] [--seed 0]
"""

import argparse
import json
import logging
import random
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import redis

from streamer.events.consumer import Consumer
from streamer.events.hub import EventHub
from streamer.events.queue import EventQueue
from streamer.events.settings import Outputs
from tests import rig
from tests.events import servers
from tests.events.drawn import draft, jpeg

EVENT_GAP_SECONDS = 0.01
CROP_BYTES = 4000


def victim(work: Path, last_id: int) -> None:
    """Stores events up to `last_id`, printing each, while its sinks and a named consumer read them."""
    logging.disable()
    for sink in ("mqtt", "webhook", "redis_stream"):  # so that the kills find them at work, not loading
        import_module(f"streamer.events.{sink}")
    outputs = Outputs.model_validate_json((work / "outputs.json").read_text())
    print("starting", flush=True)
    hub = EventHub(work / "data", outputs, ["gate"], True, on_stored=lambda event: print(event.to_json(), flush=True))
    threading.Thread(target=consume, args=[work, True], daemon=True).start()
    while (stored := hub.queue.last_id()) < last_id:
        visit = f"{stored}x{random.getrandbits(32):x}"
        for kind in ("plate.seen", "plate.gone"):
            hub.emit(draft(kind, visit, crop=jpeg(visit, CROP_BYTES)))
            time.sleep(random.expovariate(1 / EVENT_GAP_SECONDS))
    hub.close(drain=True)


def consume(work: Path, follow: bool) -> None:
    with Consumer("audit", work / "data", follow=follow) as events, open(work / "consumed", "ab", buffering=0) as file:
        for event in events:
            file.write(f"\n{event.to_json()}".encode())


def cause_outages(
    broker: servers.Server, store: servers.Server, web: servers.WebServer, over: threading.Event, tally: Counter[str]
) -> None:
    while not over.wait(random.uniform(0.5, 3)):
        name, seconds = random.choice(["mqtt", "mqtt", "redis", "webhook"]), random.uniform(0.2, 2)
        server = broker if name == "mqtt" else store
        tally[name] += 1
        if name == "webhook":
            web.answer = lambda event: 503
            time.sleep(seconds)
            web.answer = lambda event: 200
        elif random.random() < 0.5:
            server.hang()
            time.sleep(seconds)
            server.resume()
        else:
            # Mosquitto acknowledges before it saves, so a killed one loses messages that are no longer the sender's.
            server.stop(signal.SIGTERM if server is broker else signal.SIGKILL)
            time.sleep(seconds)
            server.start()


def run_victim(work: Path, last_id: int, kill_after_id: int | None) -> list[str]:
    """The events that it showed. A `kill_after_id` of 0 kills it while it opens the queue."""
    command = [sys.executable, "-m", "benchmarks.queue_faults", "--victim", str(work), "--events", str(last_id)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=rig.ROOT) as process:
        assert process.stdout and process.stdout.readline() == "starting\n"
        shown = []
        if kill_after_id is not None:
            while kill_after_id and (not shown or json.loads(shown[-1])["id"] < kill_after_id):
                shown.append(process.stdout.readline())
            time.sleep(random.uniform(0, 0.03))
            process.kill()
        shown += process.stdout.readlines()
    assert process.returncode == (0 if kill_after_id is None else -signal.SIGKILL)
    return [line.strip() for line in shown if line.endswith("\n")]


def audit(stored: dict[int, str], arrived: list[str]) -> dict[str, int]:
    ids = [json.loads(body)["id"] for body in arrived]
    first_arrivals = list(dict.fromkeys(ids))
    return {
        "lost": len(stored.keys() - set(ids)),
        "out_of_order": sum(later < earlier for earlier, later in pairwise(first_arrivals)),
        "changed": sum(body != stored.get(event_id) for event_id, body in zip(ids, arrived, strict=True)),
        "duplicates": len(ids) - len(first_arrivals),
    }


def measure(work: Path, events: int, kills: int, cleanup: ExitStack) -> bool:
    broker = servers.mosquitto(work, "persistence true", f"persistence_location {work}/")
    store, web = servers.redis_server(work), servers.WebServer()
    for server in (broker, store, web):
        cleanup.callback(server.stop)
    store.start()
    subscriber = servers.Subscriber(broker.start().port, "+/+/event")
    cleanup.callback(subscriber.stop)
    outputs = {
        "mqtt": {"url": f"mqtt://127.0.0.1:{broker.port}"},
        "redis": {"url": f"redis://127.0.0.1:{store.port}", "max_length": 10 * events},
        "webhook": [{"url": web.url}],
    }
    (work / "outputs.json").write_text(json.dumps(outputs))

    over, outages = threading.Event(), Counter[str]()
    trouble = threading.Thread(target=cause_outages, args=[broker, store, web, over, outages])
    trouble.start()
    shown = []
    try:
        for kill in range(kills):
            shown += run_victim(work, sys.maxsize, 0 if kill % 10 == 0 else events * (kill + 1) // (kills + 1))
    finally:
        over.set()
        trouble.join()
    shown += run_victim(work, events, None)
    consume(work, follow=False)

    with EventQueue(work / "data") as queue:
        everything = queue.read(limit=sys.maxsize)
        bad_crops = sum(queue.picture(event.crop) != jpeg(event.visit, CROP_BYTES) for event in everything)
    stored = {event.id or 0: event.to_json() for event in everything}
    subscriber.client.publish("the/last/event", "", qos=1)
    rig.wait_until(lambda: subscriber.payloads("the/last/event"))
    arrivals = {
        "mqtt": [payload.decode() for payload in subscriber.payloads("gate/event")],
        "webhook": [request.body.decode() for request in web.requests if request.status == 200],
        "redis": [
            fields[b"event"].decode() for _, fields in redis.Redis("127.0.0.1", store.port).xrange("plate-streamer")
        ],
        "consumer": [line for line in (work / "consumed").read_text().splitlines() if line.endswith("}")],
    }
    seen, gone = (Counter(e.visit for e in everything if e.type == kind) for kind in ("plate.seen", "plate.gone"))
    faults = {
        "shown_but_not_stored": len(set(shown) - set(stored.values())),
        "missing_or_damaged_crops": bad_crops,
        "visits_not_closed_once": ((seen - gone) + (gone - seen)).total(),
    }
    closed = sum(event.reason == "stopped" for event in everything)
    print(json.dumps({"events": len(stored), "kills": kills, "outages": outages, "closed_at_start": closed, **faults}))
    audits = {name: audit(stored, arrived) for name, arrived in arrivals.items()}
    for name, counts in audits.items():
        print(json.dumps({"reader": name, **counts}))
    return not any(faults.values()) and not any(a["lost"] or a["out_of_order"] or a["changed"] for a in audits.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        victim(options.victim, options.events)
        return
    random.seed(options.seed)
    with TemporaryDirectory() as work, ExitStack() as cleanup:
        sys.exit(0 if measure(Path(work), options.events, options.kills, cleanup) else 1)


if __name__ == "__main__":
    main()
