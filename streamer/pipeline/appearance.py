"""What a plate looks like, to tell it from another without reading it."""

import cv2
import numpy as np

from engines.boxes import Edges, around, centre, clipped, extent
from streamer.pipeline.frame import Frame

PATCH = (48, 16)
SHIFT = (5, 2)  # how far two boxes of one plate may disagree, in the patch's pixels
LEAST_LEGIBLE_WIDTH = 44
LEAST_LEGIBLE_CONTRAST = 7.0


class Appearance:
    """The characters' pattern, without the plate's border, which all plates share, or its lighting."""

    def __init__(self, frame: Frame, box: Edges) -> None:
        width, height = extent(box)
        inner = clipped(around(*centre(box), 0.9 * width, 0.75 * height), frame.size)
        fine = frame.luma(inner, (2 * PATCH[0], 2 * PATCH[1]))
        patch = cv2.resize(fine, PATCH).astype(np.float32)
        self._pattern = cv2.GaussianBlur(patch, (3, 3), 0.8) - cv2.blur(patch, (9, 9))
        self.legible = (
            width >= LEAST_LEGIBLE_WIDTH and cv2.meanStdDev(self._pattern)[1].item() >= LEAST_LEGIBLE_CONTRAST
        )
        # The weaker direction counts, since motion blurs along one.
        edges = (cv2.norm(cv2.Sobel(fine, cv2.CV_16S, dx, 2 - dx)) for dx in (2, 0))
        self.sharpness = min(edges)

    def in_place(self, other: Appearance) -> float:
        """Correlation with no shift allowed: near 1 only if the very same thing has not moved."""
        return cv2.matchTemplate(self._pattern, other._pattern, cv2.TM_CCOEFF_NORMED).item()

    def likeness(self, other: Appearance) -> float:
        """The better half's correlation, so that a plate half covered, or boxed a little wider, is still itself."""
        (dx, dy), middle = SHIFT, PATCH[0] // 2
        halves = ((slice(dx, middle), slice(0, middle + dx)), (slice(middle, -dx), slice(middle - dx, None)))
        # Infrared light can turn a plate into its negative.
        return max(
            float(
                np.abs(
                    cv2.matchTemplate(self._pattern[:, wide], other._pattern[dy:-dy, half], cv2.TM_CCOEFF_NORMED)
                ).max()
            )
            for half, wide in halves
        )
