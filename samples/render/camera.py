"""The fixed camera. The world is in metres: x to the right, y up, z along the road away from the camera."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from samples.render.pixels import Array

Window = tuple[int, int, int, int]

EYE = np.array([-2.1, 2.6, 0.0], np.float32)
SUN = np.array([-0.56, 0.72, -0.41], np.float32)
_YAW, _PITCH = np.radians(13.0), np.radians(8.6)
_RIGHT = np.array([np.cos(_YAW), 0, -np.sin(_YAW)])
_AHEAD = np.array([np.sin(_YAW) * np.cos(_PITCH), -np.sin(_PITCH), np.cos(_YAW) * np.cos(_PITCH)])
_AXES = np.stack([_RIGHT, np.cross(_RIGHT, _AHEAD), _AHEAD])
_NEAREST = 1.0  # nothing nearer than this z is in view


def corners(low: ArrayLike, high: ArrayLike) -> Array:
    """The eight corners of an upright box."""
    return np.where(np.indices((2, 2, 2)).reshape(3, 8).T, high, low)


@dataclass(frozen=True)
class Camera:
    size: tuple[int, int]
    focal: float
    centre: tuple[float, float]

    @classmethod
    def of_size(cls, width: int, height: int) -> Camera:
        """Every size shows the same 16:9 view, or the middle of it."""
        return cls((width, height), 1750 * max(width / 1280, height / 720), (width / 2, height / 2))

    @classmethod
    def framing(cls, points: Array, focal: float) -> Camera:
        """The same viewpoint, cropped to the points."""
        pixels = cls((0, 0), focal, (0, 0)).project(points)
        low, (width, height) = pixels.min(0), np.ptp(pixels, axis=0) // 4 * 4 + 4
        return cls((int(width), int(height)), focal, (-low[0], -low[1]))

    @property
    def matrix(self) -> Array:
        lens = np.array([[self.focal, 0, self.centre[0]], [0, self.focal, self.centre[1]], [0, 0, 1]])
        return (lens @ _AXES).astype(np.float32)

    def project(self, points: ArrayLike) -> Array:
        seen = (np.asarray(points, np.float32) - EYE) @ self.matrix.T
        return seen[..., :2] / seen[..., 2:]

    def rays(self, window: Window, step: int = 1) -> Array:
        """The x, y and z planes of a unit ray through the middle of each step × step block of the window."""
        columns = np.arange(window[0], window[2], step, dtype=np.float32) + (step - 1) / 2
        rows = np.arange(window[1], window[3], step, dtype=np.float32)[:, None] + (step - 1) / 2
        rays = np.stack([a * columns + (b * rows + c) for a, b, c in np.linalg.inv(self.matrix)])
        return rays / np.sqrt((rays * rays).sum(0))

    def window(self, points: ArrayLike) -> Window | None:
        """The pixels that the points span, if any."""
        pixels = self.project(np.maximum(points, [-np.inf, -np.inf, _NEAREST]))
        x1, y1 = np.maximum(np.floor(pixels.min(0)), 0).astype(int).tolist()
        x2, y2 = np.minimum(np.ceil(pixels.max(0)) + 1, self.size).astype(int).tolist()
        return (x1, y1, x2, y2) if x2 > x1 and y2 > y1 else None

    def lay(self, texture: Array, origin: ArrayLike, across: ArrayLike, down: ArrayLike) -> tuple[Window, Array] | None:
        """A texture on a rectangle of the world, as the camera sees it; zero around it."""
        origin, across, down = np.asarray(origin), np.asarray(across), np.asarray(down)
        window = self.window([origin, origin + across, origin + down, origin + across + down])
        if window is None:
            return None
        x1, y1, x2, y2 = window
        across, down = across / texture.shape[1], down / texture.shape[0]
        plane = np.stack([across, down, origin + (across + down) / 2 - EYE], axis=1)
        homography = np.array([[1, 0, -x1], [0, 1, -y1], [0, 0, 1]]) @ self.matrix @ plane
        return window, cv2.warpPerspective(texture, homography, (x2 - x1, y2 - y1))
