"""Shades a view of the car: paint under a clear coat that mirrors the sky, glass, trim and lamps."""

from functools import lru_cache

import cv2
import numpy as np

from samples.render import car_trim
from samples.render.camera import SUN
from samples.render.car_shape import View, from_axle
from samples.render.pixels import Array, Sprite, colour, develop, mix, noise, ramp

_BODY, _CABIN, _WHEELS = range(3)
_ROW = 1024  # OpenCV samples textures at 2-D arrays of places, so lists of points are folded into rows


def _folded(values: Array) -> Array:
    padding = [(0, 0)] * (values.ndim - 1) + [(0, -values.shape[-1] % _ROW)]
    return np.pad(values, padding, mode="edge").reshape(*values.shape[:-1], -1, _ROW)


def _trim(points: Array, normals: Array, part: Array) -> Array:
    x, y, z = points
    trim = car_trim.side().at(z, y)
    front = (part == _BODY) & (z < 1.35) & ((z < 0.62) | (y > 0.8))
    trim[front] = car_trim.face().at(np.abs(x), y)[front]
    screen = (part == _CABIN) & (np.abs(normals[0]) < 0.6) & (normals[2] < -0.15)
    trim[screen] = car_trim.windscreen().at(x + 1, np.where(z < 2.3, y, 1.5))[screen]
    trim[(part > _WHEELS) | (part == _BODY) & (y > 0.9) & ~front & (np.abs(x) < 0.8)] = 0, 0, 1, 0
    trim[(part > _WHEELS) & (y < 1.05)] = 0.09, 1, 0.2, 0

    up, along = from_axle(y, z)
    axle = np.hypot(up, along)
    trim[(part == _BODY) & (axle < 0.385)] = 0.03, 1, 0, 0
    spokes = (np.cos(10 * np.arctan2(up, along)) > 0.1) | (axle < 0.07) | (axle > 0.21)
    alloy = np.where(spokes, 0.75, 0.05)
    tyre = 0.15 - 0.09 * ramp(y, 0.3, 0.6)
    wheels = part == _WHEELS
    trim[wheels] = 0, 1, 0.05, 0
    trim[wheels, 0] = np.where((axle < 0.23) & (x < -0.8), alloy, tyre)[wheels]
    return trim


def _surroundings(mirrored: Array, night: bool) -> Array:
    """What a mirror shows in each direction: road, a ragged line of trees, then sky and clouds."""
    x, y, z = mirrored
    if night:
        lamp = ramp(-0.3 * x + 0.86 * y + 0.41 * z, 0.93, 1) + ramp(-0.5 * x + 0.55 * y - 0.67 * z, 0.96, 1)
        return colour("#2c3550") * ramp(y, -0.2, 0.5)[..., None] + colour("#ffe2b8") * (2.2 * lamp**4)[..., None]
    clouds = ramp(
        0.7 * noise(x / (np.abs(y) + 0.5), z / (np.abs(y) + 0.5), 0.7) - 2.4 * np.abs(x - 0.15) + 0.8, -0.7, 1.5
    )
    sky = mix(colour("#86ade6"), colour("#eef4ff") * 3.4, 0.75 * clouds * clouds + 0.25 * ramp(y, 0.55, 0.1))
    land = mix(colour("#6f6e6c"), colour("#27321f"), ramp(y, -0.3, -0.05))
    branches = ramp(0.8 * noise(x, z, 0.16) - 11 * np.hypot(x + 0.02, z - 0.2), -3.9, -2.5)
    return mix(land, sky, ramp(y - 0.04 * noise(x, z, 0.35), 0.1, 0.17) * (1 - 0.8 * branches))


@lru_cache(maxsize=8)
def _layers(view: View, night: bool) -> tuple[Array, Array]:
    """The light that the paint tints, and the light that is the same on every car."""
    points, normals, rays, part = map(_folded, (view.points, view.normals, view.rays, view.part))
    shade, covered, gloss, glow = np.moveaxis(_trim(points, normals, part), -1, 0)
    facing = np.clip(-(normals * rays).sum(0), 0, 1)
    mirrored = rays + 2 * facing * normals
    sunward = np.maximum(np.tensordot(SUN, normals, 1), 0)
    glint = np.maximum(np.tensordot(SUN, mirrored, 1), 0)
    openness = (0.3 + 0.7 * ramp(points[1], 0.05, 0.7)) * (0.6 + 0.4 * normals[1])
    direct, ambient = (colour("#ffe2b8") * 0.17, colour("#39415a")) if night else (colour("#fff4e2"), colour("#c3cee0"))
    light = direct * (0.85 * sunward)[..., None] + ambient * openness[..., None]

    glass = covered * (part == _CABIN)
    fresnel = gloss * (0.04 + 0.01 * glass + 0.5 * (1 - facing) ** 5)
    same = _surroundings(mirrored, night) * fresnel[..., None] + light * (covered * shade**2.2)[..., None]
    same *= 1 - glass[..., None] * (1 - colour("#c4dcf0"))
    same += direct * (gloss * (5 * glint**300 + 0.12 * glint**24))[..., None]
    same += colour("#eef4ff") * (glow**2 * 14 if night else 0.9 * glow * shade**4)[..., None]
    metallic = 0.5 + 0.4 * facing + 0.7 * glint**4
    tinted = light * ((1 - covered) * metallic)[..., None]
    count = view.part.size
    return tinted.reshape(-1, 3)[:count], same.reshape(-1, 3)[:count]


@lru_cache(maxsize=48)
def sprite(view: View, paint: str, night: bool) -> Sprite:
    """Premultiplied BGRA."""
    tinted, same = _layers(view, night)
    picture = np.zeros((*view.covered.shape, 4), np.uint8)
    picture[view.covered] = np.pad(develop(tinted * colour(paint) + same), ((0, 0), (0, 1)), constant_values=255)
    return Sprite(cv2.GaussianBlur(picture, (3, 3), 0.45))
