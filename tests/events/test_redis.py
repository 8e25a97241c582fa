import json
import logging

import pytest

from engines.errors import InputError
from tests import rig
from tests.events.drawn import delivered, draft, ids, jpeg, passing, store
from tests.events.servers import redis_server

redis = pytest.importorskip("redis")


def entries(server, stream="plate-streamer", **options):
    with redis.Redis("127.0.0.1", server.port, **options) as client:
        return [fields for _, fields in client.xrange(stream)]


def test_events_outlast_an_outage(start_hub, tmp_path, stopped_later, caplog):
    server = stopped_later(redis_server(tmp_path)).start()
    hub = start_hub(redis={"url": f"redis://127.0.0.1:{server.port}"})
    store(hub, *passing(2))
    delivered(hub)
    server.stop()
    store(hub, *passing(2))
    rig.wait_until(lambda: "will be tried again" in caplog.text)
    server.start()
    delivered(hub)
    assert ids([json.loads(fields[b"event"]) for fields in entries(server)]) == [1, 2, 3, 4]


def test_tls_login_database_and_crop(start_hub, tmp_path, stopped_later, certificate, caplog):
    caplog.set_level(logging.DEBUG)
    public, key = certificate
    options = ["--tls-cert-file", public, "--tls-key-file", key, "--tls-auth-clients", "no"]
    server = stopped_later(redis_server(tmp_path, *options, "--requirepass", "hunter2%41", tls=True)).start()
    url = f"rediss://:hunter2%41@127.0.0.1:{server.port}/3"
    hub = start_hub(redis={"url": url, "ca_file": public, "stream": "plates", "include_crop": True})
    (event,) = store(hub, draft())
    delivered(hub)
    found = entries(server, "plates", db=3, password="hunter2%41", ssl=True, ssl_ca_certs=str(public))
    assert found == [{b"event": event.to_json().encode(), b"crop_jpeg": jpeg("a1")}]
    assert "the login was refused" in caplog.text
    assert "hunter2" not in caplog.text


def test_a_missing_package_is_named_at_the_start(start_hub, monkeypatch):
    monkeypatch.setattr("streamer.events.hub.find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"plate-streamer\[redis\]"):
        start_hub(redis={"url": "redis://127.0.0.1:1"})
