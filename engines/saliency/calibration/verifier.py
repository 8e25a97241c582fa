"""Trains the SVM, and turns its decision values into confidences."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from scipy.linalg import eigh
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from engines.boxes import Box, Plate, clipped, distinct
from engines.errors import InputError
from engines.picture import Floats, Pixels, whole
from engines.saliency.calibration.lessons import Lesson, ious
from engines.saliency.descriptor import as_features
from engines.saliency.presets import DEFAULT, PAPER, Preset
from engines.saliency.search import in_picture
from engines.saliency.svm import Svm, describe_crops
from engines.saliency.tightening import Regressor, tightened
from engines.training.metrics import match

ON_PLATE, OFF_PLATE = 0.55, 0.3  # IoU; a box between the two teaches nothing
PAPER_EXAMPLES = 600  # of each class
FIRST_EXAMPLES, MOST_EXAMPLES = 3000, 9000  # of each class before mining, and of both after it
MOST_VIEWS = 8
WHITENING = 0.3  # strokes have little variance beside a car's outline, but say more
GAMMA, PENALTY = 0.9, 2.0
CHUNK = 2000


def finalists(lesson: Lesson, regressors: Sequence[Regressor]) -> tuple[list[Box], Floats]:
    boxes, fits = tightened(lesson.levels(), lesson.candidates / lesson.scale, regressors)
    return in_picture(boxes, lesson.size, whole(lesson.picture)), fits


def _described(lesson: Lesson, boxes: Floats, preset: Preset) -> Pixels:
    return describe_crops(lesson.picture, [clipped(box, lesson.picture.size) for box in boxes.tolist()], preset)


def _off_plates(lesson: Lesson, boxes: Floats) -> Floats:
    return boxes[ious(boxes, lesson.plates).max(axis=1, initial=0) < OFF_PLATE]


def paper_svm(lessons: Iterable[Lesson]) -> Svm:
    """600 plates against 600 other salient parts of the same pictures."""
    positives, negatives = [], []
    for lesson in lessons:
        positives.append(_described(lesson, lesson.plates[lesson.legible()], PAPER))
        negatives.append(_described(lesson, _off_plates(lesson, lesson.candidates), PAPER))
    return _trained(np.vstack(positives), np.vstack(negatives), dimensions=48, first=PAPER_EXAMPLES, mine=False)


def default_svm(lessons: Iterable[Lesson], regressors: Sequence[Regressor], plates: int) -> Svm:
    """On the very boxes that it will be asked about. Few plates are shown in more variations."""
    random, views = Random(0), min(MOST_VIEWS, 1 + FIRST_EXAMPLES // (2 * plates))
    positives, negatives = [], []
    for lesson in lessons:
        boxes = np.array(finalists(lesson, regressors)[0]).reshape(-1, 4)
        labelled, off = lesson.plates[lesson.legible()], _off_plates(lesson, boxes)
        on = boxes[ious(boxes, labelled).max(axis=1, initial=0) >= ON_PLATE]
        on = on if len(on) else labelled
        positives.append(_described(lesson, on, DEFAULT))
        negatives.append(_described(lesson, off, DEFAULT))
        for _ in range(views if len(on) else 0):
            view = replace(lesson, candidates=np.vstack([on, off[:2]])).varied(random)
            positives.append(_described(view, view.candidates[: len(on)], DEFAULT))
            negatives.append(_described(view, view.candidates[len(on) :], DEFAULT))
    return _trained(np.vstack(positives), np.vstack(negatives), dimensions=144, first=FIRST_EXAMPLES, mine=True)


def _trained(positives: Pixels, negatives: Pixels, dimensions: int, first: int, mine: bool) -> Svm:
    if not len(positives) or not len(negatives):
        raise InputError("the pictures must show plates and other things too: give whole scenes, not crops of plates")
    generator = np.random.default_rng(0)
    crops, is_plate = np.vstack([positives, negatives]), np.repeat([True, False], [len(positives), len(negatives)])
    chosen = np.concatenate([generator.permutation(np.flatnonzero(kind))[:first] for kind in (is_plate, ~is_plate)])
    projection, origin = _principal_axes(as_features(crops[chosen]), dimensions)
    points = np.vstack([as_features(chunk) @ projection - origin for chunk in _chunks(crops)])

    def fitted(rows: Floats) -> Svm:
        machine = SVC(C=PENALTY, kernel="rbf", gamma=1, cache_size=500).fit(points[rows], is_plate[rows])
        arrays = (machine.support_vectors_, machine.dual_coef_[0], machine.intercept_, np.array([1, 0, 0]))
        return Svm(projection, origin, *(array.astype(np.float32) for array in arrays))

    svm = fitted(chosen)
    if mine:  # again, on every example that the first machine gets wrong or nearly wrong
        margins = np.concatenate([svm.decision(chunk) for chunk in _chunks(points)]) * np.where(is_plate, 1, -1)
        svm = fitted(generator.permutation(np.flatnonzero(margins < 1.01))[:MOST_EXAMPLES])
    return svm


def _chunks(rows: Floats) -> list[Floats]:
    return [rows[start : start + CHUNK] for start in range(0, len(rows), CHUNK)]


def _principal_axes(features: Floats, dimensions: int) -> tuple[Floats, Floats]:
    mean = features.mean(axis=0)
    centred = features - mean
    variances, axes = eigh(centred.T @ centred / len(centred))
    variances = variances[-dimensions:].clip(0) + 1e-3
    scales = variances**-WHITENING
    projection = axes[:, -dimensions:] * scales * np.sqrt(GAMMA / (variances * scales**2).sum())
    return projection, mean @ projection


def with_confidence(svm: Svm, lessons: Iterable[Lesson], regressors: Sequence[Regressor], preset: Preset) -> Svm:
    """Platt scaling on pictures that the SVM has not seen. The paper's keeps 0.5 at the SVM's own boundary."""
    rows = [(1.0, 0.0), (-1.0, 0.0)] * 3  # the margins, so that a handful of pictures gives something sane
    truth = [True, False] * 3
    for lesson in lessons:
        boxes, fits = finalists(lesson, regressors)
        decisions = svm.decision(svm.coordinates(describe_crops(lesson.picture, boxes, preset)))
        evidence = dict(zip(boxes, zip(decisions, fits, strict=True), strict=True))
        kept = [plate.box for plate in distinct(Plate(box, d + fit / 3) for box, (d, fit) in evidence.items())]
        rows += [evidence[box] for box in kept]
        truth += [claim is not None for claim in match(kept, lesson.plates.tolist())]
    regression = LogisticRegression(C=10, fit_intercept=preset is not PAPER).fit(rows, truth)
    return replace(svm, platt=np.append(regression.coef_[0], regression.intercept_).astype(np.float32))
