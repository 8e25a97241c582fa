"""Turns daylight photographs into what cheap cameras deliver."""

import math
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from engines.boxes import Edges, centre, clipped, extent
from engines.picture import Floats, Pixels, encode_jpeg
from engines.training.synthetic import Drawings, paste

_LEVELS = np.linspace(0, 1, 256)
_NOISE = np.random.default_rng(0).standard_normal((1024, 1024, 3), dtype=np.float32)


def log_uniform(random: Random, low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))


def repaint(pixels: Pixels, box: Edges, drawings: Drawings, random: Random) -> None:
    """Put a drawn plate over a real one, lit about as that one was."""
    x1, y1, x2, y2 = clipped(box, (pixels.shape[1], pixels.shape[0]))
    light = min(1.1, (cv2.mean(pixels[y1:y2, x1:x2])[1] + 50) / 190) * random.uniform(0.8, 1.15)
    width, height = extent(box)
    paste(pixels, drawings.take("plate" if width > 1.8 * height else "two-row plate"), box, light)


def relit(pixels: Pixels, plates: Sequence[Edges], random: Random) -> Pixels:
    """Other colours, exposure and contrast; grey; or infrared, where plates and lamps shine in a dark scene."""
    kind = random.random()
    if kind < 0.25:
        mix = np.array([random.uniform(0.05, 1) for _ in range(3)])
        pixels = cv2.transform(pixels, np.tile(mix / mix.sum(), (3, 1)))
    elif kind < 0.4:
        pixels = cv2.transform(pixels, np.eye(3)[random.sample(range(3), 3)])
    elif kind < 0.7:
        saturation = random.uniform(0.4, 1.4)
        cast = np.array([[random.uniform(0.85, 1.15)] for _ in range(3)])
        pixels = cv2.transform(pixels, (np.eye(3) * saturation + (1 - saturation) / 3) * cast)
    dark = random.random() < (0.45 if kind < 0.25 else 0.2)
    if not dark and random.random() < 0.2:
        pixels = _shaded(pixels, plates, random)
    gamma = log_uniform(random, 0.8, 2.0) if dark else log_uniform(random, 0.65, 1.4)
    gain = log_uniform(random, 0.18, 0.7) if dark else log_uniform(random, 0.7, 1.4)
    haze = random.uniform(0, 0.1 if dark else 0.4) * (random.random() < 0.25)
    curve = (_LEVELS**gamma * gain * (1 - haze) + haze * 0.7) * 255
    result = cv2.LUT(pixels, np.minimum(curve, 255).astype(np.uint8))
    if dark and random.random() < 0.5:
        _add_glare(result, pixels, plates, random)
    return result


def _shaded(pixels: Pixels, plates: Sequence[Edges], random: Random) -> Pixels:
    """A shadow with a straight edge, often across or beside a plate, as a bumper or a roof throws it."""
    height, width = pixels.shape[:2]
    x, y = random.uniform(0, width), random.uniform(0, height)
    if plates and random.random() < 0.5:
        plate = random.choice(plates)
        x, y = (middle + side * random.gauss(0, 1) for middle, side in zip(centre(plate), extent(plate), strict=True))
    angle, blur = random.uniform(0, math.tau), log_uniform(random, 1, 20)
    columns, rows = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    depth = ((columns - x) * math.cos(angle) + (rows - y) * math.sin(angle)) / blur
    light = 1 - np.clip(depth, 0, 1) * random.uniform(0.35, 0.85)
    return cv2.multiply(pixels, cv2.merge([light.astype(np.float32)] * 3), dtype=cv2.CV_8U)


def _add_glare(dark: Pixels, original: Pixels, plates: Sequence[Edges], random: Random) -> None:
    size = (dark.shape[1], dark.shape[0])
    shine: Floats = np.zeros(dark.shape[:2], np.float32)
    for box in plates:
        x1, y1, x2, y2 = rounded_box = clipped(box, size)
        shine[y1:y2, x1:x2] = min(extent(rounded_box)) > 1
    for _ in range(random.randint(0, 3)):  # so that a bright patch alone does not give a plate away
        axes = (random.randint(3, 20), random.randint(3, 12))
        cv2.ellipse(shine, (random.randrange(size[0]), random.randrange(size[1])), axes, 0, 0, 360, (2,), -1)
    shine = cv2.GaussianBlur(shine, (0, 0), random.uniform(1, 3))[..., None]
    dark[:] = np.minimum(dark + shine * (original * np.float32(random.uniform(0.4, 1.4)) + 10), 255)


def degraded(pixels: Pixels, random: Random, detail: float) -> Pixels:
    """Motion blur, defocus, sensor noise and block compression. `detail` is the pixels that may be smeared."""
    height, width = pixels.shape[:2]
    if random.random() < 0.2:
        length, angle = random.uniform(0.5, 1.2) * detail, random.gauss(0, 0.8)
        reach = math.ceil(length)
        kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
        dx, dy = round(length * math.cos(angle)), round(length * math.sin(angle))
        cv2.line(kernel, (reach - dx, reach - dy), (reach + dx, reach + dy), (1,))
        pixels = cv2.filter2D(pixels, -1, kernel / kernel.sum())
    if random.random() < 0.3:
        shrink = random.uniform(1, max(detail, 1))
        pixels = cv2.resize(pixels, (max(8, round(width / shrink)), max(8, round(height / shrink))))
    if random.random() < 0.3:
        top, left = random.randrange(1025 - pixels.shape[0]), random.randrange(1025 - pixels.shape[1])
        noise = _NOISE[top : top + pixels.shape[0], left : left + pixels.shape[1]]
        noise = noise if random.random() < 0.5 else noise[..., :1]
        pixels = np.clip(pixels + noise * np.float32(random.uniform(1, 9)), 0, 255).astype(np.uint8)
    if random.random() < 0.35:
        encoded = np.frombuffer(encode_jpeg(pixels, random.randint(20, 80)), np.uint8)
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return cv2.resize(pixels, (width, height))
