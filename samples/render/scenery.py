"""The empty scene: a drive between hedges, from a building's garage to the barrier."""

from functools import lru_cache

import cv2
import numpy as np

from samples.render import materials
from samples.render.camera import EYE, Camera
from samples.render.pixels import Array, colour, develop, mix, ramp
from samples.render.stage import Stage, on_plan

FACADE = 30.0
BARRIER = 7.6
_LEFT, _RIGHT = -1.6, 4.3  # the kerbs
_BOLLARDS = [(4.65, 11.8), (4.65, 17.0), (4.65, 22.2), (4.65, 27.4)]
_WALL_LAMPS = (-2.3, 5.0, 11.3)


def _ground(stage: Stage) -> None:
    stage.box((_LEFT, -1, 4), (_RIGHT, 0, 40), materials.asphalt)
    for x in (_LEFT - 0.16, _RIGHT):
        stage.box((x, 0, 4), (x + 0.16, 0.125, FACADE), materials.kerb)
    stage.box((-2.6, 0, 4), (_LEFT - 0.16, 0.12, FACADE), materials.paving)
    stage.box((_RIGHT + 0.16, 0, 4), (5.9, 0.12, FACADE), materials.paving)
    stage.box((-9, 0, 4), (-2.6, 0.12, FACADE), materials.grass)
    stage.box((5.9, 0, 12), (22, 0.12, FACADE), materials.grass)


def _building(stage: Stage) -> None:
    stage.box((_LEFT, 0, 39), (_RIGHT, 6, 40), materials.garage)
    stage.box((_RIGHT, 0, FACADE + 0.3), (_RIGHT + 1, 6, 40), materials.garage)
    stage.box((_LEFT - 1, 0, FACADE + 0.3), (_LEFT, 6, 40), materials.garage)
    for left, right, bottom in ((-9, _LEFT, 0), (_LEFT, _RIGHT, 3), (_RIGHT, 22, 0)):
        stage.box((left, bottom, FACADE), (right, 6, FACADE + 0.3), materials.brick)
    stage.box((-9, 2.95, FACADE - 0.2), (22, 3.4, FACADE), materials.concrete)
    stage.box((-9, 2.8, FACADE - 0.01), (22, 2.95, FACADE), "#3e2f29")
    for x in (_LEFT - 0.35, _RIGHT):
        stage.box((x, 0, FACADE - 0.15), (x + 0.35, 2.95, FACADE), materials.concrete)
    for number, x in enumerate((-5.4, 5.9, 8.6, 12.0, 14.7, 17.4)):
        stage.box((x, 1.05, FACADE - 0.03), (x + 2.05, 2.65, FACADE), "#2b2e31")
        stage.box((x - 0.06, 0.96, FACADE - 0.1), (x + 2.11, 1.05, FACADE), materials.concrete)
        for left in (x + 0.06, x + 1.055):
            stage.box((left, 1.11, FACADE - 0.04), (left + 0.935, 2.59, FACADE), materials.glass, number % 4 == 1)
    for x in _WALL_LAMPS:
        stage.box((x - 0.08, 2.35, FACADE - 0.12), (x + 0.08, 2.6, FACADE), "#e8e2d2", glow=9)


def _furniture(stage: Stage) -> None:
    stage.box((-2.36, 0.12, BARRIER - 0.04), (-1.9, 0.16, BARRIER + 0.46), "#55575a")
    stage.box((-2.3, 0.16, BARRIER + 0.04), (-1.96, 1.17, BARRIER + 0.38), materials.enamel("#e9a21c"))
    stage.box((-2.315, 1.17, BARRIER + 0.02), (-1.945, 1.23, BARRIER + 0.4), materials.enamel("#44484d"))
    stage.box((-2.26, 0.26, BARRIER + 0.036), (-2.0, 0.86, BARRIER + 0.04), "#7a5410")
    stage.box((-2.254, 0.266, BARRIER + 0.03), (-2.006, 0.854, BARRIER + 0.04), materials.enamel("#e29b19"))
    stage.box((-2.05, 0.56, BARRIER + 0.02), (-2.03, 0.61, BARRIER + 0.04), "#303236")
    for x, z in _BOLLARDS:
        stage.box((x - 0.06, 0.12, z - 0.06), (x + 0.06, 0.98, z + 0.06), materials.enamel("#43474c"))
        stage.box((x - 0.062, 0.82, z - 0.062), (x + 0.062, 0.92, z + 0.062), "#dcd9cf", glow=6)
    stage.box((5.47, 0.12, 15.03), (5.53, 2.5, 15.09), materials.enamel("#8d9296"))
    stage.box((5.15, 1.66, 15.0), (5.85, 2.57, 15.02), materials.parking_sign(5.15, 2.57, 0.7), glow=0.12)


