import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

import engines
from engines import InputError, Look
from engines.boxes import extent, iou
from engines.engine import EngineOptions
from engines.picture import ArrayPicture, read_picture
from engines.saliency.daylight import night_score
from engines.saliency.descriptor import describe
from engines.saliency.engine import SaliencyEngine
from engines.saliency.model import SHIPPED
from engines.saliency.svm import describe_crops
from engines.saliency.tightening import moved, moves_between
from engines.training.labels import read_labels
from engines.training.metrics import BoxScore
from tests import rig
from tests.saliency.scenes import scene

PIXELS, PLATE = scene(0)
GREY = cv2.cvtColor(PIXELS, cv2.COLOR_BGR2GRAY)


@pytest.fixture(scope="module")
def detector():
    with engines.load("saliency") as detector:
        yield detector


def analysed(pixels, look, preset="default"):
    engine = SaliencyEngine(EngineOptions(saliency_preset=preset))
    return engine, engine.infer([engine.prepare(ArrayPicture(pixels), look)])[0]


@pytest.mark.parametrize("pixels", [PIXELS, GREY, PIXELS // 5], ids=["day", "grey", "dark"])
def test_finds_the_plate_and_nothing_else(detector, pixels):
    [plate] = detector.detect(pixels)
    assert iou(plate.box, PLATE) > 0.6
    assert {type(edge) for edge in plate.box} == {int} and type(plate.confidence) is float


def test_a_region_gives_boxes_in_pixels_of_the_whole_picture(detector):
    twice = np.hstack([PIXELS, PIXELS])
    [plate] = detector.detect(twice, Look(region=(448, 0, 896, 320)))
    assert iou(plate.box, np.add(PLATE, (448, 0, 448, 0))) > 0.6


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (3000, 2), (240, 320)])
@pytest.mark.parametrize("level", [0, 200])
def test_blank_pictures_of_any_shape_have_no_plate(preset, shape, level):
    engine, result = analysed(np.full(shape, level, np.uint8), Look(size=320), preset)
    assert all(plate.confidence < 0.5 for plate in engine.decode(result))
    assert 0 <= engine.heat(result).min() <= engine.heat(result).max() <= 1
    assert engine.explain(result).dtype == np.uint8


def test_threads_get_the_answers_of_one(detector):
    pictures = [scene(seed)[0] for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(detector.detect, pictures)) == [detector.detect(pixels) for pixels in pictures]


def test_the_caller_or_else_the_picture_decides_the_light():
    (engine, by_itself), (_, day), (_, night) = (analysed(PIXELS, Look(night=given)) for given in (None, False, True))
    assert np.array_equal(engine.heat(by_itself), engine.heat(day))
    assert not np.allclose(engine.heat(day), engine.heat(night))
    assert analysed(GREY, Look())[1].seen.night


def test_night_is_dark_or_colourless():
    tinted = cv2.add(cv2.cvtColor(GREY, cv2.COLOR_GRAY2BGR), (20, 0, 20, 0))
    assert [night_score(ArrayPicture(pixels)) for pixels in (PIXELS, GREY, tinted, PIXELS // 6)] == [0, 1, 1, 1]
    dusk = [night_score(ArrayPicture(cv2.convertScaleAbs(PIXELS, alpha=gain))) for gain in np.linspace(1, 0.2, 20)]
    assert dusk == sorted(dusk) and sum(0 < score < 1 for score in dusk) > 5


def test_the_panel_has_six_different_tiles():
    engine, result = analysed(PIXELS, Look())
    tiles = [tile for row in np.vsplit(engine.explain(result), 2) for tile in np.hsplit(row, 3)]
    assert len({tile[30:].tobytes() for tile in tiles}) == 6


def test_a_move_lands_on_its_plate():
    random = np.random.default_rng(0)
    boxes, plates = (np.array([10, 10, 60, 40]) + random.uniform(-5, 5, (50, 4)) for _ in range(2))
    assert moved(boxes, moves_between(boxes, plates)) == pytest.approx(plates)


def test_a_crop_is_described_without_regard_to_its_neighbours():
    crops = np.random.default_rng(0).integers(0, 256, (3, 32, 48), np.uint8)
    assert np.array_equal(describe(crops, 2)[1:2], describe(crops[1:2], 2))


def test_an_unknown_preset_is_refused():
    with pytest.raises(InputError, match="'fast': use default or paper"):
        engines.load("saliency", saliency_preset="fast")


def test_detection_needs_no_neural_runtime_and_no_scikit_learn():
    code = (
        "import sys; sys.modules.update(openvino=None, torch=None, sklearn=None, tensorrt=None, PIL=None)\n"
        "import engines; from tests.saliency.scenes import scene\n"
        "detector = engines.load(); print(detector.name, len(detector.detect(scene(0)[0])))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=SHIPPED.parents[2])
    assert done.stdout == "saliency 1\n", done.stderr


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_each_shipped_svm_tells_a_plate_from_the_road(preset):
    engine = SaliencyEngine(EngineOptions(saliency_preset=preset))
    [plate] = json.loads((rig.SAMPLES / "truth.json").read_text())["pictures"]["gate-day.jpg"]
    picture = ArrayPicture(read_picture(rig.SAMPLES / "gate-day.jpg"))
    svm, crops = engine.model.svms[preset], describe_crops(picture, [tuple(plate), (300, 640, 400, 670)], engine.preset)
    on_plate, on_road = svm.decision(svm.coordinates(crops))
    assert on_plate > 0 > on_road


def test_the_shipped_file_is_small():
    assert SHIPPED.stat().st_size < 1_000_000


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": np.array(2)}, "format 2, but this version reads 1"),
        ({"weights": np.ones((2, 2))}, "damaged"),
        ({"weights": np.full((2, 3), np.nan)}, "damaged"),
        ({"weights": np.array([{}])}, "damaged"),  # a pickle
        ({"default.vectors": np.ones((3, 3))}, "damaged"),
        ({"padding": np.zeros(65 * 2**20, np.uint8)}, "over 64 MB"),
    ],
)
def test_a_bad_model_is_refused_at_the_start(tmp_path, changes, message):
    with np.load(SHIPPED) as arrays:
        np.savez(tmp_path / "model.npz", **{**arrays, **changes})
    with pytest.raises(InputError, match=message):
        engines.load("saliency", saliency_model=tmp_path / "model.npz")


@pytest.mark.parametrize(("content", "message"), [(None, "No such file"), (b"", "not a file"), (b"PK\3\4", "damaged")])
def test_a_file_that_is_no_model_is_refused(tmp_path, content, message):
    if content is not None:
        (tmp_path / "model").write_bytes(content)
    with pytest.raises(InputError, match=message):
        engines.load("saliency", saliency_model=tmp_path / "model")


@pytest.mark.parametrize(("flag", "least"), [(cv2.COLOR_BGR2BGRA, 0.75), (cv2.COLOR_BGR2GRAY, 0.70)], ids=["", "grey"])
def test_accuracy_on_real_pictures(detector, plate_data, flag, least):
    score = BoxScore()
    for photo in read_labels(plate_data / "plates", "val"):
        if photo.boxes and min(extent(box)[0] for box in photo.boxes) >= 50:
            score.add(detector.detect(cv2.cvtColor(read_picture(photo.path), flag)), photo.boxes)
    assert score.figures(0.5)["f"] >= least
