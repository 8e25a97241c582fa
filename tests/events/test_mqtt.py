import json
import re
import signal
import subprocess

import pytest

from streamer.events.hub import EventHub
from streamer.events.settings import Outputs
from tests import rig
from tests.events.drawn import delivered, draft, ids, jpeg, passing, store
from tests.events.servers import mosquitto


def at(broker, **settings):
    return {"url": f"mqtt://127.0.0.1:{broker.port}", **settings}


def received(subscriber, last_id):
    rig.wait_until(lambda: last_id in ids(subscriber.events()))
    return list(dict.fromkeys(ids(subscriber.events())))


@pytest.mark.parametrize("protocol", ["5", "3.1.1"])
def test_events_arrive_at_qos_1_between_online_and_offline(start_hub, broker, subscribe, protocol):
    subscriber = subscribe(broker)
    hub = start_hub(mqtt=at(broker, protocol=protocol, topic="site/a/", home_assistant=False))
    rig.wait_until(lambda: subscriber.messages)
    (event,) = store(hub, draft())
    hub.close(drain=True)
    rig.wait_until(lambda: len(subscriber.messages) == 3)
    assert [(message.topic, message.payload.decode()) for message in subscriber.messages] == [
        ("site/a/status", "online"),
        ("site/a/gate/event", event.to_json()),
        ("site/a/status", "offline"),
    ]
    assert subscriber.messages[1].qos == 1


def test_each_camera_is_a_home_assistant_device_whatever_its_name(start_hub, broker, subscribe):
    cameras = ["../x", "a/b#+", "a/b+#", "<script>", "Tor Süd", "status"]
    hub = start_hub(cameras, mqtt=at(broker))
    store(hub, *(draft(visit=number, camera=camera) for number, camera in enumerate(cameras)))
    subscriber = subscribe(broker)
    rig.wait_until(lambda: len(subscriber.payloads("/crop")) >= 6 and subscriber.payloads("streamer/status"))
    rig.wait_until(lambda: len(subscriber.payloads("/config")) >= 18)
    latest = {message.topic: message.payload for message in subscriber.messages}
    configs = {topic: json.loads(payload) for topic, payload in latest.items() if topic.endswith("/config")}
    assert len({config["unique_id"] for config in configs.values()}) == 18
    for topic, config in configs.items():
        component = re.fullmatch(r"homeassistant/(binary_sensor|image)/[a-zA-Z0-9_-]+/config", topic)[1]
        number = cameras.index(config["device"]["name"])
        state_topic = config["image_topic" if component == "image" else "state_topic"]
        assert state_topic.count("/") == 2
        assert latest[state_topic] == (jpeg(number) if component == "image" else b"ON")
        assert latest[config["availability_topic"]] == b"online"


def test_states_follow_the_camera(start_hub, broker, subscribe):
    subscriber = subscribe(broker)
    hub = start_hub(mqtt=at(broker))
    steps = [
        ([], "/plate", [b"OFF"]),
        ([draft(visit="a"), draft(visit="b"), draft("plate.gone", "a")], "/plate", [b"OFF", b"ON"]),
        ([draft("camera.offline")], "/connected", [b"ON", b"OFF"]),
        ([draft("camera.online")], "/connected", [b"ON", b"OFF", b"ON"]),
        ([], "/plate", [b"OFF", b"ON"]),
        ([draft("plate.gone", "b")], "/plate", [b"OFF", b"ON", b"OFF"]),
    ]
    for drafts, leaf, expected in steps:
        for each in drafts:
            hub.emit(each)
        rig.wait_until(lambda leaf=leaf, expected=expected: subscriber.payloads(leaf) == expected)
    assert received(subscriber, 6) == [1, 2, 3, 4, 5, 6]


def test_a_restart_of_home_assistant_or_the_broker_is_answered_with_discovery(start_hub, broker, subscribe):
    subscriber = subscribe(broker)
    store(start_hub(mqtt=at(broker)), draft())
    rig.wait_until(lambda: b"ON" in subscriber.payloads("/plate") and subscriber.payloads("streamer/status"))
    subscriber.client.publish("homeassistant/status", "online")
    rig.wait_until(lambda: subscriber.payloads("streamer/status") == [b"online"] * 2)
    assert len(subscriber.payloads("/config")) == 6
    broker.stop()
    newcomer = subscribe(broker.start())
    rig.wait_until(lambda: newcomer.payloads("streamer/status") and len(newcomer.payloads("/config")) == 3)
    assert rig.wait_until(lambda: newcomer.payloads("/plate")) == [b"ON"]
    assert newcomer.events() == []