def _plants(stage: Stage) -> None:
    random = np.random.default_rng(3)
    for x, start, end, leaf in ((6.6, 12, 29, 0.036), (-3.35, 9.2, 29, 0.03)):
        stage.box((x - 0.3, 0.1, start), (x + 0.3, 0.95, end), "#141d0e")
        row = [(x, y, z) for z in np.arange(start, end, 0.42) for y in (0.45, 0.85)]
        stage.foliage(row + random.normal(0, 0.05, (len(row), 3)), (0.55, 0.45, 0.5), 800, leaf, "#617c3b")
    for x, z, tint in ((9.6, 19.5, "#6f8c38"), (9.3, 26.5, "#587a36"), (-4.7, 22, "#62823a"), (-5.2, 12.5, "#62823a")):
        stage.box((x - 0.07, 0.1, z - 0.07), (x + 0.07, 3, z + 0.07), materials.enamel("#54473a"))
        crown = (x, 3.7, z) + random.uniform(-1, 1, (44, 3)) * (1.15, 1.25, 1.15)
        stage.foliage(crown, (0.5, 0.38, 0.5), 260, 0.055, tint)


def _daylight(stage: Stage, points: Array) -> Array:
    plan = on_plan(points)
    sharp, wide = (
        cv2.remap(cv2.GaussianBlur(stage.shadows, (0, 0), softness), plan, None, cv2.INTER_LINEAR) / np.float32(255)
        for softness in (1.3, 9)
    )
    low = points[..., 1] < 0.17  # the plan holds no heights, so only the ground takes shadows
    sun, sky = stage.sunward * (1 - sharp * low), 1 - 0.35 * wide * low
    light = stage.surface * (colour("#fff2dc") * (1.45 * sun)[..., None] + colour("#a9b7cf") * sky[..., None])
    return mix(light, colour("#b9c6d6"), stage.depth * 0.0002)


def _lamplight(stage: Stage, points: Array) -> Array:
    lamps = [((-1.0, 4.6, 8.5), 3.2), ((2.0, 5.5, 19), 4.0)]
    lamps += [((x, 2.4, FACADE - 0.7), 0.55) for x in _WALL_LAMPS]
    lamps += [((x - 0.1, 0.9, z - 0.1), 0.2) for x, z in _BOLLARDS]
    x, y, z = cv2.split(points)
    lit = np.zeros_like(x)
    for (lamp_x, lamp_y, lamp_z), power in lamps:
        lit += power * lamp_y / ((x - lamp_x) ** 2 + (y - lamp_y) ** 2 + (z - lamp_z) ** 2 + 0.7) ** 1.5
    warm = colour("#ffdcae")
    shine = stage.surface * colour("#ffd596") * (2 * stage.glow)[..., None]
    bloom = cv2.GaussianBlur(cv2.resize(shine, (320, 180), interpolation=cv2.INTER_AREA), (0, 0), 3)
    light = stage.surface * (warm * (lit * (0.45 + stage.sunward))[..., None] + colour("#252c42"))
    return light + shine + 0.25 * cv2.resize(bloom, stage.camera.size, interpolation=cv2.INTER_CUBIC)


@lru_cache(maxsize=1)
def _stage(size: tuple[int, int]) -> Stage:
    stage = Stage(Camera.of_size(*size))
    for build in (_ground, _building, _furniture, _plants):
        build(stage)
    return stage


@lru_cache(maxsize=8)
def background(size: tuple[int, int], night: bool) -> Array:
    """Drawn half as large again, to smooth its edges, but at no more than about 1080p, to stay quick."""
    scale = min(1.5, 1920 / max(size))
    stage = _stage((round(size[0] * scale), round(size[1] * scale)))
    points = EYE + stage.rays * stage.depth[..., None]
    picture = develop((_lamplight if night else _daylight)(stage, points))
    picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC)
    vignette = 1 - 0.2 * ramp(np.hypot(*np.mgrid[-1:1:32j, -1:1:32j]), 0.5, 1.5)
    return cv2.multiply(
        picture, cv2.resize(cv2.convertScaleAbs(cv2.merge([vignette] * 3), alpha=255), size), scale=1 / 255
    )
