"""What viewers get, and what they cost."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from streamer.view import frames
from streamer.view.page_link import FRAMES_UNDER_WAY
from tests import rig
from tests.view.scripted import decoded, flat

LIVE = "/cameras/gate/live.mjpg"
NOISE = np.random.default_rng(0).integers(0, 256, (720, 1280, 3), np.uint8)  # fills a socket in a few frames


@contextmanager
def mjpeg(view, query=""):
    """Gives a function that reads the next JPEG."""
    with socket.create_connection(("127.0.0.1", view.port), 60) as link, link.makefile("rb") as stream:
        link.sendall(f"GET {LIVE}{query} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())

        def read():
            length = next(line for line in stream if line.startswith(b"Content-Length"))
            stream.readline()
            return stream.read(int(length.split()[1]))

        yield read


@contextmanager
def page_link(view, *cameras):
    with connect(f"ws://127.0.0.1:{view.port}/page-link", proxy=None, max_size=None) as link:
        link.send(json.dumps({"watch": [{"camera": camera, "width": 1280} for camera in cameras]}))
        yield link


def test_no_web_library_is_loaded_until_someone_connects():
    program = """
import sys
from streamer.view.server import ViewServer, ViewSettings
server = ViewServer(ViewSettings(port=0))
server.start(None, None)
server.close()
print({"fastapi", "uvicorn", "asyncio", "prometheus_client"} & set(sys.modules), server._thread.is_alive())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set() False\n"


def test_only_video_subscribes_and_only_while_it_is_watched(view):
    for path in ("/", "/api/cameras", "/metrics", "/healthz"):
        view.get(path)
    assert not view.monitor.subscriptions
    with mjpeg(view) as read:
        assert read() != read()
        assert len(view.monitor.subscriptions) == 1
    rig.wait_until(lambda: not view.monitor.subscriptions)
    assert view.get("/cameras/gate/snapshot.jpg").status_code == 200
    rig.wait_until(lambda: not view.monitor.subscriptions)


def test_a_stream_is_scaled_down_and_a_snapshot_is_not(view):
    view.monitor.picture = lambda _: flat(90, (1440, 2560))
    with mjpeg(view, "?width=500") as read:
        assert decoded(read()).shape == (640, 360, 3)
    assert decoded(view.get("/cameras/gate/snapshot.jpg").content).shape == (2560, 1440, 3)


def test_heat_is_shown_only_to_who_asks_for_it(view):
    view.monitor.picture = lambda _: flat(0)
    with mjpeg(view, "?heat=true") as read:
        assert decoded(read()).mean() > 100
        assert decoded(view.get("/cameras/gate/snapshot.jpg").content).mean() < 5


def test_ten_viewers_share_one_encoding(view, monkeypatch):
    made, annotate = [], frames.annotate
    monkeypatch.setattr(frames, "annotate", lambda shot, *_, **__: made.append(shot.stream_time) or annotate(shot))
    with ExitStack() as stack:
        viewers = [stack.enter_context(mjpeg(view)) for _ in range(10)]
        assert all(len({read() for _ in range(5)}) == 5 for read in viewers)
        assert len(view.monitor.subscriptions) == 1
    assert len(made) == len(set(made)) >= 5


def test_a_stalled_viewer_is_no_longer_served_and_holds_nobody_up(view):
    view.monitor.picture = lambda _: NOISE
    with mjpeg(view) as stalled:
        stalled()
        rig.wait_until(lambda: not view.monitor.subscriptions)
        view.monitor.picture = lambda _: flat(90)
        with mjpeg(view) as other:
            assert decoded(other()).shape == (90, 160, 3)
        assert any(len(stalled()) < 5000 for _ in range(100))  # it carries on when it reads again


def test_the_page_is_sent_frames_only_as_fast_as_it_shows_them(view):
    with page_link(view, "gate", "no such camera") as link:
        rig.wait_until(lambda: view.monitor.subscriptions)
        rig.wait_until(lambda: not view.monitor.subscriptions)
        view.arrive()
        before_visit = list(iter(lambda: (message := link.recv())[2:7] != "visit" and message, False))
        assert sum(isinstance(message, bytes) for message in before_visit) == FRAMES_UNDER_WAY
        link.send('{"shown": "gate"}')
        header, _, jpeg = next(message for message in link if isinstance(message, bytes)).partition(b"\n")
        assert (json.loads(header)["camera"], decoded(jpeg).shape) == ("gate", (90, 160, 3))


@pytest.mark.parametrize("nonsense", ["{", '{"watch": 3}', b"\x00"])
def test_nonsense_closes_the_link_quietly(view, caplog, nonsense):
    with page_link(view) as link, pytest.raises(ConnectionClosed):
        link.send(nonsense)
        while True:
            link.recv()
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_camera_that_is_down_never_passes_for_live(view):
    view.monitor.picture = lambda _: flat(250)
    with mjpeg(view) as read:
        assert decoded(read()).mean() > 240
        view.monitor.change("gate", state="offline", reason="connection refused")
        rig.wait_until(lambda: decoded(read()).mean() < 40)
        with mjpeg(view) as latecomer:
            assert decoded(latecomer()).mean() < 40
        refusal = view.get("/cameras/gate/snapshot.jpg")
        assert (refusal.status_code, refusal.json()) == (503, {"detail": "offline: connection refused"})
        view.monitor.change("gate", state="live")
        rig.wait_until(lambda: decoded(read()).mean() > 240)


def test_closing_waits_for_no_viewer_and_leaves_nothing_behind(view, caplog):
    view.monitor.picture = lambda _: NOISE
    with mjpeg(view) as stalled, view.client.stream("GET", "/api/events/stream"):
        stalled()
        rig.wait_until(lambda: not view.monitor.subscriptions)
        with page_link(view, "gate"), mjpeg(view, "?width=320") as reading:
            reading()
            view.server.close()
            rig.wait_until(lambda: not [thread for thread in threading.enumerate() if thread.name.startswith("view")])
    assert not view.monitor.subscriptions
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    socket.create_server(("127.0.0.1", view.port)).close()
