import base64
import hashlib
import hmac
import json
import logging
import ssl
import threading
from contextlib import closing

import pytest

from streamer.events.readers import Readers
from tests import rig
from tests.events.drawn import delivered, draft, ids, jpeg, passing, store
from tests.events.servers import WebServer


def test_the_body_is_the_event(start_hub, web):
    hub = start_hub(webhook=[{"url": web.url}])
    events = store(hub, draft(camera="Tor Süd"), draft("camera.offline", reason="timed out"))
    hub.close(drain=True)
    assert [request.body.decode() for request in web.requests] == [event.to_json() for event in events]
    assert web.requests[0].headers["Content-Type"] == "application/json"


def test_headers_signature_and_crop_arrive_and_no_secret_is_logged(start_hub, web, caplog):
    caplog.set_level(logging.DEBUG)
    statuses = iter([307, 500, 200])
    web.answer, web.answer_headers = lambda event: next(statuses), {"Location": "/hunter2"}
    url = web.url.replace("//", "//me:hunter2@#/@") + "/hunter2?key=hunter2"
    hub = start_hub(webhook=[{"url": url, "headers": {"X-Key": "hunter2"}, "secret": "hunter2", "include_crop": True}])
    store(hub, draft())
    hub.close(drain=True)
    path, headers, body, *_ = web.requests[-1]
    assert (path, headers["X-Key"]) == ("/hunter2?key=hunter2", "hunter2")
    assert base64.b64decode(headers["Authorization"].removeprefix("Basic ")) == b"me:hunter2@#/"
    assert headers["X-Plate-Streamer-Signature"] == "sha256=" + hmac.new(b"hunter2", body, hashlib.sha256).hexdigest()
    assert base64.b64decode(json.loads(body)["crop_jpeg"]) == jpeg("a1")
    assert "redirects are not followed" in caplog.text
    assert "hunter2" not in caplog.text
    assert not [path for path in hub.queue.folder.rglob("*") if path.is_file() and b"hunter2" in path.read_bytes()]


@pytest.mark.parametrize("status", [401, 403, 404, 408, 429, 500, 503])
def test_trouble_at_the_endpoint_is_retried_in_order(start_hub, web, status, monkeypatch):
    monkeypatch.setattr("streamer.events.delivery.FIRST_PAUSE", 0.001)
    web.answer = lambda event: status if len(web.requests) < 5 else 200
    hub = start_hub(webhook=[{"url": web.url}])
    store(hub, *passing(3))
    delivered(hub)
    assert ids(web.events()) == [1, 2, 3]


def test_retry_after_is_respected(start_hub, web):
    web.answer, web.answer_headers = lambda event: 200 if web.requests else 429, {"Retry-After": "1"}
    store(start_hub(webhook=[{"url": web.url}]), draft())
    rig.wait_until(web.events)
    assert web.requests[1].time - web.requests[0].time >= 1


def test_an_event_refused_for_ever_is_set_aside_and_reported(start_hub, web, caplog):
    web.answer = lambda event: 400 if event["id"] == 2 or not web.requests else 200
    hub = start_hub(webhook=[{"url": web.url}])
    store(hub, *passing(3))
    delivered(hub)
    assert ids(web.events()) == [1, 3]
    assert "event 2 is set aside" in caplog.text
    with closing(Readers(hub.queue)) as readers:
        assert [reader.set_aside for reader in readers.all()] == [[2]]


def test_a_new_sink_starts_from_now_and_keeps_its_backlog_when_its_url_is_corrected(start_hub, web, caplog):
    hub = start_hub()
    store(hub, *passing(2))
    hub.close()
    hub = start_hub(webhook=[{"url": f"http://127.0.0.1:{rig.free_port()}/hunter2"}])
    store(hub, *passing(3))
    rig.wait_until(lambda: "cannot connect" in caplog.text)
    assert hub.backlogs() == {"webhook:default": 3}
    hub.close()
    assert "3 events are not delivered yet" in caplog.text
    assert "hunter2" not in caplog.text
    delivered(start_hub(webhook=[{"url": web.url}]))
    assert ids(web.events()) == [3, 4, 5]


def test_a_hung_sink_delays_no_other_nor_the_close(start_hub, web, stopped_later):
    hung = stopped_later(WebServer())
    hung.hang()
    hub = start_hub(webhook=[{"name": "hung", "url": hung.url, "timeout": 600}, {"name": "well", "url": web.url}])
    store(hub, *passing(3))
    rig.wait_until(lambda: hub.backlogs() == {"webhook:hung": 3, "webhook:well": 0})
    hub.close()
    assert (ids(web.events()), hung.requests) == ([1, 2, 3], [])


def test_a_request_that_times_out_is_sent_again(start_hub, web, caplog):
    web.hang()
    store(start_hub(webhook=[{"url": web.url, "timeout": 0.2}]), draft())
    rig.wait_until(lambda: "no answer in 0.2 s" in caplog.text)
    web.answer = lambda event: 200
    assert set(ids(rig.wait_until(web.events))) == {1}


def test_a_replay_never_reaches_a_sink_and_takes_nothing_from_one(start_hub, web):
    sink = [{"url": web.url}]
    live = start_hub(webhook=sink)
    store(live, draft(visit="live"))
    live.close(drain=True)
    replay = start_hub(deliver=False, webhook=sink)
    replay.emit(draft(visit="replayed"))
    replay.close()
    assert len(web.requests) == 1
    live = start_hub(webhook=sink)
    live.emit(draft(visit="next"))
    live.close(drain=True)
    assert live.queue.last_id() == 5
    sent = [(event["visit"], event["type"]) for event in web.events()]
    assert sent == [("live", "plate.seen"), ("live", "plate.gone"), ("next", "plate.seen")]


@pytest.mark.parametrize("hurried", [False, True])
def test_draining_gives_up_on_a_sink_that_makes_no_progress(start_hub, web, monkeypatch, caplog, hurried):
    monkeypatch.setattr("streamer.events.hub.DRAIN_PATIENCE_SECONDS", float("inf") if hurried else 0.1)
    web.answer = lambda event: 503
    hub = start_hub(webhook=[{"url": web.url}])
    store(hub, *passing(2))
    if hurried:
        threading.Timer(1.2, hub.hurry).start()
    hub.close(drain=True)
    assert "2 events are not delivered yet" in caplog.text


def test_https_needs_a_trusted_certificate(start_hub, stopped_later, certificate, caplog):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*certificate)
    web = stopped_later(WebServer(tls))
    hub = start_hub(webhook=[{"name": "a", "url": web.url}, {"name": "b", "url": web.url, "ca_file": certificate[0]}])
    store(hub, draft())
    rig.wait_until(lambda: "CERTIFICATE_VERIFY_FAILED" in caplog.text and not hub.backlogs()["webhook:b"])
    assert hub.backlogs() == {"webhook:a": 1, "webhook:b": 0}
