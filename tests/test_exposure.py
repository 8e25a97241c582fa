import cv2
import numpy as np
import pytest

import engines
from engines.aumf.exposure import HIGHLIGHT, MOST_GAIN, brightened
from engines.boxes import iou
from engines.picture import read_picture
from tests.rig import SAMPLES


@pytest.mark.parametrize("seed", range(30))
def test_an_input_is_only_ever_brightened_and_within_the_limit(seed):
    random = np.random.default_rng(seed)
    top = random.integers(1, 257)
    pixels = random.integers(0, top, (*random.integers(1, 200, 2), 3), np.uint8)
    pixels.flags.writeable = False
    result = brightened(pixels)
    assert (pixels <= result).all()
    assert (result <= MOST_GAIN * pixels.astype(int)).all()
    assert result.max() >= min(HIGHLIGHT, MOST_GAIN * int(pixels.max()))


def test_a_lamp_does_not_keep_a_dim_frame_dark():
    pixels = np.full((320, 576, 3), 50, np.uint8)
    pixels[100:125, 200:225] = 255
    assert brightened(pixels)[0, 0, 0] == HIGHLIGHT


def test_an_underexposed_picture_gives_the_same_plates():
    pixels, detector = read_picture(SAMPLES / "two-cars.jpg"), engines.load("cpu")
    bright, dim = (sorted(detector.detect(cv2.convertScaleAbs(pixels, alpha=gain)), key=str) for gain in (1, 0.08))
    assert len(bright) == len(dim) == 2
    assert all(iou(one.box, other.box) > 0.7 for one, other in zip(bright, dim, strict=True))
