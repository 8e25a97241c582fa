import signal
import subprocess
import sys
import threading
from dataclasses import replace

import av
import pytest

from engines.errors import InputError
from engines.picture import ArrayPicture
from streamer.pipeline.monitor import Mark
from streamer.view.overlay import CONFIRMED
from streamer.view.recording import WAITING_FRAMES, Recording
from tests import rig
from tests.view.scripted import flat, shot_of

ENDLESS = """
import itertools, pathlib, resource, sys
import numpy as np
from engines.errors import InputError
from streamer.view.recording import Recording
from tests.view.scripted import shot_of

resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
recording = Recording(pathlib.Path(sys.argv[1]), live=False)
for number in range(100):
    recording.add(shot_of(np.random.default_rng(number).integers(0, 256, (90, 160, 3), np.uint8), number / 10))
print("added", flush=True)
sys.stdin.read()
try:
    recording.close()
except InputError as error:
    sys.exit(str(error))
"""


@pytest.fixture(autouse=True)
def patient_close(monkeypatch):
    monkeypatch.setattr("streamer.view.recording.CLOSE_SECONDS", 60)


def played(path):
    with av.open(str(path)) as container:
        return [(frame.time, frame.to_ndarray(format="bgr24")) for frame in container.decode(video=0)]


def record(path, shots):
    recording = Recording(path, live=False)
    for shot in shots:
        recording.add(shot)
    recording.close()
    return played(path)


def record_in_child(path, largest_file):
    command = [sys.executable, "-c", ENDLESS, str(path), str(largest_file)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, cwd=rig.ROOT, text=True, **pipes)


def test_every_frame_keeps_its_own_time(tmp_path):
    times = [0, 0.04, 0.08, 0.5, 0.5, 0.533, 7.0, *(7.1 + step / 30 for step in range(40))]
    frames = record(tmp_path / "a:b é.MP4", [shot_of(flat(5 * n), 100 + time) for n, time in enumerate(times)])
    assert [time for time, _ in frames] == pytest.approx(times, abs=0.001)
    assert [pixels.mean() for _, pixels in frames] == pytest.approx([5 * n for n in range(len(times))], abs=4)


def test_an_outage_of_days_is_shortened_to_an_hour(tmp_path):
    frames = record(tmp_path / "out.mp4", [shot_of(flat(0), time) for time in (0, 1, 200_000, 200_001)])
    assert [time for time, _ in frames] == [0, 1, 3601, 3602]


def test_boxes_are_recorded_in_their_colour(tmp_path):
    shot = shot_of(flat(0, (1280, 720)), marks=[Mark((400, 300, 800, 400), 0.97, "5f0c2b")])
    [(_, pixels)] = record(tmp_path / "out.mp4", [shot])
    assert pixels[292, 410:480].mean(axis=0) == pytest.approx(CONFIRMED, abs=12)


def test_odd_and_changing_sizes_fit_the_first(tmp_path):
    sizes = [(161, 91), (320, 180), (45, 91), (1, 1)]
    frames = record(tmp_path / "out.mp4", [shot_of(flat(200, size), n) for n, size in enumerate(sizes)])
    assert [pixels.shape for _, pixels in frames] == [(90, 160, 3)] * 4
    assert [pixels[45, 2, 0] > 100 for _, pixels in frames] == [True, True, False, False]
    assert all(pixels[45, 80, 0] > 180 for _, pixels in frames)


def test_a_live_source_is_not_held_up_by_a_slow_encoder(tmp_path):
    may_go_on = threading.Event()

    class SlowPicture(ArrayPicture):
        def region(self, box, size):
            may_go_on.wait()
            return super().region(box, size)

    recording = Recording(tmp_path / "out.mp4", live=True)
    for number in range(50):
        recording.add(replace(shot_of(flat(0), number), picture=SlowPicture(flat(0))))
    may_go_on.set()
    recording.close()
    assert 50 - recording.dropped == len(played(tmp_path / "out.mp4")) <= WAITING_FRAMES + 1


def test_it_plays_after_a_crash(tmp_path):
    with record_in_child(tmp_path / "out.mp4", 2**30) as child:
        assert child.stdout.readline() == "added\n"
        child.send_signal(signal.SIGKILL)
    assert len(played(tmp_path / "out.mp4")) >= 85


def test_a_full_disk_is_reported_and_stalls_nothing(tmp_path):
    with record_in_child(tmp_path / "out.mp4", 100_000) as child:
        out, errors = child.communicate("")
    assert (out, child.returncode) == ("added\n", 1)
    assert errors == f"{tmp_path}/out.mp4: the recording stopped early: File too large\n"


@pytest.mark.parametrize(
    ("name", "message"), [("old.mp4", "already exists"), ("no/out.mp4", "No such file"), ("out.avi", r"end in \.mp4")]
)
def test_a_bad_path_is_refused_at_once(tmp_path, name, message):
    (tmp_path / "old.mp4").write_text("precious")
    with pytest.raises(InputError, match=message):
        Recording(tmp_path / name, live=True)
    assert (tmp_path / "old.mp4").read_text() == "precious"


def test_no_frames_leave_no_file(tmp_path):
    Recording(tmp_path / "out.mp4", live=True).close()
    assert not (tmp_path / "out.mp4").exists()
