"""Proof that a newly loaded engine sees what the CPU model sees. A faulty one would find nothing, and say nothing."""

from collections.abc import Callable, Sequence
from pathlib import Path

import cv2
import numpy as np

from engines.aumf.engine import AumfEngine, Inferred
from engines.boxes import Plate, iou
from engines.engine import Look
from engines.errors import EngineError
from engines.picture import ArrayPicture, Floats, Pixels, read_picture

PICTURE = Path(__file__).parent / "self-check.jpg"
# The CPU model is INT8, so the two may differ over a doubtful plate, but not over a sure one.
SURE, DOUBTFUL = 0.8, 0.2
SAME_PLACE_IOU = 0.5
MOST_LOGIT_GAP = 1.0


def self_check(engine: AumfEngine, on_cpu: Callable[[Pixels], Floats], sizes: Sequence[int]) -> None:
    """Raises `EngineError` with the difference. The mirrored picture shows up a batch that comes back in disorder."""
    pixels = read_picture(PICTURE)
    for size in sizes:
        batch = [engine.prepare(ArrayPicture(picture), Look(size=size)) for picture in (pixels, cv2.flip(pixels, 1))]
        for result in engine.infer(batch):
            reference = Inferred(result.prepared, on_cpu(result.prepared.pixels))
            if difference := _difference(engine, result, reference):
                raise EngineError(f"the engine failed its self-check: {difference}")


def _difference(engine: AumfEngine, result: Inferred, reference: Inferred) -> str | None:
    if result.maps.shape != reference.maps.shape:
        return f"its maps have shape {result.maps.shape}, not {reference.maps.shape}"
    found, expected = engine.decode(result), engine.decode(reference)
    if missed := _unmatched(expected, found):
        return f"it misses the plate that the CPU model finds at {missed.box}"
    if invented := _unmatched(found, expected):
        return f"it finds a plate at {invented.box}, where the CPU model finds none"
    # This holds a model to account even if it was trained on other plates, and finds none in the picture.
    gap = float(np.abs(result.maps[0] - reference.maps[0]).mean())
    return f"its mask is {gap:.1f} logits from the CPU model's, on average" if gap > MOST_LOGIT_GAP else None


def _unmatched(plates: Sequence[Plate], others: Sequence[Plate]) -> Plate | None:
    boxes = [other.box for other in others if other.confidence >= DOUBTFUL]
    sure = (plate for plate in plates if plate.confidence >= SURE)
    return next((plate for plate in sure if all(iou(plate.box, box) < SAME_PLACE_IOU for box in boxes)), None)
