"""Live cameras, through a real RTSP server."""

import http.server
import signal
import socket
import threading
import time
from base64 import b64encode
from contextlib import suppress
from urllib.parse import quote

import av
import cv2
import httpx
import pytest

import streamer
from engines.aumf.cpu_engine import CpuEngine
from samples.render import STOP, Car, write_clip
from streamer.pipeline import capture
from tests import rig
from tests.clips import Product, drive, ffmpeg, in_the_toll_lane, nobody, of_type, pictures
from tests.rtsp import RtspServer

PASSWORD = "zq@#%41/:?xw"


@pytest.fixture(scope="module")
def parked(tmp_path_factory):
    path = tmp_path_factory.mktemp("clips") / "parked.mp4"
    write_clip(path, pictures([[Car(distance=STOP)]] * 20), 10, options={"g": "10", "bf": "0"})
    return path


def next_of(run, kind):
    return next(event for event in run if event.type == kind)


def test_a_slow_engine_drops_frames_and_builds_no_delay(rtsp, one_car, monkeypatch):
    infer = CpuEngine.infer
    monkeypatch.setattr(CpuEngine, "infer", lambda *arguments: (time.sleep(0.3), infer(*arguments))[1])
    with streamer.watch(rtsp.publish(one_car), engine="cpu", every_frame=True) as run:
        first, *_, last = (next_of(run, "frame") for _ in range(20))
        [status] = run.pipeline.status().cameras
    assert last.stream_time - first.stream_time > 4  # 20 frames in a row would span 2 s
    assert status.dropped >= 20


def test_a_parked_car_is_one_visit_through_a_hang_and_an_outage(rtsp, parked):
    with Product(rtsp.publish(parked)) as product:
        product.wait_for("plate.seen")
        rtsp.freeze()
        assert "no answer" in product.wait_for("camera.offline")["reason"]
        rtsp.thaw()
        product.wait_for("camera.online")
        rtsp.kill()
        product.wait_for("camera.offline", 2)
        rtsp.start()
        product.wait_for("camera.online", 2)
        time.sleep(1.5)
        assert product.stop(signal.SIGINT) == 0
    assert [(e["type"], e.get("reason")) for e in product.events if "visit" in e] == [
        ("plate.seen", None),
        ("plate.gone", "stopped"),
    ]


def test_visits_are_closed_when_a_camera_stays_lost(rtsp, parked, monkeypatch):
    monkeypatch.setattr(capture, "GIVE_UP_SECONDS", 1)
    with streamer.watch(rtsp.publish(parked), engine="cpu") as run:
        next_of(run, "plate.seen")
        rtsp.kill()
        assert next_of(run, "plate.gone").reason == "camera_lost"


