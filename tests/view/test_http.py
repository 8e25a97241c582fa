import itertools
import json
from urllib.parse import quote

from prometheus_client.parser import text_string_to_metric_families

from tests.view.scripted import AWKWARD_NAMES


def streamed(response, count):
    lines = (line.partition(": ") for line in response.iter_lines())
    fields = list(itertools.islice((value for name, _, value in lines if name in ("id", "data")), 2 * count))
    numbers = [int(number) for number in fields[::2]]
    assert numbers == [json.loads(data)["id"] for data in fields[1::2]]
    return numbers


def ids(view, path, **query):
    return [item["id"] for item in view.get(path, params=query).json()]


def test_cameras_of_any_name_can_be_asked_for(start_view):
    view = start_view(AWKWARD_NAMES)
    assert [camera["name"] for camera in view.get("/api/cameras").json()] == AWKWARD_NAMES
    for name in AWKWARD_NAMES:
        assert view.get(f"/cameras/{quote(name, safe='')}/snapshot.jpg").headers["Content-Type"] == "image/jpeg"
    assert view.get("/cameras/other/snapshot.jpg").status_code == 404
    assert view.get("/cameras/other/live.mjpg").status_code == 404


def test_events_are_served_as_every_other_consumer_gets_them(view):
    view.leave(view.arrive())
    view.arrive("yard")
    assert view.get("/api/events").json() == [json.loads(event.to_json()) for event in view.hub.queue.read()]
    assert ids(view, "/api/events", after=1) == [2, 3]
    assert ids(view, "/api/events", camera="gate", type="plate.seen") == [1]
    assert ids(view, "/api/events", before=3, newest_first=True, limit=1) == [2]
    for query in ({"after": "x"}, {"after": -1}, {"after": 10**30}, {"limit": 10**6}, {"type": "plate"}):
        assert view.get("/api/events", params=query).status_code == 422


def test_a_visit_gathers_its_events(view):
    first = view.arrive()
    view.arrive("yard")
    view.leave(first)
    present, over = view.get("/api/visits").json()
    assert "duration" not in present
    assert (over["id"], over["duration"], over["confidence"]) == (1, 2.5, 0.97)
    assert over["crop"] == view.hub.queue.read(2)[0].crop
    assert ids(view, "/api/visits", before=2) == ids(view, "/api/visits", camera="gate") == [1]


def test_the_event_stream_resumes_without_gap_or_repeat(view):
    view.arrive(count=250)
    with view.client.stream("GET", "/api/events/stream?after=0", headers={"Last-Event-ID": "7"}) as response:
        assert response.headers["Content-Type"].startswith("text/event-stream")
        view.arrive(count=3)
        assert streamed(response, 246) == list(range(8, 254))


def test_a_new_stream_or_one_from_a_replaced_queue_starts_now(view):
    view.arrive()
    with (
        view.client.stream("GET", "/api/events/stream") as new,
        view.client.stream("GET", "/api/events/stream", headers={"Last-Event-ID": "999"}) as ahead,
    ):
        view.arrive()
        assert streamed(new, 1) == streamed(ahead, 1) == [2]


def test_health_fails_without_saying_why(view, monkeypatch):
    def health():
        response = view.get("/healthz")
        return response.status_code, response.json()

    view.monitor.change("gate", state="offline")
    assert health() == (200, {"status": "ok"})
    view.monitor.degraded = True
    assert health() == (200, {"status": "degraded"})
    view.monitor.failure = "infer has died"
    assert health() == (503, {"status": "failing"})
    assert view.client.head("/healthz").status_code == 503
    view.monitor.failure = None
    monkeypatch.setattr(view.hub, "problem", lambda: "the disk is full")
    assert health() == (503, {"status": "failing"})


def test_metrics_carry_the_counts(start_view, monkeypatch):
    name = 'a"b\\'
    view = start_view([name])
    view.monitor.change(name, dropped=7, reconnects=2)
    for seconds in (0.004, 0.005, 0.3, 60):
        view.monitor.stage_times["infer"].add(seconds)
    monkeypatch.setattr(view.hub, "backlogs", lambda: {"mqtt": 5})
    view.hub.delay.add(0.04)
    figures = {
        (sample.name.removeprefix("plate_streamer_"), *sorted(sample.labels.values())): sample.value
        for family in text_string_to_metric_families(view.get("/metrics").text)
        for sample in family.samples
    }
    assert figures["frames_dropped_total", name] == 7
    assert figures["reconnects_total", name] == 2
    assert figures["sink_backlog", "mqtt"] == 5
    assert [figures["stage_seconds_bucket", bound, "infer"] for bound in ("0.005", "10.0", "+Inf")] == [2, 3, 4]
    assert figures["event_delay_seconds_sum",] == 0.04


def test_openapi_describes_every_path(view):
    described = view.get("/openapi.json").json()
    assert set(described["paths"]) == {
        *("/api/cameras", "/cameras/{name}/live.mjpg", "/cameras/{name}/snapshot.jpg", "/crops/{path}"),
        *("/api/events", "/api/events/stream", "/api/visits", "/metrics", "/healthz"),
    }
    assert {"Event", "Visit", "CameraStatus"} <= set(described["components"]["schemas"])
