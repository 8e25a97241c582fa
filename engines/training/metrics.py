"""Scores of found plates against labelled ones."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field

import numpy as np

from engines.boxes import Edges, Plate, Size, clipped, iou

MATCH_IOU = 0.5


def match(found: Sequence[Edges], truth: Sequence[Edges]) -> list[int | None]:
    """For each found box, best first, the labelled box that it claims. Each can be claimed once."""
    left, claims = list(range(len(truth))), []
    for box in found:
        best = max(left, key=lambda index: iou(box, truth[index]), default=None)
        if best is not None and iou(box, truth[best]) >= MATCH_IOU:
            left.remove(best)
        else:
            best = None
        claims.append(best)
    return claims


def _ratio(part: float, total: float) -> float:
    return part / total if total else 0.0


def _precision_recall_f(right: float, found: float, labelled: float) -> dict[str, float]:
    return {
        "precision": _ratio(right, found),
        "recall": _ratio(right, labelled),
        "f": _ratio(2 * right, found + labelled),
    }


@dataclass
class BoxScore:
    labelled: int = 0
    found: list[tuple[float, float]] = field(default_factory=list)  # confidence, and the match's IoU or 0

    def add(self, plates: Sequence[Plate], truth: Sequence[Edges], widths: tuple[float, float] = (0, np.inf)) -> None:
        """Count one picture; with `widths`, only its plates and false alarms of those widths."""

        def counts(box: Edges) -> bool:
            return widths[0] <= box[2] - box[0] < widths[1]

        self.labelled += sum(map(counts, truth))
        for plate, claim in zip(plates, match([plate.box for plate in plates], truth), strict=True):
            if counts(plate.box if claim is None else truth[claim]):
                self.found.append((plate.confidence, 0.0 if claim is None else iou(plate.box, truth[claim])))

    def figures(self, confidence: float) -> dict[str, float]:
        """Average precision over all confidences (all-point interpolation); the rest at `confidence`."""
        confidences, ious = np.array(sorted(self.found, key=lambda found: -found[0])).reshape(-1, 2).T
        right, shown = ious > 0, confidences >= confidence
        precisions = np.cumsum(right) / np.arange(1, len(right) + 1)
        envelope = np.maximum.accumulate(precisions[::-1])[::-1]
        hits = int((right & shown).sum())
        return {
            "ap": _ratio(float(envelope[right].sum()), self.labelled),
            **_precision_recall_f(hits, int(shown.sum()), self.labelled),
            "iou": _ratio(float(ious[shown].sum()), hits),
        }


@dataclass
class PixelScore:
    """Equations 5 to 9 of Yao et al., over the pixels inside found and labelled boxes."""

    pixels: int = 0
    labelled: int = 0
    found: int = 0
    right: int = 0

    def add(self, found: Sequence[Edges], truth: Sequence[Edges], size: Size) -> None:
        masks = np.zeros((2, size[1], size[0]), bool)
        for mask, boxes in zip(masks, (found, truth), strict=True):
            for x1, y1, x2, y2 in (clipped(box, size) for box in boxes):
                mask[y1:y2, x1:x2] = True
        self.pixels += size[0] * size[1]
        self.found += int(np.count_nonzero(masks[0]))
        self.labelled += int(np.count_nonzero(masks[1]))
        self.right += int(np.count_nonzero(masks[0] & masks[1]))

    def __add__(self, other: PixelScore) -> PixelScore:
        return PixelScore(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def figures(self) -> dict[str, float]:
        either = self.found + self.labelled - self.right
        background = self.pixels - either
        return {
            "mean_iou": (_ratio(self.right, either) + _ratio(background, self.pixels - self.right)) / 2,
            "accuracy": _ratio(self.right + background, self.pixels),
            **_precision_recall_f(self.right, self.found, self.labelled),
        }
