"""Drawn 1080p25 clips, encoded as a camera would: sensor noise, no B-frames, and a keyframe every 2 s."""

from itertools import cycle, islice
from pathlib import Path

import cv2
import numpy as np

from samples.render import STOP, Car, write_clip
from tests.clips import drive, ffmpeg, nobody, scene

WORK = Path(__file__).parent / ".work"
SIZE, FPS = (1920, 1080), 25
CAMERA = {"preset": "veryfast", "bf": "0", "refs": "1", "sc_threshold": "0"}
VARIABLE_RATE = CAMERA | {"crf": "24"}
CONSTANT_RATE = CAMERA | {"b": "2600k", "maxrate": "2600k", "bufsize": "2600k", "x264-params": "nal-hrd=cbr"}
CARS = [("navy", "KT52 PLV"), ("firebrick", "BN64 HZE"), ("silver", "RD19 XMA"), ("darkgreen", "LS07 WUG")]


def passing(frames, car=0):
    return drive(frames, 32, 3.2, *CARS[car])


STORIES = {
    "traffic": lambda: [cars for car in range(4) for cars in passing(75, car)],
    "still": lambda: nobody(300),
    "parked": lambda: [[Car(distance=STOP)]] * 300,
    "constant-rate": lambda: nobody(300),
    "fifth": lambda: nobody(220) + passing(100) + nobody(180),
}


def filmed(story, size=SIZE, fps=FPS):
    noises = [np.random.default_rng(seed).normal(0, 2, (size[1], size[0], 1)).astype(np.int16) for seed in range(7)]
    noises = [np.repeat(noise, 3, 2) for noise in noises]
    for number, (cars, noise) in enumerate(zip(story, islice(cycle(noises), len(story)), strict=True)):
        picture, _ = scene(size).frame(cars, clock=f"2026-06-18 08:15:{number // fps:02}")
        yield cv2.add(picture, noise, dtype=cv2.CV_8U)


def made(name, make):
    """A file in the work folder, made on first use."""
    path, partial = WORK / name, WORK / f"partial-{name}"
    if not path.exists():
        WORK.mkdir(exist_ok=True)
        make(partial)
        partial.rename(path)
    return path


def clip(name):
    def make(path):
        # An encoder's first group is unlike the rest, and a camera does not restart its encoder every loop.
        story, whole = STORIES[name](), path.with_name(f"whole-{path.name}")
        options = CONSTANT_RATE if name == "constant-rate" else VARIABLE_RATE
        write_clip(whole, filmed(story[-2 * FPS :] + story), FPS, options=options)
        ffmpeg("-i", whole, "-ss", 2, "-c", "copy", path)
        whole.unlink()

    return made(f"{name}.mkv", make)


def picture():
    return made("frame.png", lambda path: cv2.imwrite(str(path), next(filmed([[Car(distance=STOP)]]))))
