"""A depth buffer that boxes and foliage are drawn into, to be lit afterwards."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import ArrayLike

from samples.render.camera import EYE, SUN, Camera, corners
from samples.render.pixels import Array, colour, ramp, region

Material = Callable[[Array, Array, Array], Array]  # linear BGR at x, y and z
_PLAN_ORIGIN, _PLAN_SCALE, _PLAN_SHAPE = np.array([-10, 4], np.float32), 30, (900, 900)


def on_plan(points: Array) -> Array:
    """Where each point's shadow falls, in pixels of the plan of shadows."""
    return ((points - points[..., 1:2] / SUN[1] * SUN)[..., ::2] - _PLAN_ORIGIN) * _PLAN_SCALE


class Stage:
    def __init__(self, camera: Camera) -> None:
        width, height = camera.size
        self.camera = camera
        self.rays = np.ascontiguousarray(np.moveaxis(camera.rays((0, 0, width, height)), 0, -1))
        self.depth = np.full((height, width), 99, np.float32)
        self.surface = np.zeros((height, width, 3), np.float32)
        self.sunward = np.zeros((height, width), np.float32)
        self.glow = np.zeros((height, width), np.float32)
        self.shadows = np.zeros(_PLAN_SHAPE, np.uint8)
        self._random = np.random.default_rng(7)

    def box(self, low: ArrayLike, high: ArrayLike, material: Material | str, glow: float = 0) -> None:
        """An upright box. `glow` is how brightly it shines at night."""
        low, high = np.asarray(low, np.float32), np.asarray(high, np.float32)
        if high[1] > 0.3:
            cv2.fillConvexPoly(self.shadows, cv2.convexHull(on_plan(corners(low, high)).astype(np.int32)), 255)
        for axis in range(3):
            if not low[axis] <= EYE[axis] <= high[axis]:
                self._face(low, high, axis, material, glow)

    def _face(self, low: Array, high: Array, axis: int, material: Material | str, glow: float) -> None:
        low, high, outward = low.copy(), high.copy(), 1 if EYE[axis] > high[axis] else -1
        low[axis] = high[axis] = high[axis] if outward > 0 else low[axis]
        if not (window := self.camera.window(corners(low, high))):
            return
        rays = region(self.rays, window)
        closing = np.maximum(-outward * rays[..., axis], 1e-4)
        depth = abs(low[axis] - EYE[axis]) / closing
        place = [EYE[i] + rays[..., i] * depth for i in range(3)]
        seen = depth < region(self.depth, window)
        for i in {0, 1, 2} - {axis}:
            seen &= (place[i] >= low[i]) & (place[i] <= high[i])
        surface = colour(material) if isinstance(material, str) else material(*place)
        np.copyto(region(self.surface, window), surface * (1 if axis == 1 else 0.85), where=seen[..., None])
        for plane, value in ((self.depth, depth), (self.sunward, max(outward * SUN[axis], 0)), (self.glow, glow)):
            np.copyto(region(plane, window), value, where=seen)

    def foliage(
        self, centres: ArrayLike, radii: tuple[float, float, float], leaves: int, leaf_size: float, tint: str
    ) -> None:
        """Leaves over a ball at each centre: `leaves` a ball, lit from outside and dark within."""
        random, centres = self._random, np.repeat(np.asarray(centres), leaves, axis=0)
        outward = random.normal(size=centres.shape)
        outward /= np.linalg.norm(outward, axis=1, keepdims=True)
        reach = random.uniform(0.7, 1.08, len(centres))
        points = centres + outward * reach[:, None] * radii
        for x, y in on_plan(points[:: 1 + leaves // 150]).astype(int).tolist():
            cv2.circle(self.shadows, (x, y), 2, 255, -1)

        depth, pixels = np.linalg.norm(points - EYE, axis=1), self.camera.project(points)
        in_view = ((pixels > -20) & (pixels < np.add(self.camera.size, 20))).all(1)
        order = np.flatnonzero(in_view & (((points - EYE) * outward).sum(1) < 0.45 * depth))
        order = order[np.argsort(-depth[order], kind="stable")]
        turn = random.uniform(0, np.pi, len(points))
        along = np.stack([np.cos(turn), np.sin(turn)], 1) * (leaf_size * self.camera.focal / depth)[:, None]
        across = along[:, ::-1] * (1, -1) * random.uniform(0.35, 0.7, (len(points), 1))
        outlines = ((pixels[:, None] + np.stack([along, across, -along, -across], 1)) * 16).astype(np.int32)
        owner = np.full(self.depth.shape, -1, np.int32)
        for leaf in order.tolist():
            cv2.fillConvexPoly(owner, outlines[leaf], leaf, cv2.LINE_8, 4)

        openness = (0.15 + 0.85 * ramp(reach, 0.7, 1.05)) * (0.25 + 0.75 * ramp(points[:, 1], 0, 1.0))
        greens = colour(tint) * np.exp(random.normal(0, 0.22, (len(points), 1)) * (0.6, 1, 1.35)) * openness[:, None]
        sunward = np.clip((outward + random.normal(0, 0.4, points.shape)) @ SUN, 0, 1)
        rows, columns = np.nonzero(owner >= 0)
        nearer = depth[owner[rows, columns]] < self.depth[rows, columns]
        seen = rows[nearer], columns[nearer]
        self.depth[seen], self.surface[seen] = depth[owner[seen]], greens[owner[seen]]
        self.sunward[seen], self.glow[seen] = sunward[owner[seen]], 0
