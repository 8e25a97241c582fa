"""The stages before the SVM, joined up: from a picture to the boxes worth verifying."""

from dataclasses import dataclass

import numpy as np

from engines.aumf.windows import input_size
from engines.boxes import Box, Size, clipped, extent
from engines.picture import Floats, Pixels
from engines.saliency.maps import conspicuity_maps, saliency_map
from engines.saliency.presets import Preset, Weights
from engines.saliency.regions import candidate_boxes


@dataclass(frozen=True)
class Attention:
    conspicuity: Floats
    saliency: Floats
    candidates: Floats  # in pixels of the analysed copy


def analysed_size(region: Box, preset: Preset, size: int | None = None) -> Size:
    return input_size(region, size or preset.size)


def attend(bgr: Pixels, weights: Weights, preset: Preset) -> Attention:
    conspicuity = conspicuity_maps(bgr, preset)
    saliency = saliency_map(conspicuity, weights, preset)
    return Attention(conspicuity, saliency, candidate_boxes(saliency, preset) * 2**preset.sum_level)


def scale_between(size: Size, region: Box) -> Floats:
    """What a box in a copy of `size` is multiplied by, to be in pixels of the region."""
    return np.tile(np.divide(extent(region), size), 2)


def in_picture(boxes: Floats, size: Size, region: Box) -> list[Box]:
    """Boxes of the analysed copy in pixels of the picture, cut off at the region's edges."""
    left, top, right, bottom = region
    inside = (clipped(box, (right - left, bottom - top)) for box in (boxes * scale_between(size, region)).tolist())
    return [(x1 + left, y1 + top, x2 + left, y2 + top) for x1, y1, x2, y2 in inside]
