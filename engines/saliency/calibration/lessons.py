"""Labelled pictures with their candidates, kept in memory and shown again under other light and slant."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from engines.boxes import Size
from engines.picture import ArrayPicture, Floats, Pixels, read_picture, resize, whole
from engines.saliency.daylight import is_night
from engines.saliency.maps import intensity
from engines.saliency.presets import Preset, Weights
from engines.saliency.search import analysed_size, attend, scale_between
from engines.saliency.tightening import grey_levels
from engines.training.augment import degraded, log_uniform, relit
from engines.training.photo import Photo
from engines.training.viewpoint import Viewpoint

LONGEST_SIDE = 1024
NARROWEST_PLATE = 22  # pixels; anything smaller is neither an example nor a counter-example
SMALLEST_SCALE = 0.45


@dataclass(frozen=True)
class Lesson:
    grey: Pixels
    size: Size  # of the analysed copy
    plates: Floats  # in pixels of `grey`
    candidates: Floats

    @property
    def picture(self) -> ArrayPicture:
        return ArrayPicture(self.grey)

    @property
    def scale(self) -> Floats:
        return scale_between(self.size, whole(self.picture))

    def levels(self) -> list[Pixels]:
        return grey_levels(resize(self.grey, self.size))

    def legible(self) -> Floats:
        """Which plates are wide enough to learn from."""
        return self.plates[:, 2] - self.plates[:, 0] >= NARROWEST_PLATE * max(1, self.scale[0])

    def varied(self, random: Random) -> Lesson:
        pixels = cv2.cvtColor(self.grey, cv2.COLOR_GRAY2BGR)
        boxes = np.vstack([self.plates, self.candidates]).tolist()
        if random.random() < 0.5:
            pixels, boxes = Viewpoint(width=-1).whole(pixels, boxes)
        if random.random() < 0.5:
            pixels, boxes = Viewpoint.slanted(random).whole(pixels, boxes)
        if random.random() < 0.4:
            pixels = relit(pixels, boxes[: len(self.plates)], random)
        if random.random() < 0.4 and min(pixels.shape[:2]) >= 8:
            pixels = degraded(pixels, random, 1.6)
        grey = intensity(pixels)
        if random.random() < 0.25:  # as surveillance cameras sharpen
            amount = random.uniform(0.5, 2)
            grey = cv2.addWeighted(grey, 1 + amount, cv2.GaussianBlur(grey, (5, 5), 0), -amount, 0)
        if random.random() < 0.06:  # a sensor at its highest gain
            noise = np.random.default_rng(random.getrandbits(32)).standard_normal(grey.shape, np.float32)
            grey = (grey + noise * random.uniform(10, 45)).clip(0, 255).astype(np.uint8)
        plates, candidates = np.split(np.array(boxes).reshape(-1, 4), [len(self.plates)])
        return Lesson(grey, self.size, plates, candidates)


def lesson_from(photo: Photo, preset: Preset, weights: tuple[Weights, Weights], random: Random | None) -> Lesson:
    """With `random`, the picture is analysed at some smaller size, as if the camera stood further off."""
    picture = ArrayPicture(read_picture(photo.path))
    region = whole(picture)
    size = analysed_size(region, preset, round(preset.size * (log_uniform(random, SMALLEST_SCALE, 1) if random else 1)))
    candidates = attend(picture.region(region, size), weights[is_night(picture)], preset).candidates
    shrink = min(1, LONGEST_SIDE / max(picture.size))
    kept = (max(1, round(picture.size[0] * shrink)), max(1, round(picture.size[1] * shrink)))
    plates = np.array(photo.boxes).reshape(-1, 4) / scale_between(kept, region)
    return Lesson(
        intensity(picture.region(region, kept)), size, plates, candidates * scale_between(size, (0, 0, *kept))
    )


def ious(boxes: Floats, plates: Floats) -> Floats:
    """(boxes, plates): `engines.boxes.iou` for the millions of pairs that fitting looks at."""
    low, high = np.maximum(boxes[:, None, :2], plates[:, :2]), np.minimum(boxes[:, None, 2:], plates[:, 2:])
    shared = (high - low).clip(0).prod(axis=2)
    box_areas, plate_areas = ((some[:, 2:] - some[:, :2]).prod(axis=1) for some in (boxes, plates))
    return shared / (box_areas[:, None] + plate_areas - shared)
