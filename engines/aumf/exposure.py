"""Brightens a dim input, such as a night frame or the window on a plate in shade, before a network sees it."""

import cv2
import numpy as np

from engines.picture import Pixels

HIGHLIGHT = 200  # the level that the brightest hundredth of the input is raised to
MOST_GAIN = 4  # more would show little but noise
SAMPLED_ROWS = 24


def brightened(pixels: Pixels) -> Pixels:
    step = max(1, min(pixels.shape[:2]) // SAMPLED_ROWS)
    sample = pixels[::step, ::step].ravel()
    rank = sample.size * 99 // 100
    highlight = max(int(np.partition(sample, rank)[rank]), 1)
    if highlight >= HIGHLIGHT:
        return pixels
    return cv2.convertScaleAbs(pixels, alpha=min(HIGHLIGHT / highlight, MOST_GAIN))
