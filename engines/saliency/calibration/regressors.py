"""Fits the regressors that tighten candidate boxes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from scipy.special import expit

from engines.picture import Floats, Pixels
from engines.saliency.calibration.lessons import Lesson, ious
from engines.saliency.descriptor import as_features
from engines.saliency.tightening import STEPS, Regressor, describe_windows, moved, moves_between, tightened

HIDDEN = 192
EPOCHS, BATCH, LEARNING_RATE, DECAY, DROPOUT = 6, 512, 0.002, 0.15, 0.1
VIEWS = 3  # of each picture that has a plate
JITTERED, NEAR, FAR = 8, 12, 24  # examples from each plate, and candidates on and off plates from each view


@dataclass(frozen=True)
class Course:
    spread: float  # of the made-up boxes about each plate
    reachable: float  # the least IoU from which a box is taught to move onto the plate
    fitting: tuple[float, float]  # the IoUs that count as no fit and as a full one


COURSES = (Course(0.3, 0.15, (0.08, 0.45)), Course(0.14, 0.3, (0.25, 0.65)))


def examples(lessons: Iterable[Lesson], earlier: Sequence[Regressor]) -> tuple[Pixels, Floats]:
    """Descriptions of the boxes that the next step will meet, and for each: moves, fit, and whether to move."""
    step, course = STEPS[len(earlier)], COURSES[len(earlier)]
    random, generator = Random(len(earlier)), np.random.default_rng(len(earlier))
    descriptions, targets = [], []
    for lesson in (one.varied(random) for one in lessons for _ in range(VIEWS if one.legible().any() else 1)):
        levels, plates, legible = lesson.levels(), lesson.plates / lesson.scale, lesson.legible()
        boxes = generator.permutation(tightened(levels, lesson.candidates / lesson.scale, earlier)[0])
        near = ious(boxes, plates).max(axis=1, initial=0) >= course.fitting[0]
        copies = np.repeat(plates[legible], JITTERED, axis=0)
        jittered = moved(copies, generator.normal(0, course.spread, copies.shape) * (0.8, 0.8, 1.2, 1.2))
        boxes = np.vstack([jittered, boxes[near][:NEAR], boxes[~near][:FAR]])
        target = np.zeros((len(boxes), 6), np.float32)
        if len(plates):
            overlaps = ious(boxes, plates)
            nearest, overlap = overlaps.argmax(axis=1), overlaps.max(axis=1)
            target[:, :4] = moves_between(boxes, plates[nearest])
            target[:, 4] = np.interp(overlap, course.fitting, (0, 1))
            target[:, 5] = overlap >= course.reachable
            clear = legible[nearest] | (overlap < course.fitting[0])
            boxes, target = boxes[clear], target[clear]
        if len(boxes):
            descriptions.append(describe_windows(levels, boxes, step))
            targets.append(target)
    return np.vstack(descriptions), np.vstack(targets)


def fitted_regressor(descriptions: Pixels, targets: Floats) -> Regressor:
    """AdamW on a Huber loss for the moves and cross-entropy for the fit. scikit-learn cannot mask one of two losses."""
    generator = np.random.default_rng(0)
    shapes = ((descriptions.shape[1], HIDDEN), (HIDDEN,), (HIDDEN, 5), (5,))
    arrays = [generator.standard_normal(shape, np.float32) * np.float32(0.03) for shape in shapes]
    means, squares = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    order = np.concatenate([generator.permutation(len(targets)) for _ in range(EPOCHS)])
    batches = np.array_split(order, max(1, len(order) // BATCH))
    for done, batch in enumerate(batches):
        rate = LEARNING_RATE * min(1, (done + 1) / 200) * (1 - done / len(batches))
        gradients = _gradients(Regressor(*arrays), as_features(descriptions[batch]), targets[batch], generator)
        for array, gradient, mean, square in zip(arrays, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square) + 1e-16
            array *= 1 - rate * DECAY
            array -= rate * mean / np.sqrt(square)
    return Regressor(*arrays)


def _gradients(regressor: Regressor, features: Floats, targets: Floats, generator: np.random.Generator) -> list[Floats]:
    sums = features @ regressor.hidden + regressor.hidden_bias
    passed = ((sums > 0) & (generator.random(sums.shape, np.float32) > DROPOUT)) / np.float32(1 - DROPOUT)
    hidden = sums * passed
    answers = hidden @ regressor.output + regressor.output_bias
    errors = np.empty_like(answers)
    errors[:, :4] = ((answers[:, :4] - targets[:, :4]) * 10).clip(-1, 1) * targets[:, 5:] * 0.5
    errors[:, 4] = expit(answers[:, 4]) - targets[:, 4]
    back = errors @ regressor.output.T * passed
    return [features.T @ back, back.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)]
