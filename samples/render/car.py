"""Puts a car on a picture. Three cached views of it are warped to its place, so no frame traces a ray."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from samples.render import car_light, car_shape, plate
from samples.render.camera import EYE, SUN, Camera, Window, corners
from samples.render.car_trim import LAMP
from samples.render.pixels import Array, colour, cover, ramp, region
from samples.render.scenery import FACADE

HIDDEN = FACADE + 4.0
STOP = 8.3
GONE = -1.5
SECOND_LANE = 2.6

_VIEWS = ((3.6, 430.0), (8.0, 380.0), (18.0, 190.0))  # distance, and pixels a metre
_PLATE_TOP = 0.505
_STEP = 4  # pixels between the exact points of a warp


@dataclass(frozen=True)
class Car:
    """A car that faces the camera.

    `paint` is a CSS colour. `distance` is the metres along the road from the camera to the plate:

        34 or more    HIDDEN in the garage; the car fades in until 30
        30            at the garage door: the plate is 30 px wide at 1280×720
        15            60 px
        8.3           STOP, at the barrier: 100 px
        5.8           the nearest whole plate: 135 px
        5.3           the plate has left by the bottom of the picture
        -1.5 or less  GONE: so has the car

    `lane` is the metres to the right of the near lane's middle, from -0.3 to 3. A car in SECOND_LANE (2.6) fits
    beside one at 0, and is whole from a distance of 10.
    """

    paint: str = "#9aa1a8"
    plate_text: str = "KT52 PLV"
    distance: float = STOP
    lane: float = 0.0

    @property
    def place(self) -> Array:
        return np.array([self.lane, 0, self.distance], np.float32)

    @property
    def presence(self) -> float:
        """From 0 in the dark of the garage to 1 outside."""
        return float(ramp(np.array(self.distance), HIDDEN, FACADE - 1)) if self.distance > GONE else 0.0


def plate_box(camera: Camera, car: Car) -> Window | None:
    """The part of the plate that is inside the picture, even if something is in front of it."""
    if not car.presence or car.distance < 2:
        return None
    edges = corners((-plate.WIDTH / 2, _PLATE_TOP - plate.HEIGHT, 0), (plate.WIDTH / 2, _PLATE_TOP, 0))
    pixels = np.clip(camera.project(edges + car.place) + 0.5, 0, camera.size).round().astype(int)
    (x1, y1), (x2, y2) = pixels.min(0).tolist(), pixels.max(0).tolist()
    return (x1, y1, x2, y2) if x2 > x1 and y2 > y1 else None


def draw_on_road(picture: Array, camera: Camera, car: Car, night: bool) -> None:
    """The car's shadow and, at night, the pool of its headlamps."""
    if laid := camera.lay(_shadow(night), car.place + np.array([-1.4, 0, -0.5]), (4.2, 0, 0), (0, 0, 6)):
        road, shadow = region(picture, laid[0]), cv2.cvtColor(laid[1], cv2.COLOR_GRAY2BGR)
        cv2.subtract(road, cv2.multiply(road, shadow, scale=car.presence / 255), dst=road)
    if night and (laid := camera.lay(_beams(), car.place + np.array([-3, 0, 0]), (6, 0, 0), (0, 0, -9))):
        road, beams = region(picture, laid[0]), cv2.cvtColor(laid[1], cv2.COLOR_GRAY2BGR)
        cv2.add(road, cv2.multiply(road, beams, scale=car.presence / 90), dst=road)


