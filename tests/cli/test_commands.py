import json
import os
import pty
import shutil
import subprocess
import sys

import cv2
import numpy as np
import pytest
from PIL import Image

import engines
from engines.boxes import iou
from tests import rig
from tests.clips import GATE, Product

TRUTH = json.loads((rig.SAMPLES / "truth.json").read_text())["pictures"]
DAY = rig.SAMPLES / "gate-day.jpg"


def assert_finds(plates, name):
    assert len(plates) == len(TRUTH[name])
    assert all(max(iou(plate["box"], box) for plate in plates) > 0.6 for box in TRUTH[name])


def test_detect_finds_the_samples_plates_and_saves_copies(tmp_path):
    result = rig.run_cli("detect", rig.SAMPLES, "--save", tmp_path)
    lines = {os.path.basename(line["file"]): line["plates"] for line in rig.json_lines(result.stdout)}
    assert result.returncode == 0
    assert set(lines) == set(TRUTH) == {path.name for path in tmp_path.glob("*.jpg")}
    for name, plates in lines.items():
        assert_finds(plates, name)


@pytest.mark.parametrize(("engine", "wider"), [("cpu", False), ("saliency", True)])
def test_explain_shows_what_the_engine_sees(engine, wider, tmp_path):
    for folder, options in (("plain", []), ("explained", ["--explain"])):
        rig.run_cli("detect", DAY, "--engine", engine, "--save", tmp_path / folder, *options)
    plain, explained = (cv2.imread(str(tmp_path / folder / DAY.name)) for folder in ("plain", "explained"))
    assert not np.array_equal(plain, explained)
    assert (explained.shape[1] > plain.shape[1]) == wider


def test_detect_turns_a_photo_upright_and_goes_on_past_a_bad_one(tmp_path):
    (tmp_path / "a.jpg").write_text("not a picture")
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.open(DAY).rotate(90, expand=True).save(tmp_path / "B.JPG", exif=exif, quality=95)
    result = rig.run_cli("detect", tmp_path)
    [line] = rig.json_lines(result.stdout)
    assert_finds(line["plates"], DAY.name)
    assert result.returncode == 1
    assert "a.jpg: not a picture" in result.stderr


def test_save_never_overwrites_the_pictures(tmp_path):
    shutil.copy(DAY, tmp_path)
    assert "would overwrite" in rig.run_cli("detect", tmp_path, "--save", tmp_path).stderr
    assert (tmp_path / DAY.name).read_bytes() == DAY.read_bytes()


@pytest.mark.parametrize("layout", [cv2.COLOR_BGR2GRAY, cv2.COLOR_BGR2BGRA])
def test_python_takes_grey_and_bgra(layout):
    with engines.load("cpu") as detector:
        plates = detector.detect(cv2.cvtColor(cv2.imread(str(DAY)), layout))
        assert detector.detect(np.zeros((1, 1, 3), np.uint8)) == []
        with pytest.raises(engines.InputError, match="NumPy array"):
            detector.detect(None)
    assert_finds([{"box": plate.box} for plate in plates], DAY.name)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "no source"),
        (["run", "rtsp://"], "no valid host"),
        (["run", "rtsp://camera:port/x"], "no valid host"),
        (["run", "ftp://camera/x"], "must start with rtsp://"),
        (["run", GATE, "--engine", "gpu"], "unknown engine"),
        (["run", GATE, "--threads", "0"], "threads"),
        (["run", GATE, "--config", "missing.toml"], "missing.toml"),
        (["run", GATE, "--model", "nowhere"], "not a model folder"),
        (["run", GATE, GATE, "--save", "out.mp4"], "one camera"),
        (["run", "--colour"], "--colour"),
        (["detect", "missing.jpg"], "no such file"),
        (["detect", DAY, "--confidence", "2"], "from 0 to 1"),
    ],
)
def test_bad_input_is_one_line(arguments, cause, tmp_path):
    result = rig.run_cli(*arguments, cwd=tmp_path)
    [line] = result.stderr.splitlines()
    assert result.returncode
    assert cause in line


def test_a_replay_prints_the_command_that_lists_its_events(one_car, tmp_path):
    result = rig.run_cli("run", one_car, "--port", 0, cwd=tmp_path)
    assert "live view: http://127.0.0.1:" in result.stderr
    listed = rig.run_cli(*result.stderr.rsplit("plate-streamer events", 1)[1].join(["events", ""]).split())
    assert listed.stdout == result.stdout != ""


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    command = [*rig.COMMAND, "run", GATE, "--no-view"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}):
        os.close(theirs)
        shown = b""
        with pytest.raises(OSError, match="Input/output"):  # how a terminal ends
            while True:
                shown += os.read(ours, 4096)
    assert b"watching" in shown
    assert b"%" in shown


def test_a_closed_pipe_ends_the_run_quietly(one_car):
    command = [*rig.COMMAND, "run", one_car, "--loop", "--no-view", "--every-frame"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(60) == 0
        assert b"Error" not in process.stderr.read()


def test_a_stalled_reader_stalls_no_camera(one_car, tmp_path):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with pytest.raises(BlockingIOError):
        while True:
            os.write(writer, b"x" * 4096)
    os.set_blocking(writer, True)
    with subprocess.Popen(
        [*rig.COMMAND, "run", one_car, "--loop", "--no-view", "--data-dir", tmp_path], stdout=writer
    ) as process:
        try:
            rig.wait_until(lambda: len(list(tmp_path.glob("crops/*/*seen*"))) >= 2)
        finally:
            process.terminate()
        assert process.wait(20) == 0
    os.close(reader)
    os.close(writer)


def test_a_second_run_says_why_it_cannot_share_and_replays_never_clash(one_car, tmp_path):
    port = rig.free_port()
    with Product(one_car, "--loop", "--port", port, view=True) as first:
        first.wait_for("plate.seen")
        same_port = rig.run_cli("run", one_car, "--port", port)
        same_folder = rig.run_cli(
            "run", one_car, "--no-view", "--data-dir", tmp_path / "user-data/plate-streamer/replay"
        )
        beside = rig.run_cli("run", one_car, "--no-view")
    assert (same_port.returncode, same_folder.returncode, beside.returncode) == (1, 1, 0)
    assert str(port) in same_port.stderr
    assert "another" in same_folder.stderr
    assert len(beside.stdout.splitlines()) == 2


def test_the_sample_consumer_prints_each_visit():
    result = subprocess.run(
        [sys.executable, rig.SAMPLES / "consumer.py", GATE], capture_output=True, text=True, check=True
    )
    crops = [line.rsplit("see ", 1)[1] for line in result.stdout.splitlines()]
    assert len(crops) == 3
    assert all(map(os.path.isfile, crops))
