"""From the network's maps to candidate plates."""

from dataclasses import dataclass

import cv2
import numpy as np

from engines.boxes import Edges, extent
from engines.picture import Floats

MOST_CANDIDATES = 48


@dataclass(frozen=True, slots=True)
class Candidate:
    box: Edges
    logit: float


def candidates(maps: Floats, region: Edges, floor: float) -> list[Candidate]:
    """The places in `maps` (C, H, W) whose logit is above `floor`, best first, in the pixels of `region`."""
    width, height = extent(region)
    scale = np.array([width / maps.shape[2], height / maps.shape[1]] * 2)
    origin = np.array([region[0], region[1]] * 2)
    found = _voted_boxes(maps, floor) if len(maps) > 1 else _mask_parts(maps[0], floor)
    return [Candidate((box * scale + origin).tolist(), float(logit)) for box, logit in found]


def _voted_boxes(maps: Floats, floor: float) -> list[tuple[Floats, float]]:
    """Each cell of the mask proposes a box; cells that agree are one plate, at their weighted mean."""
    rows, columns = np.divmod(np.flatnonzero(maps[0] > floor), maps.shape[2])
    if not len(rows):
        return []
    cells = maps[:, rows, columns].astype(np.float64)
    logits = cells[0]
    centres = cells[1:3] + np.stack([columns, rows]) + 0.5
    sides = np.exp(np.clip(cells[3:5], -3, 6))
    boxes, areas = np.concatenate([centres - sides / 2, centres + sides / 2]), sides[0] * sides[1]
    weights = 1 / (1 + np.exp(-logits)) ** 2
    found: list[tuple[Floats, float]] = []
    left = np.argsort(-logits)
    while len(left) and len(found) < MOST_CANDIDATES:
        best = left[0]
        low, high = np.maximum(boxes[:2, left], boxes[:2, [best]]), np.minimum(boxes[2:, left], boxes[2:, [best]])
        shared = np.maximum(high - low, 0).prod(0)
        agreement = shared / (areas[left] + areas[best] - shared)
        voters = left[agreement > 0.5]
        found.append((boxes[:, voters] @ weights[voters] / weights[voters].sum(), logits[best]))
        left = left[agreement < 0.3]
    return found


def _mask_parts(logits: Floats, floor: float) -> list[tuple[Floats, float]]:
    """The published network gives only a mask: each connected part of it is a plate."""
    count, parts, stats, _ = cv2.connectedComponentsWithStats((logits > max(floor, 0)).astype(np.uint8))
    sums = np.bincount(parts.ravel().astype(np.intp), logits.ravel(), count)
    means = sums / np.maximum(stats[:, cv2.CC_STAT_AREA], 1)
    found = [
        (np.array([x, y, x + width, y + height]), mean)
        for (x, y, width, height, _), mean in zip(stats[1:], means[1:], strict=True)
        if width >= 6 and height >= 3
    ]
    return sorted(found, key=lambda part: -part[1])[:MOST_CANDIDATES]