def draw(picture: Array, camera: Camera, car: Car, night: bool) -> None:
    if window := camera.window(car_shape.BOUNDS + car.place):
        position = float(np.interp(car.distance, (4.4, 5.6, 11, 14), (0, 1, 1, 2)))
        body = _warped(camera, window, car, night, int(position))
        if share := position % 1:
            body = cv2.addWeighted(body, 1 - share, _warped(camera, window, car, night, int(position) + 1), share, 0)
        cover(region(picture, window), _faded(body, car.presence))
    if car.distance < 2:
        return
    width, height = plate.WIDTH + 2 * plate.HOLDER, plate.HEIGHT + 2 * plate.HOLDER
    face = plate.sprite(car.plate_text, night).near(camera.focal / car.distance / 1000)
    top_left = car.place + np.array([-width / 2, _PLATE_TOP + plate.HOLDER, 0])
    if laid := camera.lay(face, top_left, (width, 0, 0), (0, -height, 0)):
        cover(region(picture, laid[0]), _faded(laid[1], car.presence))
    for x in (-LAMP[0], LAMP[0]) if night else ():
        if laid := camera.lay(_glare(), car.place + np.array([x - 1, LAMP[1] + 0.7, 0.12]), (2, 0, 0), (0, -1.4, 0)):
            lit = region(picture, laid[0])
            cv2.addWeighted(lit, 1, laid[1], car.presence, 0, dst=lit)


def _faded(sprite: Array, presence: float) -> Array:
    return sprite if presence == 1 else cv2.convertScaleAbs(sprite, alpha=presence)


def _warped(camera: Camera, window: Window, car: Car, night: bool, index: int) -> Array:
    distance, pixels_per_metre = _VIEWS[index]
    view = car_shape.view(round(car.lane / SECOND_LANE) * SECOND_LANE, distance, pixels_per_metre)
    source = car_light.sprite(view, car.paint, night).near(camera.focal / max(car.distance, 1) / pixels_per_metre)
    points = car_shape.hull_points(EYE - car.place, camera.rays(window, _STEP))
    shrink = np.divide(source.shape[1::-1], view.camera.size, dtype=np.float32)
    lookup = cv2.resize((view.camera.project(points + view.place) + 0.5) * shrink - 0.5, None, fx=_STEP, fy=_STEP)
    return cv2.remap(source, lookup, None, cv2.INTER_LINEAR)[: window[3] - window[1], : window[2] - window[0]]


@cache
def _shadow(night: bool) -> Array:
    """How much darker the road is, at 50 pixels a metre."""

    def patch(solid: Array, softness: float) -> Array:
        flat = (solid - solid[:, 1:2] / SUN[1] * SUN)[:, ::2]
        mask = np.zeros((300, 210), np.float32)
        cv2.fillConvexPoly(mask, cv2.convexHull(((flat + np.array([1.4, 0.5])) * 50).astype(np.int32)), 1)
        return cv2.GaussianBlur(mask, (0, 0), softness)

    body = [corners((-0.88, 0, 0.35), (0.88, 0.9, 4.1)), corners((-0.6, 0.1, 0.02), (0.6, 0.7, 1))]
    cast = patch(np.concatenate([*body, corners((-0.6, 1, 2), (0.6, 1.45, 3.7))]), 6 if night else 2)
    under = patch(corners((-0.92, 0, 0.1), (0.92, 0, 4.2)), 7)
    return cv2.convertScaleAbs(1 - (1 - 0.45 * cast) * (1 - 0.85 * under), alpha=255)


@cache
def _beams() -> Array:
    ahead, across = np.mgrid[0:9:180j, -3:3:120j]
    spread = 0.22 + 0.2 * ahead
    pools = sum(np.exp(-(((across - x) / spread) ** 2)) for x in (-LAMP[0], LAMP[0]))
    return cv2.convertScaleAbs(
        pools * ramp(ahead, 0.0, 1.3) * ramp(ahead, 9, 1) * ramp(np.abs(across), 3, 1.8), alpha=190
    )


@cache
def _glare() -> Array:
    y, x = np.mgrid[-0.7:0.7:140j, -1:1:200j]
    radius = np.hypot(x * 0.75, y)
    halo = 0.9 * np.exp(-((radius / 0.09) ** 2)) + 0.65 * np.exp(-radius / 0.22)
    streak = 0.3 * np.exp(-((y / 0.014) ** 2) - np.abs(x) / 0.3)
    return cv2.convertScaleAbs(((halo + streak) * ramp(radius, 0.7, 0.35))[..., None] * colour("#f0f5ff"), alpha=255)
