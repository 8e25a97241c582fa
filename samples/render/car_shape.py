"""A hatchback as a distance field, and what a camera sees of it. The origin is on the road, under the nose."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from samples.render.camera import EYE, Camera, corners
from samples.render.pixels import Array

BOUNDS = corners((-1.1, -0.02, -0.03), (1.1, 1.52, 4.3))
WHEEL_RADIUS = 0.33


def _both(a: Array, b: Array, radius: float) -> Array:
    """The intersection of two solids, with the edge rounded."""
    near = np.maximum(radius - np.abs(a - b), 0)
    return np.maximum(a, b) + near * near * (0.25 / radius)


def _ridge(value: Array, width: float) -> Array:
    return 1 / (1 + value * value * (1 / width**2))


def from_axle(y: Array, z: Array) -> tuple[Array, Array]:
    """Height above the nearer axle, and distance along the car from it."""
    return y - WHEEL_RADIUS, np.abs(z - 2.18) - 1.32


def parts(x: Array, y: Array, z: Array) -> tuple[Array, Array, Array, Array]:
    """Rough distances to the body, the cabin, the wheels and the mirrors."""
    x = np.abs(x)
    x2 = x * x
    up, along = from_axle(y, z)
    axle = np.sqrt(up * up + along * along)
    brow, waist = np.maximum(y - 0.52, 0), y - 0.6
    nose = 0.02 + x2 * (0.11 + 0.46 * x2 * x2) + 1.3 * brow * brow - 0.022 * _ridge(y - 0.23, 0.035)
    nose += 0.03 * _ridge(y - 0.35, 0.09) * _ridge(x - 0.68, 0.12) - 0.014 * _ridge(y - 0.52, 0.03)
    flank = 0.885 - 0.22 * waist * waist + 0.025 * _ridge(axle - 0.39, 0.07) + 0.012 * _ridge(y - 0.8 - 0.02 * z, 0.03)
    bonnet = 1.12 - 0.33 / (1 + np.abs(z) * (0.9 + 0.3 * z * z)) - 0.07 * x2
    bonnet += 0.012 * _ridge(x - 0.36 - 0.2 * z, 0.05)
    body = _both(_both((nose - z) * 0.75, x - flank, 0.12), y - bonnet, 0.1)
    body = _both(_both(body, z - 4.25 + 0.3 * x2, 0.2), 0.18 - y, 0.03)
    body = _both(body, np.minimum(0.375 - axle, x - 0.55), 0.015)

    rise, back = y - 1.0, z - 2.65
    screen = 0.87 * rise - 0.49 * (z - 1.17 - 0.36 * x2) + 0.16 * rise * rise
    roof = y - 1.49 + 0.11 * x2 + 0.045 * back * back
    cabin = _both(_both(screen, roof, 0.09), 0.92 * (x - 0.81 + 0.4 * rise + 0.02 * back * back), 0.08)
    cabin = np.maximum(_both(cabin, 0.7 * (z - 4.15 + rise + 0.3 * x2), 0.12), 0.9 - y)

    wheels = _both(axle - WHEEL_RADIUS, np.abs(x - 0.78) - 0.115, 0.05)
    shell = np.sqrt(((x - 0.945) * 0.66) ** 2 + (y - 1.075) ** 2 + (z - 1.45 - 0.2 * x) ** 2) - 0.07
    stalk = np.sqrt(((x - 0.85) * 0.25) ** 2 + (y - 1.025) ** 2 + ((z - 1.63) * 0.6) ** 2) - 0.022
    return body, cabin, wheels, np.minimum(shell, stalk)


def _distance(points: Array) -> Array:
    body, cabin, wheels, mirrors = parts(*points)
    return np.minimum(np.minimum(body, cabin), np.minimum(wheels, mirrors))


def _march(eye: Array, rays: Array, start: Array, end: float, tolerance: float) -> Array:
    """How far each ray goes before it comes within `tolerance` of the car; past `end` if it never does."""
    reach, rays = start.ravel().copy(), rays.reshape(3, -1)
    for live in np.array_split(np.flatnonzero(reach < end), 1 + reach.size // 50_000):  # batches stay in the cache
        for _ in range(70):
            gap = _distance(eye + rays[:, live] * reach[live])
            reach[live] += gap
            live = live[(gap > tolerance) & (reach[live] < end)]
            if not live.size:
                break
    return reach.reshape(start.shape)


@dataclass(frozen=True, eq=False)
class View:
    """The car's surface in each pixel that it covers; the arrays have x, y and z rows."""

    camera: Camera
    place: Array
    covered: Array
    points: Array
    normals: Array
    rays: Array
    part: Array  # an index into `parts`


@lru_cache(maxsize=8)
def view(lane: float, distance: float, pixels_per_metre: float) -> View:
    place = np.array([lane, 0, distance], np.float32)
    eye = (EYE - place)[:, None]
    camera = Camera.framing(BOUNDS + place, pixels_per_metre * distance)
    whole, nose = (0, 0, *camera.size), float(np.linalg.norm(eye))
    end, coarse = nose + 4.6, camera.rays(whole, 4)
    # A coarse, fat ray stops short of whatever the sixteen fine rays around it can hit.
    start = _march(eye, coarse, np.full(coarse.shape[1:], nose - 1.2, np.float32), end, 5 / pixels_per_metre)
    start = cv2.resize(cv2.erode(start, np.ones((3, 3))), camera.size, interpolation=cv2.INTER_NEAREST)
    rays = camera.rays(whole)
    reach = _march(eye, rays, start, end, 0.001)
    covered = reach < end
    rays = rays[:, covered]
    points = eye + rays * reach[covered]
    distances = np.stack(parts(*points))
    nudges = np.eye(3, dtype=np.float32)[:, :, None] * 0.002
    normals = np.stack([_distance(points + nudge) for nudge in nudges]) - distances.min(0)
    normals /= np.linalg.norm(normals, axis=0) + 1e-9
    return View(camera, place, covered, points, normals, rays, distances.argmin(0))


def hull_points(eye: Array, rays: Array) -> Array:
    """Where rays meet six planes that hug the car: enough depth to turn a view into that from a nearby place."""

    def plane(normal: tuple[float, float, float], offset: float) -> Array:
        closing = normal[0] * rays[0] + normal[1] * rays[1] + normal[2] * rays[2]
        return (offset - float(np.dot(normal, eye))) / np.minimum(closing, -1e-3)

    bonnet, screen = plane((0, 1, -0.16), 0.79), plane((0, 1, -0.55), 0.33)
    front, roof = plane((0, 0, -1), -0.04), plane((0, 1, 0), 1.47)
    doors, windows = plane((-1, 0, 0), 0.89), plane((-1, 0.4, 0), 1.22)
    reach = np.maximum.reduce([front, np.minimum(bonnet, screen), roof, doors, windows])
    return np.moveaxis(rays * reach, 0, -1) + eye
