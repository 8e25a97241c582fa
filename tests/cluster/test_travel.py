"""What crosses the network, and what the driver makes of it. No Ray runs here."""

import pickle
import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import cv2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import InputError
from engines.picture import ArrayPicture, read_picture
from streamer import cluster
from streamer.config import CameraSettings, Config
from streamer.events.event import Draft, Event
from streamer.pipeline.monitor import Shot
from streamer.pipeline.travel import FarCamera, JpegPicture, Outbox, travelling
from tests import rig


def far_camera(url="rtsp://gate.test/"):
    drafts = []
    return FarCamera(CameraSettings(url=url, name="gate"), drafts.append), drafts


def test_workers_get_their_own_cameras_whole_paths_and_no_other_secret():
    config = Config(
        camera=[{"url": "clips/a.mp4"}, {"url": "rtsp://u:mine@b.test/"}, {"url": "rtsp://u:secret0@c.test/"}],
        model="my-model",
        confidence=0.7,
        mqtt={"url": "mqtt://u:secret1@broker.test"},
        webhook={"url": "https://hook.test/secret2", "secret": "secret3", "headers": {"Key": "secret4"}},
        redis={"url": "redis://:secret5@redis.test"},
        view={"token": "secret6-long-enough-for-a-token"},
    )
    sent = pickle.dumps(travelling(config, config.camera[:2]))
    assert b"secret" not in sent.replace(b"secret_url", b"")
    received = pickle.loads(sent)
    assert [camera.url.place for camera in received.camera] == [Path.cwd() / "clips/a.mp4", config.camera[1].url.place]
    assert (received.model, received.confidence) == (Path.cwd() / "my-model", 0.7)


@pytest.mark.parametrize("box", [(0, 0, 1279, 717), (500, 400, 900, 600)])
@pytest.mark.parametrize("size", [(1279, 717), (600, 330), (160, 90)])
def test_a_picture_arrives_much_as_it_left(box, size):
    # Without its grain, which two ways of shrinking sample differently.
    picture = ArrayPicture(cv2.blur(read_picture(rig.SAMPLES / "gate-day.jpg")[:717, :1279], (5, 5)))
    arrived = pickle.loads(pickle.dumps(JpegPicture(picture)))
    assert arrived.size == picture.size
    assert cv2.absdiff(arrived.region(box, size), picture.region(box, size)).mean() < 3


def test_live_video_that_is_not_collected_skips_to_the_newest():
    outbox, picture = Outbox(), ArrayPicture(read_picture(rig.SAMPLES / "empty.jpg")[:16, :16])
    for second in range(50):
        outbox.add_shot("gate", True, Shot(picture, second, second, [], {}, {}))
    assert [shot.time for _, shot in outbox.take()[1]] == [48, 49]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["worker lost", "camera lost", "frame", "plate"])))
def test_offline_and_online_alternate_and_plates_come_only_while_online(steps):
    camera, drafts = far_camera()
    worker_said_offline = False

    def send(kind):
        camera.pass_on(Draft(Event(type=kind, camera="gate", time=datetime.now(UTC))))

    for step in steps:
        if step == "worker lost":
            camera.lose()
        elif worker_said_offline != (step == "camera lost"):
            send("camera.online" if worker_said_offline else "camera.offline")
        worker_said_offline = step == "camera lost"
        if step == "frame":
            camera.update(replace(camera.status, state="live"))
        if step == "plate":
            send("plate.seen")
    online = True
    for kind in (draft.event.type for draft in drafts):
        assert online == (kind != "camera.online")
        online = kind != "camera.offline"
    assert online == (not steps or "lost" not in steps[-1])


def test_a_camera_is_offline_until_its_new_worker_has_a_picture_and_its_counts_go_on():
    camera, _ = far_camera()
    fresh = camera.status
    camera.update(replace(fresh, state="live", frames=100, fps_in=25.0))
    camera.lose()
    camera.update(fresh)
    assert (camera.status.state, camera.status.reason, camera.status.fps_in) == ("offline", "its worker was lost", 0)
    camera.update(replace(fresh, state="live", frames=7))
    assert (camera.status.state, camera.status.frames, camera.status.reconnects) == ("live", 107, 1)


def test_a_recording_on_a_web_server_that_was_played_twice_is_a_fault():
    camera, _ = far_camera("http://archive.test/monday.mp4")
    fresh = camera.status
    camera.lose()
    camera.update(replace(fresh, state="ended"))
    assert "visits may be repeated" in camera.status.reason


@pytest.mark.parametrize(
    ("address", "source", "complaint"),
    [
        ("local", "a.mp4", "HOST:PORT"),
        ("head", "a.mp4", "HOST:PORT"),
        ("head:99999", "a.mp4", "HOST:PORT"),
        ("ray://user:hunter2@head:10001", "a.mp4", "HOST:PORT"),
        ("head:6379", "0", "/dev/video0: a device cannot move"),
    ],
)
def test_what_cannot_run_on_a_cluster_is_refused(monkeypatch, address, source, complaint):
    monkeypatch.setattr(cluster, "find_spec", bool)
    with pytest.raises(InputError, match=complaint) as refusal:
        cluster.Cluster(address, Config(camera={"url": source}), print, print)
    assert "hunter2" not in str(refusal.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(InputError, match=r"\[cluster\]"):
        cluster.Cluster("head:6379", Config(camera={"url": "a.mp4"}), print, print)


def test_a_cluster_that_never_started_can_be_stopped(monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", bool)
    idle = cluster.Cluster("head:6379", Config(camera={"url": "a.mp4"}), print, print)
    idle.stop()
    assert (idle.error(), idle.progress(), idle.status().cameras[0].state) == (None, 0, "connecting")
