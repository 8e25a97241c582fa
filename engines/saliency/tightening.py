"""Moves a candidate's edges onto the plate under it. A salient region is often half a plate, or a plate and a lamp."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from engines.picture import Floats, Pixels
from engines.saliency.descriptor import PLANES, as_features, describe
from engines.saliency.regions import best_apart

WINDOW = (48, 32)
HALVINGS = 2
WINDOW_FEATURES = PLANES * WINDOW[0] * WINDOW[1] // 4**HALVINGS
LONGEST_MOVE = 1.2
SAME_PLATE = 0.6  # IoU


@dataclass(frozen=True)
class Step:
    reach: tuple[float, float]  # the window, in widths and heights of the box
    keep: tuple[int, ...]  # how many boxes go on after each repeat


STEPS = (Step((2.4, 2.8), (40,)), Step((1.7, 2.0), (16, 8)))


@dataclass(frozen=True)
class Regressor:
    """One layer of rectified sums, then a linear one: four moves, and how well the box fits a plate, as a logit."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def __call__(self, descriptions: Pixels) -> Floats:
        return (
            np.maximum(as_features(descriptions) @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        )


def grey_levels(grey: Pixels) -> list[Pixels]:
    levels = [grey]
    for _ in range(3):
        levels.append(cv2.pyrDown(levels[-1]))
    return levels


def _centres_and_sides(boxes: Floats) -> tuple[Floats, Floats]:
    return (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]


def describe_windows(levels: Sequence[Pixels], boxes: Floats, step: Step) -> Pixels:
    centres, sides = _centres_and_sides(boxes)
    strides = sides * step.reach / WINDOW
    chosen = np.log2(strides.prod(axis=1) ** 0.5 * 1.15).astype(int).clip(0, len(levels) - 1)
    matrices = np.zeros((len(boxes), 2, 3))
    matrices[:, (0, 1), (0, 1)] = strides
    matrices[:, :, 2] = centres - 0.5 - strides * (np.array(WINDOW) - 1) / 2
    matrices /= 2.0 ** chosen[:, None, None]
    windows = np.empty((len(boxes), WINDOW[1], WINDOW[0]), np.uint8)
    for level, matrix, window in zip(chosen.tolist(), matrices, windows, strict=True):
        cv2.warpAffine(
            levels[level], matrix, WINDOW, window, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
        )
    return describe(windows, HALVINGS)


def moves_between(boxes: Floats, plates: Floats) -> Floats:
    """The shift of the centre, in sides of the box, and the logarithm of each side's growth."""
    (centres, sides), (plate_centres, plate_sides) = _centres_and_sides(boxes), _centres_and_sides(plates)
    return np.hstack([(plate_centres - centres) / sides, np.log(plate_sides / sides)])


def moved(boxes: Floats, moves: Floats) -> Floats:
    centres, sides = _centres_and_sides(boxes)
    moves = moves.clip(-LONGEST_MOVE, LONGEST_MOVE)
    centres, sides = centres + moves[:, :2] * sides, sides * np.exp(moves[:, 2:])
    return np.hstack([centres - sides / 2, centres + sides / 2])


def tightened(levels: Sequence[Pixels], boxes: Floats, regressors: Sequence[Regressor]) -> tuple[Floats, Floats]:
    """The boxes that fit best after a step by each regressor, and their fits."""
    fits = np.zeros(len(boxes))
    for regressor, step in zip(regressors, STEPS, strict=False):
        for keep in step.keep if len(boxes) else ():
            answers = regressor(describe_windows(levels, boxes, step))
            boxes, fits = moved(boxes, answers[:, :4]), answers[:, 4]
            rectangles = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]])
            best = best_apart(rectangles, fits - fits.min() + 1, SAME_PLATE)[:keep]
            boxes, fits = boxes[best], fits[best]
    return boxes, fits
