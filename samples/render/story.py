"""What the sample pictures and the sample clip show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import numpy as np

from samples.render.camera import Window
from samples.render.car import GONE, HIDDEN, SECOND_LANE, STOP, Car
from samples.render.pixels import Array, ramp
from samples.render.scene import Scene

SIZE, FPS, SECONDS = (1280, 720), 25, 13
_NIGHTFALL = 8.0  # on a keyframe
_MORNING, _EVENING = datetime(2026, 6, 18, 8, 15, 2), datetime(2026, 6, 18, 23, 41, 20)
_BLUE, _RED = Car("#1c4c9c", "KT52 PLV"), Car("#a8141b", "BN64 HZE")
_SILVER, _WHITE = Car("#c4c7cb", "RD19 XMA"), Car("#ecece9", "GW08 TFC")

Shot = tuple[Array, list[Window | None]]


@dataclass(frozen=True)
class Drive:
    car: Car
    seconds: tuple[float, ...]
    distances: tuple[float, ...]

    def at(self, second: float) -> Car:
        # The mean over a moment rounds off each change of speed.
        distance = np.interp(second + np.linspace(-0.3, 0.3, 31), self.seconds, self.distances).mean()
        return replace(self.car, distance=float(distance))


DRIVES = (
    Drive(_BLUE, (-0.5, 0.5, 1.5, 2.25, 3.15), (9.5, STOP, STOP, 5.6, GONE - 1)),
    Drive(_RED, (3.8, 5.2, 5.85, 6.75, 7.55), (HIDDEN + 1, 15, 9.5, 5.6, GONE - 1)),
    Drive(_SILVER, (8.15, 9.55, 10.3, 11.4, 12.25), (HIDDEN + 1, 15, 9.5, 5.6, GONE - 1)),
)


def _clock(night: bool, second: float = 0) -> str:
    return f"{(_EVENING if night else _MORNING) + timedelta(seconds=second):%Y-%m-%d  %H:%M:%S}"


def pictures() -> dict[str, Shot]:
    day, night = Scene(SIZE), Scene(SIZE, night=True)
    pair = [replace(_RED, distance=7.9, lane=-0.2), replace(_WHITE, distance=10.2, lane=SECOND_LANE)]
    return {
        "gate-day.jpg": day.frame([replace(_BLUE, distance=7.7)], _clock(False, 2)),
        "gate-night.jpg": night.frame([replace(_SILVER, distance=8.6)], _clock(True, 10)),
        "two-cars.jpg": day.frame(pair, _clock(False, 754)),
        "empty.jpg": day.frame([], _clock(False, 431), barrier=0),
    }


def clip() -> Iterator[Shot]:
    """Each frame, with a box or None for each of the DRIVES."""
    day, night = Scene(SIZE), Scene(SIZE, night=True)
    for number in range(SECONDS * FPS):
        second = np.array(number / FPS)
        dark = number >= _NIGHTFALL * FPS
        barrier = float(ramp(second, 0.7, 1.7) * ramp(second, 12.95, 12.0))
        cars = [drive.at(float(second)) for drive in DRIVES]
        yield (night if dark else day).frame(cars, _clock(dark, float(second)), barrier)
