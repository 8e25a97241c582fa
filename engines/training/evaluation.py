"""Runs any engine over labelled pictures and works out its figures. Needs no torch."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from engines.boxes import Edges, Plate
from engines.detector import WHOLE_PICTURE, Detector
from engines.engine import Look
from engines.errors import EngineError
from engines.picture import ArrayPicture, Pixels, read_picture
from engines.training.labels import Labels
from engines.training.metrics import BoxScore, PixelScore, match
from engines.training.photo import Photo

log = logging.getLogger(__name__)
type Alteration = Callable[[Pixels, Sequence[Edges]], tuple[Pixels, Sequence[Edges]]]
type Row = dict[str, Any]

WIDTHS = {"under 24 px": (0, 24), "24-47 px": (24, 48), "48-95 px": (48, 96), "96 px and over": (96, math.inf)}
MONO_SPREAD = 3  # the mean gap between a pixel's channels
NIGHT_BRIGHTNESS = 65


@dataclass(frozen=True, slots=True)
class Outcome:
    photo: Photo
    truth: Sequence[Edges]
    light: str
    plates: list[Plate]  # down to the engine's lowest confidence, best first
    shown: list[Plate]  # those at the detector's confidence
    pixels: PixelScore

    def mistakes(self) -> tuple[list[Edges], list[Plate]]:
        """The plates missed, and the false alarms."""
        claims = match([plate.box for plate in self.shown], self.truth)
        missed = [box for index, box in enumerate(self.truth) if index not in claims]
        return missed, [plate for plate, claim in zip(self.shown, claims, strict=True) if claim is None]


def split_to_score(labels: Labels, own_model: bool) -> str:
    """Pictures that `train` holds out; or all, if they have no splits and the model cannot have been fitted to them."""
    if labels.has_own_splits:
        return "test" if labels.count("test") else "val"
    if not own_model:
        log.info("scoring every picture; to compare with a model trained on them, add --split test")
        return "all"
    log.info("scoring only the pictures that train holds out; --split all scores every one")
    return "test"


def light_of(pixels: Pixels) -> str:
    small = cv2.resize(pixels, (64, 64))
    if np.ptp(small, axis=2).mean() < MONO_SPREAD:
        return "mono"
    return "night" if small.mean() < NIGHT_BRIGHTNESS else "day"


def observe(
    detector: Detector,
    photos: Sequence[Photo],
    *,
    threads: int = 1,
    look: Look = WHOLE_PICTURE,
    alter: Alteration | None = None,
) -> Iterator[Outcome]:
    """What the detector finds in each picture, in order, after `alter` has changed the picture and its boxes."""
    engine = detector.name

    def examine(photo: Photo) -> Outcome:
        pixels = read_picture(photo.path)
        pixels, truth = alter(pixels, photo.boxes) if alter else (pixels, photo.boxes)
        job = detector.prepare(ArrayPicture(pixels), look)
        detector.infer([job])
        plates = detector.decode(job, confidence=0)
        if job.by.name != engine:
            raise EngineError(f"{engine} failed while it was being scored")
        shown, score = [plate for plate in plates if plate.confidence >= detector.confidence], PixelScore()
        score.add([plate.box for plate in shown], truth, job.picture.size)
        return Outcome(photo, truth, photo.light or light_of(pixels), plates, shown, score)

    with ThreadPoolExecutor(threads + 1) as pool:  # one more, which decodes while the others detect
        yield from pool.map(examine, photos)


def summary(outcomes: Sequence[Outcome], confidence: float) -> Row:
    """The figures of some pictures. `boxes` and `pixels` are None if none of them has a plate."""
    boxes = _box_figures(outcomes, confidence, (0, math.inf))
    plate_free = [outcome for outcome in outcomes if not outcome.truth]
    return {
        "pictures": len(outcomes),
        "plate_free": len(plate_free),
        "plate_free_with_box": sum(bool(outcome.shown) for outcome in plate_free),
        **boxes,
        "pixels": sum((outcome.pixels for outcome in outcomes), PixelScore()).figures() if boxes["plates"] else None,
    }


def report(outcomes: Sequence[Outcome], confidence: float) -> dict[str, Any]:
    """The figures of all pictures, and by plate width, light and subset."""

    def by(name_of: Callable[[Outcome], str | None]) -> dict[str, Row]:
        names = sorted({name for outcome in outcomes if (name := name_of(outcome))})
        return {name: summary([one for one in outcomes if name_of(one) == name], confidence) for name in names}

    return {
        "all": summary(outcomes, confidence),
        "size": {name: _box_figures(outcomes, confidence, widths) for name, widths in WIDTHS.items()},
        "light": by(lambda outcome: outcome.light),
        "subset": by(lambda outcome: outcome.photo.subset),
    }


def _box_figures(outcomes: Sequence[Outcome], confidence: float, widths: tuple[float, float]) -> Row:
    score = BoxScore()
    for outcome in outcomes:
        score.add(outcome.plates, outcome.truth, widths)
    return {
        "plates": score.labelled,
        "false_alarms": sum(sure >= confidence and not iou for sure, iou in score.found),
        "boxes": score.figures(confidence) if score.labelled else None,
    }
