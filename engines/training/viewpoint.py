"""A picture as a camera standing elsewhere would have seen it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

import cv2
import numpy as np

from engines.boxes import Edges, Size, around, centre, extent
from engines.picture import PADDING_GREY, Floats, Pixels, needs_halving, resize

NARROWEST = 0.3  # the share of its width that a plate keeps, about 72 degrees from head-on


@dataclass(frozen=True)
class Viewpoint:
    """Widths are scaled, negatively for a mirror image; then rows slide `across`, and columns `down`."""

    width: float = 1
    across: float = 0
    down: float = 0

    @classmethod
    def slanted(cls, random: Random) -> Self:
        """Beside and above the lane."""
        across, down = random.gauss(0, 0.08), random.gauss(0, random.choice([0.1, 0.1, 0.22]))
        if random.random() < 0.3:  # turned too, as on a leaning motorbike
            turn = random.uniform(-0.35, 0.35)
            across, down = across - turn, down + turn
        return cls(1, across, down)

    @classmethod
    def at_random(cls, random: Random) -> Self:
        kind, view = random.random(), cls()
        if kind < 0.25:
            view = cls.slanted(random)
        elif kind < 0.4:  # from far to the side, where a plate can look taller than wide
            width = random.uniform(NARROWEST, 0.7)
            view = cls(width, random.gauss(0, 0.08), random.uniform(-1, 1) * (1 - width))
        return replace(view, width=-view.width) if random.random() < 0.35 else view

    @property
    def matrix(self) -> Floats:
        return np.array([[self.width, self.across], [self.down * self.width, 1]])

    def box(self, box: Edges) -> Edges:
        """Where a plate's box appears."""
        width, height = extent(box)[0] * abs(self.width), extent(box)[1]
        # The plate may be slanted already, either way, so on average its box grows by less than a rectangle's.
        new_width = (width + abs(self.across) * height + math.hypot(width, self.across * height)) / 2
        new_height = (height + abs(self.down) * width + math.hypot(height, self.down * width)) / 2
        x, y = (self.matrix @ centre(box)).tolist()
        return around(x, y, new_width, new_height)

    def cut(self, pixels: Pixels, window: Edges, size: Size, border: int = cv2.BORDER_CONSTANT) -> Pixels:
        """What appears in `window`, at `size`."""
        back = np.linalg.inv(self.matrix)
        # Sampled as `resize` does it, so that lessons are as sharp as what the engine will see.
        sampled = (2 * size[0], 2 * size[1]) if needs_halving(extent(window), size) else size
        step = back * np.divide(extent(window), sampled)
        first_pixel = back @ window[:2] + step @ (0.5, 0.5) - 0.5
        matrix, flags = np.column_stack([step, first_pixel]), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        grey = (PADDING_GREY,) * 3
        return resize(cv2.warpAffine(pixels, matrix, sampled, flags=flags, borderMode=border, borderValue=grey), size)

    def whole(self, pixels: Pixels, boxes: Sequence[Edges]) -> tuple[Pixels, list[Edges]]:
        """A picture at its own size and about its own middle, with no padding, and its boxes."""
        size = pixels.shape[1], pixels.shape[0]
        window = around(*centre(self.box((0, 0, *size))), *size)
        placed = [within(self.box(box), window, size) for box in boxes]
        return self.cut(pixels, window, size, cv2.BORDER_REPLICATE), placed


def within(box: Edges, window: Edges, size: Size) -> Edges:
    """A box in the pixels of a window that was cut at `size`."""
    return [(box[edge] - window[edge % 2]) * size[edge % 2] / extent(window)[edge % 2] for edge in range(4)]
