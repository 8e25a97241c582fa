"""Colour, noise, lettering and blending. Light is linear BGR until `develop` turns it into a picture."""

from functools import cache, lru_cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

Array = NDArray[Any]


def colour(name: str) -> Array:
    """Linear BGR of a CSS colour."""
    return (np.array(ImageColor.getrgb(name)[2::-1], np.float32) / 255) ** 2.2


def develop(light: Array) -> Array:
    """Eight-bit pixels, with a soft shoulder in the highlights as a camera gives."""
    light = np.maximum(light, 1e-6, dtype=np.float32)
    return cv2.convertScaleAbs((light / np.sqrt(1 + 0.7 * light * light)) ** (1 / 2.2), alpha=255)


def ramp(value: Array, start: float, end: float) -> Array:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mix(under: Array, over: Array, share: Array) -> Array:
    return under + (over - under) * share[..., None]


@cache
def _noise_tile() -> Array:
    frequency = np.hypot(np.fft.fftfreq(512)[:, None], np.fft.rfftfreq(512))
    spectrum = np.fft.rfft2(np.random.default_rng(1).standard_normal((512, 512)))
    tile = np.fft.irfft2(spectrum / (frequency + 0.03) ** 1.3)
    return ((tile - tile.mean()) / tile.std()).astype(np.float32)


def noise(u: Array, v: Array, size: float) -> Array:
    """Cloudy noise of unit spread at 2-D arrays of places, with blots about `size` across."""
    u, v = (np.asarray(axis * (12 / size), np.float32) for axis in (u, v))
    return cv2.remap(_noise_tile(), u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)


@lru_cache(maxsize=64)
def lettering(text: str, height: int, weight: int = 0) -> Array:
    """A tight mask of the text in Pillow's built-in font."""
    font = ImageFont.load_default(height)
    left, top, right, bottom = font.getbbox(text, stroke_width=weight)
    mask = Image.new("L", (max(int(right - left), 1), max(int(bottom - top), 1)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, stroke_width=weight)
    return np.asarray(mask)


def write(canvas: Array, text: str, box: tuple[int, int, int, int], ink: Array, weight: int = 2) -> None:
    """Stretches the text over a box of a floating-point canvas."""
    x1, y1, x2, y2 = box
    mask = cv2.resize(lettering(text, 120, weight), (x2 - x1, y2 - y1), interpolation=cv2.INTER_AREA)
    canvas[y1:y2, x1:x2] = mix(canvas[y1:y2, x1:x2], ink, mask / np.float32(255))


def region(picture: Array, window: tuple[int, int, int, int]) -> Array:
    return picture[window[1] : window[3], window[0] : window[2]]


def cover(under: Array, sprite: Array) -> None:
    """Lays premultiplied BGRA over BGR, in place."""
    clear = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(sprite, 3)), cv2.COLOR_GRAY2BGR)
    cv2.add(cv2.multiply(under, clear, scale=1 / 255), cv2.cvtColor(sprite, cv2.COLOR_BGRA2BGR), dst=under)


class Sprite:
    """A picture with smaller copies of itself, so that it does not shimmer when it is drawn small."""

    def __init__(self, picture: Array) -> None:
        self._copies = {0: picture}

    def near(self, scale: float) -> Array:
        """The copy that suits drawing at `scale` of the full size."""
        level, full = max(0, int(-3 * np.log2(scale) - 1)), self._copies[0]
        if level not in self._copies:
            size = [max(1, round(side * 2 ** (-level / 3))) for side in full.shape[1::-1]]
            self._copies[level] = cv2.resize(full, size, interpolation=cv2.INTER_AREA)
        return self._copies[level]