def test_a_backlog_outlasts_an_outage_and_a_restart_and_never_shows_as_present(
    start_hub, tmp_path, stopped_later, subscribe
):
    broker = stopped_later(mosquitto(tmp_path, "persistence true", f"persistence_location {tmp_path}/")).start()
    subscriber = subscribe(broker)
    broker.stop(signal.SIGTERM)
    hub = start_hub(mqtt=at(broker))
    store(hub, draft(visit="a"), draft("plate.gone", "a"), draft("camera.offline"), draft("camera.online"))
    hub.close()
    hub = start_hub(mqtt=at(broker))
    store(hub, *passing(1))
    broker.start()
    assert received(subscriber, 5) == [1, 2, 3, 4, 5]
    latecomer = subscribe(broker)
    assert rig.wait_until(lambda: latecomer.payloads("/plate")) == [b"OFF"]
    assert b"ON" not in subscriber.payloads("/plate")
    assert b"OFF" not in subscriber.payloads("/connected")


def test_a_hung_broker_loses_nothing(start_hub, broker, subscribe, monkeypatch, caplog):
    monkeypatch.setattr("streamer.events.mqtt.ANSWER_SECONDS", 0.5)
    subscriber = subscribe(broker)
    hub = start_hub(mqtt=at(broker))
    rig.wait_until(lambda: subscriber.payloads("streamer/status"))
    broker.hang()
    store(hub, *passing(3))
    rig.wait_until(lambda: "no answer" in caplog.text)
    assert hub.backlogs() == {"mqtt": 3}
    broker.resume()
    assert received(subscriber, 3) == [1, 2, 3]
    rig.wait_until(lambda: subscriber.payloads("streamer/status")[1:][-1:] == [b"online"])
    assert b"offline" in subscriber.payloads("streamer/status")  # the dropped connection's will


def test_an_event_that_the_access_list_denies_is_kept(start_hub, tmp_path, stopped_later, caplog):
    (rules := tmp_path / "acl").write_text("topic read #\n")
    broker = stopped_later(mosquitto(tmp_path, f"acl_file {rules}")).start()
    hub = start_hub(mqtt=at(broker))
    store(hub, draft())
    rig.wait_until(lambda: "refused the event: Not authorized" in caplog.text)
    assert hub.backlogs() == {"mqtt": 1}


def test_tls_and_login(start_hub, tmp_path, stopped_later, subscribe, certificate, caplog):
    password, users = "hunter2%41", tmp_path / "users"
    subprocess.run([rig.program("mosquitto_passwd"), "-c", "-b", users, "me", password], check=True)
    tls = [f"certfile {certificate[0]}", f"keyfile {certificate[1]}"]
    broker = stopped_later(mosquitto(tmp_path, *tls, "allow_anonymous false", f"password_file {users}")).start()
    subscriber = subscribe(broker, login=("me", password), ca_file=certificate[0])
    url = f"mqtts://me:{password}@127.0.0.1:{broker.port}"
    hub = start_hub(mqtt={"url": url})
    store(hub, *passing(1))
    rig.wait_until(lambda: "CERTIFICATE_VERIFY_FAILED" in caplog.text)
    hub.close()
    delivered(start_hub(mqtt={"url": url, "ca_file": certificate[0]}))
    assert received(subscriber, 1) == [1]
    assert "refused the connection: Not authorized" in caplog.text  # the password was first read as percent-encoded
    assert "hunter2" not in caplog.text


def test_the_end_of_a_delivered_replay_leaves_the_live_run_available(start_hub, broker, subscribe, tmp_path):
    subscriber = subscribe(broker)
    start_hub(mqtt=at(broker))
    rig.wait_until(lambda: subscriber.payloads("streamer/status"))
    EventHub(tmp_path / "replay", Outputs(mqtt=at(broker)), [], True).close(drain=True)
    rig.wait_until(lambda: subscriber.payloads("streamer/status")[-2:] == [b"offline", b"online"])
