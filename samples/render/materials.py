"""The surfaces of the scenery, as functions of the place."""

import cv2
import numpy as np

from samples.render.pixels import Array, colour, mix, noise, ramp, write
from samples.render.stage import Material


def _tinted(name: str, brightness: Array) -> Array:
    return colour(name) * brightness[..., None]


def _band(value: Array, middle: float, width: float) -> Array:
    return ramp(np.abs(value - middle), width / 2 + 0.008, width / 2 - 0.008)


def _blocks(u: Array, v: Array, width: float, height: float, joint: float) -> tuple[Array, Array]:
    """Staggered blocks: a random number for each, and a mask of the joints."""
    row = np.floor(v / height)
    column = np.floor(u / width + row / 2)
    joints = ((u / width + row / 2 - column) * width < joint) | (v - row * height < joint)
    return noise(column * 37, row * 53, 12), joints.astype(np.float32)


def asphalt(x: Array, y: Array, z: Array) -> Array:
    grit, blots = noise(x, z * 0.6, 0.022), noise(x, z * 0.5, 1.1)
    tracks = np.cos((x - 0.75) * (2 * np.pi / 1.35)) * (1 + 0.4 * noise(x, z * 0.04, 0.25))
    oil = ramp(noise(x, z, 0.45) - 9 * x * x - 0.25 * np.abs(z - 9.8), 0.1, 2)
    crack = ramp(np.abs(noise(x + 40, z, 9) + 0.04 * noise(x, z, 0.3) - 0.9), 0.016, 0.002) * ramp(blots, 0, 0.8)
    repair = _band(x, 3.0, 1.3) * _band(z, 16.5, 3.2)
    gutter = ramp(np.abs(x - 1.35) + 0.06 * blots, 2.55, 3)
    wear = 1 + 0.15 * grit * ramp(z, 34, 5) + 0.055 * blots + 0.055 * tracks
    road = _tinted("#706f6e", wear * (1 - 0.4 * oil) * (1 - 0.5 * crack) * (1 - 0.2 * repair) * (1 - 0.35 * gutter))
    worn = ramp(grit + 0.8 * noise(x, z, 0.3), 2.2, 0.2)
    white = _band(x, 1.33, 0.11) * (z % 4 < 2.2) * (z > 8.5) + _band(z, 8.0, 0.28) * _band(x, 1.35, 5.3)
    road = mix(road, colour("#d8d7d0"), white * worn * 0.9)
    road = mix(road, colour("#d0ac42"), _band(np.abs(x - 1.35), 2.74, 0.08) * worn * 0.8)
    return road * (0.03 + 0.97 * ramp(z, 32.5, 29))[..., None]


def kerb(x: Array, y: Array, z: Array) -> Array:
    stones = 1 + 0.07 * noise(np.floor(z / 0.9) * 37, x * 0, 12) + 0.07 * noise(x + y, z, 0.08)
    return _tinted("#aeaba3", stones * np.where(z % 0.9 < 0.025, 0.4, 1) * (0.5 + 0.5 * ramp(y, 0, 0.12)))


def paving(x: Array, y: Array, z: Array) -> Array:
    slabs, joints = _blocks(z, x, 0.6, 0.4, 0.016)
    return _tinted(
        "#a39b8e", (1 + 0.06 * slabs + 0.05 * noise(x, z, 0.5) + 0.04 * noise(x, z, 0.03)) * (1 - joints / 2)
    )


def grass(x: Array, y: Array, z: Array) -> Array:
    lawn = mix(colour("#526b2e"), colour("#7d8544"), ramp(noise(x, z, 0.9), -1.5, 2.5))
    return lawn * np.exp(0.35 * noise(x, z * 0.25, 0.025))[..., None]


def brick(x: Array, y: Array, z: Array) -> Array:
    bricks, joints = _blocks(x + z, y, 0.3, 0.1, 0.016)
    wall = mix(_tinted("#a06c52", 1 + 0.16 * bricks), colour("#aaa092"), 0.7 * joints)
    return wall * ((1 + 0.06 * noise(x, y * 0.3, 0.8)) * (0.6 + 0.4 * ramp(y, 0, 0.9)))[..., None]


def concrete(x: Array, y: Array, z: Array) -> Array:
    return _tinted("#c6c2b8", 1 + 0.04 * noise(x + z, y * 0.2, 0.3))


def garage(x: Array, y: Array, z: Array) -> Array:
    return _tinted("#77756f", 0.02 + 0.6 * ramp(z, 35, 29) ** 2)


def glass(x: Array, y: Array, z: Array) -> Array:
    mirrored = mix(colour("#26323a"), colour("#8ba4ba"), ramp(y + 0.35 * noise(x, y, 1.1), 1.6, 3.4))
    return mirrored * (0.85 + 0.15 * np.sin(y * 70))[..., None]


def enamel(name: str) -> Material:
    """Painted steel, grimy near the ground."""
    return lambda x, y, z: _tinted(name, (0.6 + 0.4 * ramp(y, 0.1, 0.7)) * (1 + 0.025 * noise(x + z, y * 0.2, 0.08)))


def parking_sign(left: float, top: float, width: float) -> Material:
    board: Array = np.full((260, 200, 3), colour("#f0f0ec"), np.float32)
    board[7:-7, 7:-7] = colour("#1d56a8")
    write(board, "P", (58, 28, 150, 160), colour("white"), 4)
    write(board, "Visitors", (24, 190, 176, 226), colour("white"))
    board, scale = cv2.blur(board, (3, 3)), 200 / width
    return lambda x, y, z: cv2.remap(
        board, (x - left) * scale, (top - y) * scale, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
