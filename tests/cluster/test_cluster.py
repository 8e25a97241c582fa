"""The command on a real cluster. The tests share it, and it grows from one machine to three as they go."""

import json
import os
import shutil
import signal
import sys
import time
from collections import Counter
from subprocess import PIPE

import av
import cv2
import numpy as np
import pytest

import streamer
from tests import rig
from tests.cluster.machines import HEAD, Driver

WORKERS = (2, 3)
GPU_NODE = 3
CAMERA = 9
PASSWORD = "c4mera-pa55word"
# Notes which GPUs a process may see at the moment when the TensorRT engine looks for NVIDIA's driver.
GPU_SPY = """
import os, pathlib, sys
def note(event, arguments):
    if event == "ctypes.dlopen" and "libcuda" in str(arguments[0]):
        pathlib.Path(__file__).with_name("visible").write_text(os.environ.get("CUDA_VISIBLE_DEVICES", "all"))
sys.addaudithook(note)
"""


@pytest.fixture(scope="module")
def workers(head):
    (spy := head.folder / "spy").mkdir()
    (spy / "sitecustomize.py").write_text(GPU_SPY)
    head.start_ray(2, 1)
    head.start_ray(GPU_NODE, 1, "--num-gpus=1", env={"CUDA_VISIBLE_DEVICES": "5", "PYTHONPATH": str(spy)})
    return head


def rtsp_camera(machines, clip):
    """A camera with a login, on a machine of its own."""
    machines.add(CAMERA)
    reader = {"user": "admin", "pass": PASSWORD, "permissions": [{"action": "read"}]}
    users = [{"user": "any", "permissions": [{"action": "publish"}]}, reader]
    settings = {"logLevel": "error", "rtspTransports": ["tcp"], "authInternalUsers": users, "paths": {"cam": {}}}
    settings |= dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False)
    (file := machines.folder / "mediamtx.yml").write_text(json.dumps(settings))
    machines.popen(CAMERA, rig.program("mediamtx"), file)
    rig.wait_until(lambda: ":8554" in machines.output(CAMERA, rig.program("ss"), "-ltn"))
    play = ["-v", "quiet", "-nostdin", "-re", "-stream_loop", "-1", "-i", clip, "-c", "copy", "-f", "rtsp"]
    machines.popen(CAMERA, rig.program("ffmpeg"), *play, "-rtsp_transport", "tcp", "rtsp://127.0.0.1:8554/cam")
    return f"rtsp://admin:{PASSWORD}@10.77.0.{CAMERA}:8554/cam"


def comparable(events, folder):
    """Each camera's events in order, with their pictures, and without what differs from run to run."""
    cameras = {}
    for event in events:
        pictures = {key: (folder / event[key]).read_bytes() for key in ("crop", "scene") if key in event}
        cameras.setdefault(event["camera"], []).append(event | pictures | dict.fromkeys(("id", "visit", "time")))
    return cameras


def assert_each_visit_is_closed_once(events):
    seen, gone = (Counter(e["visit"] for e in events if e["type"] == kind) for kind in ("plate.seen", "plate.gone"))
    assert seen == gone
    assert set(seen.values()) == {1}


def test_a_head_alone_plays_a_file_named_by_a_relative_path_and_records_every_frame(head, clips, tmp_path):
    shutil.copy(clips / "one.mp4", tmp_path)
    with Driver(head, tmp_path, "one.mp4", "--save", "out.mp4", "--every-frame", address="auto") as run:
        assert run.process.wait(120) == 0, run.log
    assert [e["type"] for e in run.events() if e["type"] != "frame"] == ["plate.seen", "plate.gone"]
    with av.open(clips / "one.mp4") as played, av.open(tmp_path / "out.mp4") as recorded:
        assert len(list(recorded.decode())) == len(list(played.decode(video=0))) == len(run.events(type="frame"))
    rig.wait_until(lambda: not head.actors(HEAD))


def test_a_file_whose_worker_dies_is_a_failure_and_is_not_played_again(head, clips, tmp_path):
    with Driver(head, tmp_path, clips / "long.mp4") as run:
        run.wait_until(run.events)
        for actor in head.actors(run.places()["long"]):
            os.kill(actor, signal.SIGKILL)
        assert run.process.wait(120) == 1
    assert run.log.splitlines()[-1].endswith("long.mp4: its worker was lost before its end")
    assert run.log.count("running long") == 1
    assert_each_visit_is_closed_once(run.events())


def test_a_worker_that_cannot_start_ends_the_run_with_its_reason(head, clips, tmp_path):
    with Driver(head, tmp_path, clips / "one.mp4", "--model", "no-model") as run:
        assert run.process.wait(120) == 1
    assert run.log.splitlines()[-1].startswith("plate-streamer: on 10.77.0.")
    assert str(tmp_path / "no-model") in run.log
    assert "Traceback" not in run.log


