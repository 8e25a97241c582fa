"""Tells plates from radiators, lamps and logos: an RBF support vector machine on 220×70 crops (section 2.4)."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.special import expit

from engines.boxes import Box, around, centre, extent, rounded
from engines.picture import Floats, Picture, Pixels, padded_region
from engines.saliency.descriptor import PLANES, as_features, describe
from engines.saliency.maps import intensity
from engines.saliency.presets import Preset

CROP = (220, 70)
DESCRIBED = (128, 64)
HALVINGS = 3
FEATURES = PLANES * DESCRIBED[0] * DESCRIBED[1] // 4**HALVINGS


def describe_crops(picture: Picture, boxes: list[Box], preset: Preset) -> Pixels:
    """From the picture itself, which has more detail than the copy that the maps were made of."""
    if not boxes:
        return np.zeros((0, FEATURES), np.uint8)
    crops = []
    for box in boxes:
        width, height = extent(box)
        window = rounded(around(*centre(box), width * preset.crop_scale[0], height * preset.crop_scale[1]))
        crops.append(cv2.resize(intensity(padded_region(picture, window, CROP)), DESCRIBED))
    return describe(np.stack(crops), HALVINGS)


@dataclass(frozen=True)
class Svm:
    projection: Floats  # from features to a few coordinates, scaled so that the kernel is exp(-distance²)
    origin: Floats
    vectors: Floats
    coefficients: Floats
    intercept: Floats
    platt: Floats  # the logit of being a plate: a factor for the decision value, one for the box's fit, and an offset

    def coordinates(self, descriptions: Pixels) -> Floats:
        return as_features(descriptions) @ self.projection - self.origin

    def decision(self, points: Floats) -> Floats:
        distances = (points * points).sum(axis=1)[:, None] + self._lengths - 2 * points @ self.vectors.T
        return np.exp(-distances) @ self.coefficients + self.intercept

    def confidence(self, descriptions: Pixels, fits: Floats) -> Floats:
        return expit(
            self.platt[0] * self.decision(self.coordinates(descriptions)) + self.platt[1] * fits + self.platt[2]
        )

    @cached_property
    def _lengths(self) -> Floats:
        return (self.vectors * self.vectors).sum(axis=1)
