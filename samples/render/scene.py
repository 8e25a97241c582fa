"""Composes a frame: the background, the cars and the barrier from far to near, then the camera's own captions."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from samples.render import car as vehicle
from samples.render.camera import SUN, Camera, Window
from samples.render.car import Car
from samples.render.pixels import Array, Sprite, colour, cover, develop, region
from samples.render.scenery import BARRIER, background

_PIVOT = np.array([-2.13, 1.05, BARRIER])
_ARM_LENGTH, _ARM_WIDTH = 6.2, 0.085


class Scene:
    """A gate camera's view at `size` (width, height), by day or by night."""

    def __init__(self, size: tuple[int, int] = (1280, 720), night: bool = False) -> None:
        self._camera, self._night = Camera.of_size(*size), night
        self._background = background(self._camera.size, night)

    def frame(
        self, cars: Sequence[Car] = (), clock: str | None = None, barrier: float = 1.0
    ) -> tuple[Array, list[Window | None]]:
        """A new BGR picture, and each car's plate box: cut to the picture, or None when it is out of view.

        `clock` is burned in with the camera's name; None leaves both out. `barrier` goes from 0, down, to 1, up.
        A lowered arm hides the plate of a car in the near lane at distances from about 9.7 to 11.3.
        """
        picture, camera = self._background.copy(), self._camera
        present = sorted((car for car in cars if car.presence), key=lambda car: -car.distance)
        self._draw_arm_shadow(picture, barrier)
        for car in present:
            vehicle.draw_on_road(picture, camera, car, self._night)
        for car in (car for car in present if car.distance > BARRIER):
            vehicle.draw(picture, camera, car, self._night)
        self._draw_arm(picture, barrier)
        for car in (car for car in present if car.distance <= BARRIER):
            vehicle.draw(picture, camera, car, self._night)
        if clock is not None:
            self._caption(picture, clock, right=False)
            self._caption(picture, "North Gate", right=True)
        return picture, [vehicle.plate_box(camera, car) for car in cars]

    def _draw_arm(self, picture: Array, barrier: float) -> None:
        along, down = _arm_axes(barrier)
        arm = _arm(self._night).near(self._camera.focal / BARRIER / 400)
        if laid := self._camera.lay(arm, _PIVOT - 0.02 * along - down / 2, along, down):
            cover(region(picture, laid[0]), laid[1])

    def _draw_arm_shadow(self, picture: Array, barrier: float) -> None:
        if self._night or barrier == 1:
            return
        start, along = (point - point[1] / SUN[1] * SUN for point in (_PIVOT, _arm_axes(barrier)[0]))
        shadow = np.zeros((9, 64, 4), np.uint8)
        shadow[..., 3] = np.hanning(9)[:, None] * 90 * (1 - barrier)
        if laid := self._camera.lay(shadow, start, along, (0, 0, 0.2)):
            cover(region(picture, laid[0]), laid[1])

    def _caption(self, picture: Array, text: str, right: bool) -> None:
        width, height = self._camera.size
        margin = height // 40
        caption = _caption(text, max(height // 30, 8))[:, : width - 2 * margin]
        x = width - margin - caption.shape[1] if right else margin
        cover(picture[margin : margin + len(caption), x : x + caption.shape[1]], caption)


def _arm_axes(barrier: float) -> tuple[Array, Array]:
    cos, sin = np.cos(np.radians(90 * barrier)), np.sin(np.radians(90 * barrier))
    return np.array([cos, sin, 0]) * _ARM_LENGTH, np.array([sin, -cos, 0]) * _ARM_WIDTH


@lru_cache
def _arm(night: bool) -> Sprite:
    """A striped tube, at 400 pixels a metre."""
    across, along = np.mgrid[0:1:34j, 0:_ARM_LENGTH:2480j]
    paint = np.where(((along % 0.9 > 0.55) & (along > 0.4))[..., None], colour("#d0261f"), colour("#f2f2ee"))
    paint[along < 0.36] = colour("#5b6066")
    light = (0.25 + 1.05 * np.exp(-(((across - 0.25) / 0.5) ** 2)))[..., None] * (colour("#8a7a66") if night else 1)
    return Sprite(cv2.cvtColor(develop(paint * light), cv2.COLOR_BGR2BGRA))


@lru_cache(maxsize=16)
def _caption(text: str, height: int) -> Array:
    font, edge = ImageFont.load_default(height), max(1, height // 16)
    image = Image.new("RGBA", (int(font.getlength(text)) + 4 * edge, height * 3 // 2))
    ImageDraw.Draw(image).text((edge, edge), text, "white", font, stroke_width=edge, stroke_fill="black")
    return np.asarray(image.convert("RGBa"))
