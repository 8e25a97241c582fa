import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engines
from engines.boxes import Plate
from engines.errors import InputError
from engines.picture import read_picture
from engines.training.evaluation import Outcome, light_of, report
from engines.training.metrics import BoxScore, PixelScore, match
from engines.training.photo import Photo
from engines.training.sheet import LINE_HEIGHT, TILE, write_sheet
from engines.training.tables import tables
from tests import rig
from tests.training.command import run
from tests.training.drawn import coco, draw, write, yolo_folder

corners, sides = st.integers(0, 60), st.integers(1, 40)
boxes = st.lists(st.builds(lambda x, y, w, h: (x, y, x + w, y + h), corners, corners, sides, sides), max_size=6)


@given(boxes, boxes)
@settings(derandomize=True, max_examples=60, deadline=None)
def test_size_rows_share_out_every_plate_and_no_label_is_claimed_twice(found, truth):
    claims = [claim for claim in match(found, truth) if claim is not None]
    assert len(claims) == len(set(claims))
    narrow, wide = BoxScore(), BoxScore()
    narrow.add([Plate(box, 0.9) for box in found], truth, (0, 20))
    wide.add([Plate(box, 0.9) for box in found], truth, (20, np.inf))
    assert (narrow.labelled + wide.labelled, len(narrow.found + wide.found)) == (len(truth), len(found))


def outcome(path, truth, plates, light, subset):
    shown, pixels = [plate for plate in plates if plate.confidence >= 0.5], PixelScore()
    pixels.add([plate.box for plate in shown], truth, (100, 100))
    return Outcome(Photo(path, truth, subset=subset), truth, light, plates, shown, pixels)


@pytest.fixture
def outcomes(tmp_path):
    path = draw(tmp_path / "a.png", 0).path
    return [
        outcome(path, ((0, 0, 50, 10),), [Plate((0, 0, 40, 10), 0.9)], "day", "AC"),
        outcome(path, (), [Plate((0, 0, 30, 10), 0.8)], "day", "LE"),
        outcome(path, ((0, 0, 20, 10),), [Plate((0, 0, 20, 10), 0.3)], "night", "AC"),
    ]


def test_figures_match_those_worked_out_on_paper(outcomes):
    result = report(outcomes, 0.5)
    whole = result["all"]
    assert whole["boxes"] == pytest.approx(
        {"ap": (1 + 2 / 3) / 2, "precision": 0.5, "recall": 0.5, "f": 0.5, "iou": 0.8}
    )
    assert whole["pixels"] == pytest.approx(
        {"mean_iou": (0.4 + 29000 / 29600) / 2, "accuracy": 0.98, "precision": 4 / 7, "recall": 4 / 7, "f": 4 / 7}
    )
    assert (whole["plate_free"], whole["plate_free_with_box"]) == (1, 1)
    assert [(row["plates"], row["false_alarms"]) for row in result["size"].values()] == [(1, 0), (0, 1), (1, 0), (0, 0)]
    assert {name: row["boxes"]["recall"] for name, row in result["light"].items()} == {"day": 1, "night": 0}
    assert (result["subset"]["AC"]["boxes"]["precision"], result["subset"]["LE"]["boxes"]) == (1, None)
    text = tables({"data": "x", "split": "val", "engine": "cpu", "confidence": 0.5} | result)
    assert ["all", "2", "0.833", "0.500", "0.500", "0.500", "0.800", "1"] in [line.split() for line in text.split("\n")]


@pytest.mark.parametrize(("chosen", "rows"), [(slice(1), 0), (slice(2), 1), (slice(3), 2)])
def test_the_sheet_has_a_row_for_each_kind_of_mistake(outcomes, tmp_path, chosen, rows):
    write_sheet(outcomes[chosen], tmp_path / "sheet.png")
    assert read_picture(tmp_path / "sheet.png").shape[0] == 2 * LINE_HEIGHT + rows * (TILE[1] + LINE_HEIGHT)


@pytest.mark.parametrize(("colour", "light"), [((90, 90, 91), "mono"), ((20, 30, 50), "night"), ((90, 120, 99), "day")])
def test_light_is_judged_from_the_picture(colour, light):
    assert light_of(np.full((9, 9, 3), colour, np.uint8)) == light


def test_an_engine_scores_perfectly_against_its_own_boxes(tmp_path, capsys):
    with engines.load("cpu", confidence=0.05) as detector:
        paths = [draw(tmp_path / f"{seed}.png", seed).path for seed in range(6)]
        photos = [Photo(path, tuple(plate.box for plate in detector.detect(read_picture(path)))) for path in paths]
    assert any(photo.boxes for photo in photos)
    write(tmp_path / "labels.json", coco(photos))
    run("evaluate", tmp_path, "--engine", "cpu", "--confidence", 0.05, "--json")
    result = json.loads(capsys.readouterr().out)
    assert (result["split"], result["all"]["pictures"]) == ("all", 6)
    assert set(result["all"]["boxes"].values()) == set(result["all"]["pixels"].values()) == {1}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--split", "dev"], "unknown split"),
        (["--split", "train"], "no train pictures, only 2 in val"),
        (["--sheet", "sheet.pdf"], "must end in"),
        (["--confidence", "2"], "from 0 to 1"),
    ],
)
def test_bad_options_are_refused(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        run("evaluate", yolo_folder(tmp_path, val=2), *options)


WITHOUT_TORCH = """
import sys
sys.modules["torch"] = None
from engines.errors import InputError
from tests.training.command import run

data = sys.argv[1]
run("evaluate", data, "--engine", "cpu", "--sheet", data + "/sheet.jpg")
for command in (["train", data], ["export"]):
    try:
        run(*command, "--out", data + "/model")
    except InputError as error:
        print(error)
"""


def test_without_torch_evaluate_works_and_the_others_say_what_to_install(tmp_path):
    command = [sys.executable, "-c", WITHOUT_TORCH, yolo_folder(tmp_path, val=2)]
    printed = subprocess.run(command, cwd=rig.ROOT, capture_output=True, text=True, check=True).stdout
    assert "val: 2 pictures; engine cpu" in printed
    assert printed.count(' is not installed: run `pip install ".[train]"`') == 2
