"""Boxes, as (x1, y1, x2, y2) in pixels, and the plate that an engine reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

type Box = tuple[int, int, int, int]
Size = tuple[int, int]  # width, height; a `type` statement would put its name in the HTTP schema
type Edges = Sequence[float]  # a box that need not lie on whole pixels


@dataclass(frozen=True, slots=True)
class Plate:
    """One licence plate, in pixels of the upright, full-size picture."""

    box: Box
    confidence: float


def extent(box: Edges) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def centre(box: Edges) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def around(x: float, y: float, width: float, height: float) -> Edges:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def area(box: Edges) -> float:
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def intersection(a: Edges, b: Edges) -> float:
    return area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))


def iou(a: Edges, b: Edges) -> float:
    shared = intersection(a, b)
    return shared / (area(a) + area(b) - shared) if shared else 0.0


def overlap(a: Edges, b: Edges) -> float:
    """The share of the smaller box that lies inside the other."""
    shared = intersection(a, b)
    return shared / min(area(a), area(b)) if shared else 0.0


def rounded(box: Edges) -> Box:
    return round(box[0]), round(box[1]), round(box[2]), round(box[3])


def clipped(box: Edges, size: Size) -> Box:
    """The box on whole pixels inside a picture, never empty."""
    x1, y1, x2, y2 = rounded(box)
    x1, y1 = min(max(x1, 0), size[0] - 1), min(max(y1, 0), size[1] - 1)
    return x1, y1, min(max(x2, x1 + 1), size[0]), min(max(y2, y1 + 1), size[1])


def scaled(box: Edges, old: Size, new: Size) -> Box:
    """The same place in a picture of another size."""
    return clipped([box[edge] * new[edge % 2] / old[edge % 2] for edge in range(4)], new)


def distinct(plates: Iterable[Plate]) -> list[Plate]:
    """The most confident of each group of plates that cover one another, best first."""
    kept: list[Plate] = []
    for plate in sorted(plates, key=lambda plate: -plate.confidence):
        if all(overlap(plate.box, other.box) < 0.5 for other in kept):
            kept.append(plate)
    return kept