def test_dead_cameras_slow_no_other_and_join_when_they_can(rtsp, one_car, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        urls = {
            "good": rtsp.publish(one_car),
            "late": rtsp.url("late"),
            "refusing": f"rtsp://127.0.0.1:{rig.free_port()}/cam",
            "silent": f"rtsp://127.0.0.1:{silent.getsockname()[1]}/cam",
        }
        (tmp_path / "cameras.toml").write_text("".join(f'[[camera]]\nname="{n}"\nurl="{u}"\n' for n, u in urls.items()))
        with Product("--config", tmp_path / "cameras.toml") as product:
            assert "404" in product.wait_for("camera.offline", camera="late")["reason"]
            assert "refused" in product.wait_for("camera.offline", camera="refusing")["reason"]
            rtsp.publish(one_car, "late")
            assert "no answer" in product.wait_for("camera.offline", camera="silent")["reason"]
            product.wait_for("plate.seen", camera="late")
            product.wait_for("plate.gone", 2, camera="good")
            assert product.stop() == 0  # while one is connecting and one is backing off
    assert sum("refusing" in line for line in product.log) == 1


def test_stopping_while_hung_and_watched_leaves_a_recording_that_plays(rtsp, parked, tmp_path):
    port = rig.free_port()
    with Product(rtsp.publish(parked), "--save", tmp_path / "out.mp4", "--port", port, view=True) as product:
        product.wait_for("plate.seen")
        with httpx.stream("GET", f"http://127.0.0.1:{port}/cameras/127.0.0.1/live.mjpg", timeout=60) as viewer:
            chunks = viewer.iter_raw()
            next(chunks)
            rtsp.freeze()
            assert product.stop() == 0
    assert product.events[-1]["reason"] == "stopped"
    with av.open(tmp_path / "out.mp4") as recording:
        assert len(list(recording.decode(video=0))) >= 2


@pytest.mark.parametrize("typed", [str, lambda password: quote(password, safe="")])
def test_a_password_with_marks_connects_raw_or_encoded(typed, parked, tmp_path):
    password = PASSWORD.replace(":", "")  # which this server refuses in any form
    with RtspServer(tmp_path, login=("admin", password)) as server:
        server.publish(parked)
        with streamer.watch(server.url(login=f"admin:{typed(password)}"), engine="cpu") as run:
            for event in run:
                assert "login" not in (event.reason or "")
                if event.type == "plate.seen":
                    break
    assert (event.type, event.camera) == ("plate.seen", "127.0.0.1")


@pytest.mark.parametrize("typed", [PASSWORD, quote(PASSWORD, safe="")])
def test_a_password_with_a_colon_reaches_the_camera_whole(typed):
    class Camera(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            right = self.headers["Authorization"] == "Basic " + b64encode(f"admin:{PASSWORD}".encode()).decode()
            self.send_response(404 if right else 401)
            self.send_header("WWW-Authenticate", 'Basic realm="camera"')
            self.end_headers()

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Camera) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with streamer.watch(f"http://admin:{typed}@127.0.0.1:{server.server_port}/", engine="cpu") as run:
            assert "404" in next(run).reason
        server.shutdown()


def test_a_failed_login_is_not_repeated_soon():
    requests = []

    class Refusing(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(401)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with streamer.watch(f"http://admin:wrong@127.0.0.1:{server.server_port}/", engine="cpu") as run:
            assert "login failed" in next(run).reason
            tried = len(requests)
            time.sleep(1.5)  # any other fault is retried twice in this time
        server.shutdown()
    assert len(requests) == tried


def test_a_password_is_in_no_output(parked, tmp_path):
    port = rig.free_port()
    with RtspServer(tmp_path, login=("admin", "other")) as server:
        server.publish(parked)
        urls = [
            server.url(login=f"admin:{PASSWORD}"),
            server.url("wrong?user=admin&password=zqxw"),
            f"rtsp://admin:{PASSWORD}@127.0.0.1:{rig.free_port()}/cam",
        ]
        with Product(*urls, "--port", port, "--data-dir", tmp_path / "data", view=True) as product:
            product.wait_for("camera.offline", 3)
            paths = ("", "api/cameras", "api/events", "metrics", "healthz")
            outputs = [httpx.get(f"http://127.0.0.1:{port}/{path}", timeout=60).text for path in paths]
            product.stop()
        mistyped = urls[0].replace("rtsp", "rtps")
        for arguments in (
            ["doctor", urls[0]],
            ["run", mistyped],
            ["detect", urls[0]],
            [urls[0]],
            ["run", "--port", urls[0]],
        ):
            result = rig.run_cli(*arguments)
            assert result.returncode
            outputs += [result.stdout, result.stderr]
    outputs += [path.read_bytes().decode("latin-1") for path in (tmp_path / "data").rglob("*") if path.is_file()]
    assert "login failed (401)" in "".join(product.log)
    assert not [
        text
        for text in [*outputs, *product.log, str(product.events)]
        if "zq@" in text or "zqxw" in text or "?xw" in text
    ]


def test_udp_is_used_when_tcp_is_refused(parked, tmp_path):
    with RtspServer(tmp_path, transports=("udp",)) as server, Product(server.publish(parked)) as product:
        product.wait_for("plate.seen")
    assert sum("UDP" in line for line in product.log) == 1


def test_nothing_is_analysed_before_the_first_h265_keyframe(rtsp, parked, tmp_path):
    options = ["-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "keyint=40:bframes=0:log-level=none"]
    url = rtsp.publish(ffmpeg("-stream_loop", 1, "-i", parked, *options, tmp_path / "h265.mp4"))
    time.sleep(1.5)
    with streamer.watch(url, engine="cpu", every_frame=True) as run:
        assert next_of(run, "frame").plates  # a grey frame would have none


def test_a_dozing_camera_wakes_for_a_fast_car(rtsp, tmp_path):
    options = {"g": "10", "bf": "0", "sc_threshold": "0"}
    write_clip(tmp_path / "clip.mp4", pictures(nobody(72) + drive(6, 14, 6) + nobody(12)), 10, options=options)
    with streamer.watch(rtsp.publish(tmp_path / "clip.mp4"), engine="cpu") as run:
        assert next_of(run, "plate.gone").reason == "left"


def test_mjpeg_over_http_is_timed_by_arrival(one_car):
    jpegs = [cv2.imencode(".jpg", picture)[1].tobytes() for picture in pictures(drive(10, 14, 6) + nobody(40))]

    class Camera(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                for jpeg in jpegs[-1:] * 10 + jpegs:
                    self.wfile.write(
                        b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
                    )
                    time.sleep(0.2)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Camera) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with streamer.watch(f"http://127.0.0.1:{server.server_port}/video", engine="cpu") as run:
            assert next_of(run, "plate.gone").duration > 1  # FFmpeg assumes 25 frames a second, which gives 0.4 s
        server.shutdown()


def test_a_usb_camera_is_asked_for_mjpeg_and_found_again_when_renumbered(one_car, tmp_path, monkeypatch):
    """A clip stands in for the device."""
    from streamer.config import CameraSettings
    from streamer.source import Source

    opened, real_open, link = [], av.open, tmp_path / "usb-Maker_Cam-video-index0"
    link.symlink_to("video0")

    def open_device(address, mode, *, format, container_options=None, **_):
        opened.append((address.rsplit("/", 1)[1], format, (container_options or {}).get("input_format")))
        link.unlink()
        link.symlink_to("video2")
        return real_open(one_car)

    monkeypatch.setattr(av, "open", open_device)
    with streamer.watch(camera=[CameraSettings(url=Source("device", link))], engine="cpu") as run:
        next_of(run, "camera.online")
    assert opened[:2] == [("video0", "v4l2", "mjpeg"), ("video2", "v4l2", "mjpeg")]


def test_a_missing_device_is_reported_and_retried():
    with streamer.watch(987, engine="cpu") as run:
        assert next(run).reason == "no such device"


def test_doctor_reports_what_a_camera_sends(rtsp, one_car):
    url = rtsp.publish(one_car)
    result = rig.wait_until(lambda: (result := rig.run_cli("doctor", url)).returncode == 0 and result)
    assert "engine cpu: works" in result.stdout
    assert "h264, 768x432, " in result.stdout
    assert "a keyframe every" in result.stdout
    assert "10.0 frames a second" in rig.run_cli("doctor", one_car).stdout


def test_the_toll_clip_gives_three_visits_over_rtsp(rtsp, plate_data):
    with Product(rtsp.publish(plate_data / "video" / "toll_gate_vfr.mp4")) as product:
        rig.wait_until(lambda: len(in_the_toll_lane(of_type(product.events, "plate.seen"))) >= 5, 120)
    _, second, _, _, fifth, *_ = in_the_toll_lane(of_type(product.events, "plate.seen"))
    assert fifth["stream_time"] - second["stream_time"] == pytest.approx(18.7, abs=1.5)  # one loop later
    assert len(of_type(product.events, "plate.gone")) >= 3
