"""Cuts the saliency map into candidate regions, at thresholds chosen by the regions' shapes (section 2.3)."""

from collections.abc import Sequence

import cv2
import numpy as np

from engines.picture import Floats
from engines.saliency.presets import Preset
from engines.saliency.shape import shape_costs

PAPER_THRESHOLDS = np.arange(10, 91) / 100
SETTLED = 1e-5  # η

THRESHOLDS = np.geomspace(0.09, 0.8, 14)
SHORTEST_OUTLINE = 12
SMALLEST = (6, 3)  # pixels of the saliency map
ASPECTS = (0.7, 8.0)
SAME_REGION, RIVAL_REGION = 0.75, 0.55  # IoU
MOST_OUTLINES, MOST_CANDIDATES = 240, 160  # these bound the time that a cluttered picture takes


def candidate_boxes(saliency: Floats, preset: Preset) -> Floats:
    """Rows of (x1, y1, x2, y2), in pixels of the saliency map."""
    search = _at_own_thresholds if preset.every_threshold else _at_settled_threshold
    rectangles = search(saliency, preset.outline_points).astype(np.float32)
    rectangles[:, 2:] += rectangles[:, :2]
    return rectangles


def settled_threshold(saliency: Floats, points: int) -> float:
    """Steps 1 to 5: raise the threshold until the best region's cost stops changing."""
    last = np.inf
    for threshold in PAPER_THRESHOLDS:
        least = float(shape_costs(_outlines(saliency, threshold, cv2.RETR_EXTERNAL), points).min(initial=points))
        if abs(least - last) <= SETTLED:
            break
        last = least
    return float(threshold)


def _outlines(saliency: Floats, threshold: float, mode: int) -> Sequence[Floats]:
    return cv2.findContours((saliency > float(threshold)).view(np.uint8), mode, cv2.CHAIN_APPROX_NONE)[0]


def _rectangles(outlines: Sequence[Floats]) -> Floats:
    return np.array([cv2.boundingRect(outline) for outline in outlines], np.int32).reshape(-1, 4)


def _at_settled_threshold(saliency: Floats, points: int) -> Floats:
    return _rectangles(_outlines(saliency, settled_threshold(saliency, points), cv2.RETR_EXTERNAL))


def _at_own_thresholds(saliency: Floats, points: int) -> Floats:
    """No one threshold suits a whole street. Of the outlines that a region has, the most plate-shaped is kept."""
    found = [
        (outline, threshold)
        for threshold in THRESHOLDS
        for outline in _outlines(saliency, threshold, cv2.RETR_LIST)  # holes too: a dull plate on a bright car
        if len(outline) >= SHORTEST_OUTLINE
    ]
    rectangles = _rectangles([outline for outline, _ in found])
    width, height = rectangles[:, 2:].T
    fits = (width >= SMALLEST[0]) & (height >= SMALLEST[1]) & (width > ASPECTS[0] * height)
    fits &= width < ASPECTS[1] * height
    prominence = fits * (np.array([threshold for _, threshold in found]) * height) ** 0.3
    kept = best_apart(rectangles, prominence, SAME_REGION)[:MOST_OUTLINES]
    likeness = 1.1 - shape_costs([found[index][0] for index in kept], points) / points
    rectangles = rectangles[kept]
    return rectangles[best_apart(rectangles, likeness * prominence[kept], RIVAL_REGION)[:MOST_CANDIDATES]]


def best_apart(rectangles: Floats, scores: Floats, iou: float) -> Floats:
    """Indices, best first, of the (x, y, width, height) with a positive score that no better one overlaps by `iou`."""
    return np.array(cv2.dnn.NMSBoxes(rectangles.tolist(), scores.tolist(), 0, iou), np.intp)
