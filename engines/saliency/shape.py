"""How unlike a 22:7 rectangle an outline is, by shape context (steps 2 to 4, equations 15 and 16)."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from scipy.optimize import linear_sum_assignment

from engines.picture import Floats

RINGS, SECTORS = 5, 12
RING_EDGES = (0.25, 0.5, 1.0, 1.5)  # in mean distances between points, so that size does not matter
PLATE_SIDES = (22, 7)


def shape_contexts(points: Floats) -> Floats:
    """(shapes, points, xy) to (shapes, points, 60): the share of the other points in each ring and sector."""
    shapes, count, _ = points.shape
    origins, others = np.nonzero(~np.eye(count, dtype=bool))
    across, down = (axis[:, others] - axis[:, origins] for axis in points.astype(np.float32).transpose(2, 0, 1))
    distances = np.sqrt(across * across + down * down)
    mean = distances.mean(axis=1, keepdims=True)
    rings = sum((distances > edge * mean).view(np.uint8) for edge in RING_EDGES)
    # Sectors are centred on the axes, or a rectangle's sides would lie on their borders.
    sectors = np.rint(np.arctan2(down, across) * np.float32(SECTORS / 2 / np.pi)).astype(np.int8) % SECTORS
    bins = (np.arange(shapes)[:, None] * count + origins) * RINGS * SECTORS + (rings * SECTORS + sectors)
    counts = np.bincount(bins.ravel(), minlength=shapes * count * RINGS * SECTORS)
    return counts.astype(np.float32).reshape(shapes, count, -1) / np.float32(count - 1)


def chi_squared(first: Floats, second: Floats) -> Floats:
    """Equation 15, for every histogram of `first` (..., bins) with every one of `second` (m, bins)."""
    # (a - b)² / (a + b) = a + b - 4ab / (a + b), and the last term is zero in the many empty bins.
    bins = np.ascontiguousarray(first.reshape(-1, first.shape[-1]).T)
    costs = (bins.sum(axis=0) + second.sum(axis=1)[:, None]) / 2
    for index in np.flatnonzero(second.any(axis=0)):
        filled = np.flatnonzero(second[:, index])
        a, b = bins[index], second[filled, index, None]
        costs[filled] -= 2 * b * a / (a + b)
    return costs.T.reshape(*first.shape[:-1], len(second))


def matching_cost(costs: Floats) -> float:
    """Equation 16 at its minimum, by the Hungarian method."""
    return float(costs[linear_sum_assignment(costs)].sum())


@cache
def _rectangle_contexts(count: int) -> Floats:
    """One rectangle serves every outline, because a shape context ignores position and size."""
    width, height = PLATE_SIDES
    corners = np.cumsum([0, height, width, height, width])
    along = np.arange(count) * corners[-1] / count
    sides = [np.interp(along, corners, axis) for axis in ([0, 0, width, width, 0], [0, height, height, 0, 0])]
    return shape_contexts(np.stack(sides, axis=1)[None])[0]


def shape_costs(outlines: Sequence[Floats], count: int) -> Floats:
    """D of step 4 for each outline, a chain of boundary pixels, from `count` evenly spaced points."""
    if not outlines:
        return np.zeros(0)
    lengths = np.array([len(outline) for outline in outlines])[:, None]
    picks = np.cumsum(lengths, axis=0) - lengths + np.arange(count) * lengths // count
    contexts = shape_contexts(np.concatenate(outlines).reshape(-1, 2)[picks])
    return np.array([matching_cost(costs) for costs in chi_squared(contexts, _rectangle_contexts(count))])
