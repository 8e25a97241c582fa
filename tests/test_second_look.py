from random import Random

import cv2
import numpy as np
import pytest

from engines.aumf.candidates import Candidate
from engines.aumf.second_look import judged
from engines.aumf.verdict import Verdict
from engines.aumf.windows import moves_between, window_around
from engines.boxes import around, extent, iou
from engines.picture import ArrayPicture

PLATE = (200, 180, 300, 225)


def picture():
    pixels = np.zeros((400, 500, 3), np.uint8)
    pixels[PLATE[1] : PLATE[3], PLATE[0] : PLATE[2]] = 255
    return ArrayPicture(pixels)


def timid_network(logits):
    """Moves each edge only half the way to the white patch, and gives the next of `logits`."""
    width, height = 96 / 2.5, 96 * 45 / extent(window_around(PLATE))[1]

    def network(window):
        x, y, w, h = cv2.boundingRect((window[..., 0] > 200).astype(np.uint8))
        moves = moves_between(around(48, 48, width, height), (x, y, x + w, y + h))
        return np.array([logits.pop(0), *np.divide(moves, 2)])

    return network


def test_the_mirrored_look_brings_a_box_closer_from_any_side():
    random = Random(0)
    for _ in range(40):
        box = around(250 + random.choice([-1, 1]) * random.uniform(15, 30), 202 + random.uniform(-8, 8), 100, 45)
        once, first_logit = judged(picture(), Candidate(box, -5), timid_network([2]))
        twice, mean_logit = judged(picture(), Candidate(box, 1), timid_network([2, 4]))
        assert iou(box, PLATE) < iou(once, PLATE) < iou(twice, PLATE)
        assert (first_logit, mean_logit) == (2, 3)


@pytest.mark.parametrize(
    ("size", "scale", "logit"),
    [((40, 10), 0.5, 2.69), ((10, 40), 0.5, 2.69), ((40, 10), 1, 2), ((96, 30), 0.25, 2.69), ((600, 200), 0.3, 2)],
)
def test_only_a_plate_that_shrinking_left_with_few_pixels_is_excused(size, scale, logit):
    assert Verdict((0, 0, *size), scale, 1, 4).logit((1, 0.5, -1, 1)) == pytest.approx(logit, abs=0.01)
