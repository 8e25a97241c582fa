"""What is not paint on a car: grille, lamps, glass and seams, drawn flat and projected onto its shape."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from samples.render.pixels import Array

Outline = Sequence[tuple[float, float]]
_PER_METRE = 400
LAMP = (0.64, 0.675)  # the middle of a headlamp, across and up


class Sheet:
    """A drawing in metres. Its channels are shade, cover (0 is paint), gloss and glow."""

    def __init__(self, width: float) -> None:
        self.pixels = np.zeros((int(1.55 * _PER_METRE), int(width * _PER_METRE), 4), np.uint8)
        self.pixels[..., 2] = 255

    def fill(self, outline: Outline, shade: int, gloss: int = 30, glow: int = 0, rounding: int = 2) -> None:
        points = np.array(outline)
        for _ in range(rounding):
            step = (np.roll(points, -1, axis=0) - points) * 0.16
            points = np.stack([points + step, np.roll(points, -1, axis=0) - step], axis=1).reshape(-1, 2)
        cv2.fillPoly(self.pixels, [self._fixed(points)], (shade, 255, gloss, glow), cv2.LINE_AA, 4)

    def line(self, path: Outline, width: float, shade: int, gloss: int = 30, glow: int = 0) -> None:
        thickness = max(1, round(width * _PER_METRE))
        ink = (shade, 255, gloss, glow)
        cv2.polylines(self.pixels, [self._fixed(np.array(path))], False, ink, thickness, cv2.LINE_AA, 4)

    def disc(self, x: float, y: float, radius: float, shade: int, gloss: int = 255, glow: int = 0) -> None:
        turn = np.linspace(0, 2 * np.pi, 32)
        self.fill(list(zip(x + radius * np.cos(turn), y + radius * np.sin(turn), strict=True)), shade, gloss, glow, 0)

    def at(self, across: Array, up: Array) -> Array:
        """The four channels, from 0 to 1, at each place of two 2-D arrays."""
        found = cv2.remap(
            self.pixels, across * _PER_METRE, up * _PER_METRE, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )
        return found / np.float32(255)

    @staticmethod
    def _fixed(points: Array) -> Array:
        return np.round(points * _PER_METRE * 16).astype(np.int32)


@cache
def face() -> Sheet:
    """Half of the front, from the middle outwards."""
    sheet = Sheet(1.1)
    sheet.fill([(-0.2, 0.738), (0.2, 0.738), (0.45, 0.722), (0.42, 0.6), (0.34, 0.545), (-0.2, 0.545)], 205, 255)
    sheet.fill([(-0.2, 0.727), (0.2, 0.727), (0.436, 0.712), (0.408, 0.605), (0.335, 0.557), (-0.2, 0.557)], 10, 0)
    for height, end in ((0.69, 0.41), (0.655, 0.405), (0.62, 0.395), (0.585, 0.36)):
        sheet.line([(0, height - 0.007), (end, height - 0.005)], 0.01, 42)
        sheet.line([(0, height), (end, height + 0.002)], 0.004, 165, 200)
    for radius, shade in ((0.058, 12), (0.05, 225), (0.04, 28), (0.017, 215)):
        sheet.disc(0, 0.642, radius, shade)

    sheet.fill([(0.45, 0.722), (0.7, 0.75), (0.875, 0.79), (0.87, 0.67), (0.76, 0.615), (0.44, 0.612)], 14, 255)
    sheet.fill([(0.48, 0.703), (0.7, 0.728), (0.85, 0.76), (0.84, 0.68), (0.75, 0.64), (0.47, 0.635)], 88, 255, 25)
    for x, y in ((0.575, 0.673), (0.705, 0.685)):
        for radius, shade, glow in ((0.045, 215, 90), (0.035, 30, 200), (0.025, 120, 255)):
            sheet.disc(x, y, radius, shade, glow=glow)
        sheet.disc(x - 0.007, y + 0.009, 0.008, 255, glow=255)
    sheet.line([(0.475, 0.69), (0.485, 0.63), (0.75, 0.632), (0.825, 0.675), (0.845, 0.74)], 0.009, 255, 255, 150)

    sheet.fill([(-0.2, 0.43), (0.3, 0.43), (0.42, 0.42), (0.52, 0.25), (0.3, 0.245), (-0.2, 0.245)], 9, 0)
    for row, height in enumerate(np.arange(0.265, 0.41, 0.024)):
        for x in np.arange(row % 2 * 0.03, 0.45 - row * 0.014, 0.06):
            sheet.line([(x - 0.02, height), (x + 0.02, height)], 0.005, 52)
    sheet.fill([(0.54, 0.4), (0.8, 0.45), (0.82, 0.28), (0.6, 0.26)], 20)
    sheet.line([(0.59, 0.392), (0.785, 0.425)], 0.006, 180, 200)
    for radius, shade in ((0.037, 150), (0.029, 60), (0.017, 200)):
        sheet.disc(0.705, 0.335, radius, shade)
    sheet.fill([(0, 0.21), (1, 0.21), (1, 0), (0, 0)], 26, rounding=0)
    sheet.line([(0, 0.772), (0.25, 0.768), (0.47, 0.752), (0.66, 0.79), (0.73, 0.86), (0.76, 0.97)], 0.004, 20)
    return sheet


@cache
def windscreen() -> Sheet:
    """The whole width, with the inside of the car; the middle is at 1 m."""
    sheet = Sheet(2.0)
    glass = [(0.25, 0.93), (0.6, 0.93), (1.4, 0.93), (1.75, 0.93), (1.725, 1.04), (1.595, 1.375)]
    glass += [(1.5, 1.392), (1, 1.408), (0.5, 1.392), (0.405, 1.375), (0.275, 1.04)]
    sheet.fill(glass, 12, 255)
    sheet.fill([(0.32, 1.05), (1.68, 1.05), (1.56, 1.365), (1, 1.385), (0.44, 1.365)], 30, 255)
    for x in (0.68, 1.32):
        sheet.fill([(x - 0.23, 1.07), (x + 0.23, 1.07), (x + 0.19, 1.27), (x - 0.19, 1.27)], 44, 255)
        sheet.fill([(x - 0.1, 1.275), (x + 0.1, 1.275), (x + 0.085, 1.37), (x - 0.085, 1.37)], 50, 255)
    sheet.fill([(0.48, 1.1), (0.88, 1.1), (0.86, 1.28), (0.68, 1.31), (0.5, 1.28)], 58, 255)
    sheet.disc(0.68, 1.33, 0.062, 72)
    sheet.line([(0.53, 1.29), (0.8, 1.13)], 0.03, 24, 255)
    turn = np.linspace(0, np.pi, 16)
    sheet.line(list(zip(0.68 + 0.17 * np.cos(turn), 1.12 + 0.085 * np.sin(turn), strict=True)), 0.02, 14, 255)
    sheet.fill([(0.31, 1.04), (1.69, 1.04), (1.66, 1.125), (1, 1.14), (0.34, 1.125)], 40, 255)
    sheet.pixels[..., 0] = cv2.GaussianBlur(sheet.pixels[..., 0], (0, 0), 2.5)
    sheet.fill([(0.89, 1.3), (1.11, 1.3), (1.11, 1.345), (0.89, 1.345)], 8, 200)
    sheet.fill([(0.95, 1.34), (1.05, 1.34), (1.08, 1.4), (0.92, 1.4)], 8, 200)
    sheet.fill([(0.27, 0.9), (1.73, 0.9), (1.73, 1.0), (1, 1.022), (0.27, 1.0)], 14, rounding=0)
    for x in (0.45, 1.0):
        sheet.line([(x, 1.0), (x + 0.2, 1.04), (x + 0.52, 1.045)], 0.007, 8)
    return sheet


@cache
def side() -> Sheet:
    sheet = Sheet(4.4)
    for shade, inset in ((170, 0.0), (16, 0.012)):
        low, high = 1.025 + inset, 1.385 - inset
        outline = [(1.45 + 4 * inset, low), (1.6, low), (3.7, low + 0.07), (3.8, low + 0.09), (3.5, high - 0.05)]
        sheet.fill([*outline, (2.7, high + 0.01), (2.15, high - 0.02), (1.55 + 2 * inset, low + 0.05)], shade, 255)
    sheet.line([(2.62, 1.08), (2.68, 1.36)], 0.06, 8, 60)
    for seam in ([(1.42, 1), (1.33, 0.75), (1.38, 0.27)], [(2.6, 1.03), (2.52, 0.27)], [(3.5, 1.07), (3.3, 0.72)]):
        sheet.line(seam, 0.008, 18)
    for start, height in ((2.28, 0.88), (3.15, 0.91)):
        sheet.line([(start, height - 0.018), (start + 0.17, height - 0.016)], 0.025, 25)
        sheet.line([(start, height), (start + 0.17, height + 0.002)], 0.018, 200, 255)
    sheet.fill([(0, 0.235), (4.4, 0.25), (4.4, 0), (0, 0)], 26, rounding=0)
    return sheet
