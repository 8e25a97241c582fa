"""What users stored with earlier releases still opens whole."""

import hashlib
import json
import shutil
import tarfile
from pathlib import Path

import numpy as np

import engines
from engines.aumf.model import DESCRIPTION, SHIPPED, WEIGHTS, Model
from engines.picture import read_picture
from tests.rig import json_lines, run_cli

# Release 0.1.0 ran the sample clip twice, with the consumer `billing` reading in between.
QUEUE_1 = Path(__file__).parent / "queue-1.tar.xz"


def test_a_queue_of_format_1_keeps_its_events_pictures_and_readers(tmp_path):
    with tarfile.open(QUEUE_1) as archive:
        archive.extractall(tmp_path, filter="data")
    data, stored = tmp_path / "data", json_lines((tmp_path / "events.jsonl").read_text())
    events = json_lines(run_cli("events", "--data-dir", data).stdout)
    assert [{name: event[name] for name in old} for event, old in zip(events, stored, strict=True)] == stored
    assert all(read_picture(data / event["crop"]).size for event in events)
    assert json_lines(run_cli("events", "--data-dir", data, "--consumer", "billing").stdout) == events[6:]


def test_the_weights_have_the_names_and_shapes_of_model_format_1():
    """Other tests load the shipped weights, so whatever shares their layout loads too."""
    with np.load(SHIPPED / WEIGHTS) as arrays:
        layout = sorted((name, arrays[name].shape) for name in arrays)
    assert hashlib.sha256(repr(layout).encode()).hexdigest()[:16] == "8a5440daf9be601d"


def test_a_model_of_format_1_runs_with_its_own_calibration_and_no_weight_on_detail(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    (folder / DESCRIPTION).write_text(json.dumps({"format": 1, "preset": "compact", "calibration": [0.8, 0.5, -1.6]}))
    assert Model.open(folder).calibration == (0.8, 0.5, -1.6, 0)
    with engines.load("cpu", model=folder) as detector:
        assert len(detector.detect(read_picture(Path(__file__).parents[2] / "samples/two-cars.jpg"))) == 2
