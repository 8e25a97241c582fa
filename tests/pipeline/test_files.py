"""Video as it really comes."""

import functools
import http.server
import threading
from datetime import UTC, datetime

import pytest

from engines.boxes import iou, scaled
from tests import rig
from tests.clips import SIZE, events_of, ffmpeg, of_type

FAST = ["-preset", "ultrafast", "-crf", "18"]
KINDS = {
    "full-range.mp4": ["-pix_fmt", "yuvj420p", *FAST],
    "422.mp4": ["-pix_fmt", "yuv422p", *FAST],
    "10-bit.mp4": ["-pix_fmt", "yuv420p10le", *FAST],
    "grey.mkv": ["-pix_fmt", "gray", "-c:v", "ffv1"],
    "odd.avi": ["-vf", "scale=767:431", "-c:v", "mjpeg", "-q:v", "3"],
    "audio.mkv": ["-f", "lavfi", "-i", "sine=d=9", "-map", "1", "-map", "0", "-c:v", "copy"],
    "uneven.mp4": ["-vf", "select='not(eq(mod(n,5),1))'", "-fps_mode", "vfr", *FAST],
    "raw.h264": ["-c", "copy"],
    "h265.mp4": ["-c:v", "libx265", "-x265-params", "log-level=none", *FAST],
    "jump.ts": ["-vf", "setpts='PTS+gte(N,15)*7200/TB'", "-fps_mode", "passthrough", *FAST],
    "a: 100% & b.mp4": ["-c", "copy"],
}


def assert_the_plain_visit(events, one_car):
    seen, gone = events
    plain = events_of(one_car)[1]
    assert (seen.type, gone.type) == ("plate.seen", "plate.gone")
    assert iou(scaled(gone.last_box, gone.frame_size, SIZE), plain.last_box) > 0.5
    assert gone.duration == pytest.approx(plain.duration, abs=0.7)
    assert 0 <= (datetime.now(UTC) - seen.time).total_seconds() < 120


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_gives_the_plain_clips_visit(name, one_car, tmp_path):
    assert_the_plain_visit(events_of(ffmpeg("-i", one_car, *KINDS[name], tmp_path / name)), one_car)


@pytest.mark.parametrize(("turn", "tag"), [("transpose=1", 90), ("hflip,vflip", 180), ("transpose=2", 270)])
def test_a_phone_clip_is_seen_upright(turn, tag, one_car, tmp_path):
    turned = ffmpeg("-i", one_car, "-vf", turn, *FAST, tmp_path / "turned.mp4")
    events = events_of(ffmpeg("-i", turned, "-c", "copy", "-metadata:s:v", f"rotate={tag}", tmp_path / "phone.mp4"))
    assert events[0].frame_size == SIZE
    assert_the_plain_visit(events, one_car)


def test_a_visit_goes_on_through_a_new_size_and_a_restarted_clock(one_car, tmp_path):
    first = ffmpeg("-i", one_car, "-t", 1.3, *FAST, tmp_path / "a.ts")
    second = ffmpeg("-i", one_car, "-ss", 1.3, "-vf", "scale=1152:648", *FAST, tmp_path / "b.ts")
    (tmp_path / "both.ts").write_bytes(first.read_bytes() + second.read_bytes())
    events = events_of(
        camera=[{"url": tmp_path / "both.ts", "zones": {"road": [[0, 0.2], [0.8, 0.2], [0.8, 1], [0, 1]]}}]
    )
    assert [event.frame_size for event in events] == [SIZE, (1152, 648)]
    assert_the_plain_visit(events, one_car)


def test_a_recording_on_a_web_server_is_played_once_and_whole(one_car, tmp_path):
    ffmpeg("-i", one_car, "-c", "copy", "-movflags", "faststart", tmp_path / "clip.mp4")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        events = events_of(f"http://127.0.0.1:{server.server_port}/clip.mp4")
        server.shutdown()
    assert_the_plain_visit(events, one_car)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("missing.mp4", lambda path: None, "no such file"),
        ("empty.mp4", lambda path: path.touch(), "empty"),
        ("folder", lambda path: path.mkdir(), "folder"),
        ("words.mp4", lambda path: path.write_text("words " * 500), "not a video"),
        ("notes.txt", lambda path: path.write_text("words\n" * 500), "video"),
        ("car.jpg", lambda path: path.write_bytes(b"x"), "detect"),
        ("sound.wav", lambda path: ffmpeg("-f", "lavfi", "-i", "sine=d=1", path), "no video"),
        ("huge.avi", lambda path: ffmpeg("-f", "lavfi", "-i", "color=s=9000x5000:d=0.04", "-c:v", "mjpeg", path), "8K"),
    ],
)
def test_a_bad_file_is_one_line_naming_the_cause(name, make, cause, tmp_path):
    make(tmp_path / name)
    result = rig.run_cli("run", tmp_path / name, "--no-view")
    [line] = [line for line in result.stderr.splitlines() if not line.startswith("engine: ")]
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in line.partition(name)[2]


@pytest.mark.parametrize("name", ["cut.mp4", "cut.mkv"])
def test_a_truncated_file_gives_its_events_and_then_says_so(name, one_car, tmp_path):
    path = ffmpeg("-i", one_car, "-c", "copy", "-movflags", "faststart", tmp_path / name)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    result = rig.run_cli("run", path, "--no-view")
    assert len(of_type(rig.json_lines(result.stdout), "plate.gone")) == 1
    assert result.returncode == 1
    assert "cut short" in result.stderr.splitlines()[-1]
