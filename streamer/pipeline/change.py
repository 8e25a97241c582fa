"""Where a scene has changed, judged on a small copy of its luma."""

import cv2
import numpy as np

from engines.boxes import Box, Size
from engines.picture import Pixels
from streamer.pipeline.frame import Frame

GRID: Size = (160, 90)
LEAST_CHANGE = 7  # grey levels
NOISE_MULTIPLE = 6


def thumbnail(frame: Frame, region: Box) -> Pixels:
    return cv2.resize(frame.luma(region, (2 * GRID[0], 2 * GRID[1])), GRID)


def changed_cells(before: Pixels, after: Pixels) -> Pixels:
    """255 where two thumbnails differ by more than their noise, and 0 elsewhere."""
    difference = cv2.absdiff(before, after)
    # Noise is measured where it is least, so that a large vehicle or a step in the light does not pass for it.
    noise = min(float(cv2.resize(difference, (8, 5), interpolation=cv2.INTER_AREA).min()), 3)
    return cv2.threshold(difference, LEAST_CHANGE + NOISE_MULTIPLE * max(noise - 1, 0), 255, cv2.THRESH_BINARY)[1]


class Restlessness:
    """Learns the cells that change all the time, such as a burned-in clock's."""

    def __init__(self) -> None:
        self._share = np.zeros(GRID[::-1], np.float32)

    def surprises(self, changed: Pixels) -> int:
        """How many of these changed cells are usually still."""
        surprising = int(np.count_nonzero(changed[self._share < 0.25]))
        self._share += (cv2.dilate(changed, np.ones((3, 7), np.uint8)) / 255 - self._share) * 0.2
        return surprising
