import json
from random import Random

import cv2
import numpy as np
import pytest

import engines
from engines import InputError
from engines.boxes import iou
from engines.saliency.calibration.calibrate import calibrate_file
from engines.saliency.calibration.lessons import ious, lesson_from
from engines.saliency.calibration.regressors import examples, fitted_regressor
from engines.saliency.calibration.weights import fitted_weights
from engines.saliency.model import read_model
from engines.saliency.presets import DEFAULT
from engines.saliency.svm import Svm
from engines.saliency.tightening import tightened
from engines.training.photo import Photo
from tests import rig
from tests.saliency.scenes import scene


def photos_in(folder, seeds, change=np.asarray):
    photos = []
    for seed in seeds:
        pixels, box = scene(seed)
        cv2.imwrite(str(folder / f"{seed}.png"), change(pixels))
        photos.append(Photo(folder / f"{seed}.png", (box,)))
    return photos


def write_coco(folder, split, seeds):
    images, annotations = [], []
    for index, photo in enumerate(photos_in(folder, seeds)):
        x1, y1, x2, y2 = photo.boxes[0]
        images.append({"id": index, "file_name": photo.path.name, "width": 448, "height": 320})
        annotations.append({"id": index, "image_id": index, "category_id": 1, "bbox": [x1, y1, x2 - x1, y2 - y1]})
    coco = {"images": images, "annotations": annotations, "categories": [{"id": 1, "name": "plate"}]}
    (folder / f"{split}.json").write_text(json.dumps(coco))


def test_calibrate_writes_a_file_that_both_presets_load(tmp_path):
    write_coco(tmp_path, "train", range(22))
    write_coco(tmp_path, "val", range(30, 34))
    done = rig.run_cli("calibrate", tmp_path, "--out", tmp_path / "gate.model")
    assert done.returncode == 0, done.stderr
    [summary] = rig.json_lines(done.stdout)
    assert summary["pictures"] == {"train": 22, "val": 4}
    model = read_model(tmp_path / "gate.model")
    assert model.weights[0] == pytest.approx(summary["weights"]["day"], abs=1e-3) != read_model().weights[0]
    pixels, box = scene(99)
    [plate] = engines.load("saliency", saliency_model=tmp_path / "gate.model").detect(pixels)
    assert iou(plate.box, box) > 0.6
    assert engines.load("saliency", saliency_model=tmp_path / "gate.model", saliency_preset="paper").name == "saliency"


@pytest.mark.parametrize(("out", "message"), [("model.npz", "takes 20 plates"), ("nowhere/model.npz", "folder that")])
def test_calibrate_refuses_before_it_works(tmp_path, out, message):
    write_coco(tmp_path, "train", range(3))
    write_coco(tmp_path, "val", [4])
    with pytest.raises(InputError, match=message):
        calibrate_file(tmp_path, tmp_path / out, None, lambda done, remark: pytest.fail("it began"))


def test_colour_gets_no_weight_from_grey_nights(tmp_path):
    nights = photos_in(tmp_path, range(10), lambda pixels: cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY))
    day, night = fitted_weights(nights + photos_in(tmp_path, range(10, 20)))
    assert night[1] == 0 < day[1]
    assert (sum(day), sum(night)) == pytest.approx((1, 1))


def test_a_fitted_regressor_tightens_unseen_boxes(tmp_path):
    photos = photos_in(tmp_path, range(9))
    unseen, *lessons = (lesson_from(photo, DEFAULT, read_model().weights, Random(0)) for photo in photos)
    descriptions, targets = examples(lessons * 3, [])
    regressor = fitted_regressor(np.tile(descriptions, (8, 1)), np.tile(targets, (8, 1)))
    plate = unseen.plates / unseen.scale
    loose = plate + np.array([0.2, -0.3, 0.2, 0.1]) * np.tile(plate[0, 2:] - plate[0, :2], 2)
    assert ious(tightened(unseen.levels(), loose, [regressor])[0], plate).item() > ious(loose, plate).item() + 0.1


def test_plain_arrays_decide_as_scikit_learn_does():
    from sklearn.svm import SVC

    points = np.random.default_rng(0).normal(size=(60, 3))
    machine = SVC(gamma=1).fit(points, points[:, 0] * points[:, 1] > 0)
    svm = Svm(None, None, machine.support_vectors_, machine.dual_coef_[0], machine.intercept_, None)
    assert svm.decision(points + 0.1) == pytest.approx(machine.decision_function(points + 0.1))


def test_the_table_of_ious_agrees_with_single_ones():
    corners = np.random.default_rng(0).uniform(0, 20, (12, 2))
    boxes = np.hstack([corners, corners + corners[::-1] + 1])
    assert ious(boxes, boxes[:5]) == pytest.approx(np.array([[iou(a, b) for b in boxes[:5]] for a in boxes]))
