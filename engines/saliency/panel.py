"""Draws what the engine saw on its way to a result."""

import cv2
import numpy as np

from engines.boxes import rounded
from engines.picture import Floats, Pixels
from engines.saliency.maps import to_peak
from engines.saliency.presets import Weights
from engines.saliency.search import Attention

FEATURES = ("intensity", "colour", "texture")
RED, YELLOW, WHITE = (40, 40, 255), (0, 230, 255), (255, 255, 255)
CAPTION_HEIGHT = 22


def panel(pixels: Pixels, attention: Attention, finalists: Floats, weights: Weights, night: bool) -> Pixels:
    """Two rows: the three conspicuity maps; then the saliency map, its regions, and the boxes that the SVM judged."""
    photo = cv2.pyrDown(pixels)

    def shown(values: Floats) -> Pixels:
        grey = cv2.resize(cv2.convertScaleAbs(to_peak(values), alpha=255), (photo.shape[1], photo.shape[0]))
        return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)

    above = [
        _captioned(shown(values), f"{name} x {weight:.3f}")
        for name, values, weight in zip(FEATURES, attention.conspicuity, weights, strict=True)
    ]
    below = [
        _captioned(shown(attention.saliency), f"saliency, {'night' if night else 'day'} weights"),
        _captioned(_boxed(shown(attention.saliency), attention.candidates, RED), "candidates"),
        _captioned(_boxed(photo, finalists, YELLOW), "given to the SVM"),
    ]
    return np.vstack([np.hstack(above), np.hstack(below)])


def _boxed(tile: Pixels, boxes: Floats, colour: tuple[int, int, int]) -> Pixels:
    for x1, y1, x2, y2 in map(rounded, (boxes / 2).tolist()):
        cv2.rectangle(tile, (x1, y1), (x2, y2), colour)
    return tile


def _captioned(tile: Pixels, caption: str) -> Pixels:
    tile = cv2.copyMakeBorder(tile, CAPTION_HEIGHT, 0, 1, 1, cv2.BORDER_CONSTANT)
    return cv2.putText(tile, caption, (4, CAPTION_HEIGHT - 6), cv2.FONT_HERSHEY_SIMPLEX, 0.5, WHITE, 1, cv2.LINE_AA)