def test_an_address_where_nothing_listens_is_named_in_one_line(head, clips, tmp_path):
    with Driver(head, tmp_path, clips / "one.mp4", "--no-view", address="10.77.0.1:6") as run:
        assert run.process.wait(60) == 1
    assert run.log == "plate-streamer: cannot use the Ray cluster at 10.77.0.1:6: Connection refused\n"
    assert not run.events()


def test_ctrl_c_ends_the_wait_for_a_head_that_never_answers(head, clips, tmp_path):
    mute = "import socket; s = socket.create_server(('', 7)); print(); c = s.accept(); print(); input()"
    with head.popen(HEAD, sys.executable, "-uc", mute, stdin=PIPE, stdout=PIPE) as server:
        server.stdout.readline()
        with Driver(head, tmp_path, clips / "one.mp4", address="10.77.0.1:7") as run:
            server.stdout.readline()
            assert run.interrupt() == 0, run.log
        server.kill()


def test_three_machines_find_the_visits_of_a_local_run(workers, clips, tmp_path):
    files = [rig.SAMPLES / "gate.mp4", clips / "one.mp4", clips / "parked.mp4"]
    with Driver(workers, tmp_path, *files) as run:
        with streamer.watch(*files, data_dir=tmp_path / "local", threads=1) as local:
            expected = [json.loads(event.to_json()) for event in local]
        assert run.process.wait(120) == 0, run.log
    assert sorted(run.places().values()) == [HEAD, *WORKERS]
    assert len(run.events(type="plate.gone")) == 5
    assert comparable(run.events(), run.data_dir) == comparable(expected, tmp_path / "local")
    assert (workers.folder / "spy/visible").read_text() == "5"


def test_live_cameras_outlast_a_killed_machine(workers, clips, tmp_path):
    with Driver(workers, tmp_path, *[rtsp_camera(workers, clips / "parked.mp4")] * 3) as run:
        run.wait_until(lambda: len(run.events(type="plate.seen")) == 3)
        name, victim = next((name, place) for name, place in run.places().items() if place != HEAD)

        def bytes_a_frame():
            start, frames = workers.bytes_moved(victim)[1], run.cameras()[name]["frames"]
            run.wait_until(lambda: time.sleep(1) or run.cameras()[name]["frames"] >= frames + 8)
            return (workers.bytes_moved(victim)[1] - start) / (run.cameras()[name]["frames"] - frames)

        unwatched = bytes_a_frame()
        snapshot = run.fetch(f"/cameras/{name}/snapshot.jpg")
        picture = cv2.imdecode(np.frombuffer(snapshot, np.uint8), cv2.IMREAD_COLOR)
        assert cv2.absdiff(picture, cv2.imread(str(rig.SAMPLES / "gate-day.jpg"))).mean() < 8
        with run.watching(name):
            watched = bytes_a_frame()
        assert watched > len(snapshot) / 4 > 3 * unwatched
        run.wait_until(lambda: bytes_a_frame() < len(snapshot) / 12)

        before, frames = run.events(), run.cameras()[name]["frames"]
        workers.kill(victim)
        run.wait_until(lambda: len(run.events(type="plate.seen", camera=name)) == 2)
        assert run.places()[name] != victim
        run.wait_until(lambda: time.sleep(0.5) or run.cameras()[name]["state"] == "live")
        assert run.fetch(f"/cameras/{name}/snapshot.jpg")
        assert run.cameras()[name]["frames"] > frames
        assert run.interrupt() == 0, run.log

    assert [
        (event["type"], event.get("reason")) for event in run.events()[len(before) :] if event["camera"] == name
    ] == [
        ("plate.gone", "camera_lost"),
        ("camera.offline", "its worker was lost"),
        ("camera.online", None),
        ("plate.seen", None),
        ("plate.gone", "stopped"),
    ]
    assert len(run.events(type="plate.seen")) == 4, "the other cameras were disturbed"
    assert_each_visit_is_closed_once(run.events())
    assert rig.json_lines(rig.run_cli("events", "--data-dir", run.data_dir).stdout) == run.events()
    logs = workers.logs()
    assert "PlateStreamer" in logs
    assert PASSWORD not in logs + run.log


def test_ray_asks_for_no_address_outside_the_cluster(head):
    # `ray start --head` finds its own address by asking the kernel for a route, and sends nothing along it.
    # The three probes of cloud metadata and the usage report would each add to the count.
    assert head.attempts_to_leave(HEAD) <= 2
