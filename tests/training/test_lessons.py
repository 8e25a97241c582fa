"""What the networks are shown: boxes stay on their plates from every viewpoint, and mistakes come up more often."""

from collections import Counter
from random import Random

import cv2
import numpy as np
import pytest

pytest.importorskip("torch")

import torch

from engines.aumf.network import PRESETS
from engines.boxes import around, centre, extent, iou
from engines.picture import PADDING_GREY, ArrayPicture, padded_region
from engines.training import augment
from engines.training.aumf_lessons import AumfLessons
from engines.training.mistakes import Mistakes, Place
from engines.training.photo import Photo, PhotoCache
from engines.training.second_look_lessons import SecondLookLessons
from engines.training.viewpoint import Viewpoint, within

PLATE, MISSED, SIGN = (100, 120, 180, 160), (300, 40, 380, 80), (280, 180, 360, 220)


def scene(*white, red=()):
    pixels = np.zeros((256, 448, 3), np.uint8)
    for boxes, colour in ((white, 255), (red, (0, 0, 255))):
        for x1, y1, x2, y2 in boxes:
            pixels[y1:y2, x1:x2] = colour
    return pixels


def photo_of(folder, pixels, *boxes):
    cv2.imwrite(str(folder / "scene.png"), pixels)
    return Photo(folder / "scene.png", boxes)


def white_part(pixels):
    x, y, width, height = cv2.boundingRect((pixels[..., 0] > 190).astype(np.uint8))
    return x, y, x + width, y + height


class FindsWhite(torch.nn.Module):
    """Takes every white patch for a plate."""

    def forward(self, pictures):
        return (pictures[:, None, ..., 0] > 190) * 12.0 - 6


@pytest.fixture
def true_colours(monkeypatch):
    monkeypatch.setattr(augment, "relit", lambda pixels, *_: pixels)


@pytest.mark.parametrize("window", [(90, 100, 200, 170), (60, 90, 130, 140), (0, 0, 448, 256)])
def test_head_on_a_lesson_is_what_the_engine_would_cut(window):
    pixels = np.random.default_rng(0).integers(0, 256, (256, 448, 3), np.uint8)
    expected = padded_region(ArrayPicture(pixels), window, (64, 48))
    assert cv2.absdiff(Viewpoint().cut(pixels, window, (64, 48)), expected).mean() < 2


def test_a_box_follows_its_plate_to_any_viewpoint():
    random, pixels, shapes = Random(0), scene(PLATE), []
    for _ in range(200):
        view = Viewpoint.at_random(random)
        box = view.box(PLATE)
        window = around(*centre(box), *[2 * max(extent(box))] * 2)
        placed, seen = within(box, window, (160, 160)), white_part(view.cut(pixels, window, (160, 160)))
        assert centre(placed) == pytest.approx(centre(seen), abs=1)
        assert iou(placed, seen) > 0.7
        shapes.append(extent(box)[0] / extent(box)[1])
    assert min(shapes) < 1


def test_a_mirrored_whole_picture_is_an_exact_flip():
    pixels, [box] = Viewpoint(width=-1).whole(scene(PLATE), [PLATE])
    assert (pixels == scene(PLATE)[:, ::-1]).all()
    assert box == pytest.approx(white_part(pixels))


def test_a_window_leads_to_what_shows_of_its_plate_even_if_cut_off(tmp_path):
    photo = photo_of(tmp_path, scene(PLATE), PLATE)
    lessons, cut_off = SecondLookLessons([photo], PhotoCache(), Random(0), FindsWhite()), 0
    for _ in range(300):
        pixels, _, box = lessons._window(Place(photo, PLATE), 0.05)
        assert iou(box, white_part(pixels)) > 0.65
        cut_off += (pixels == PADDING_GREY).mean() > 0.25
    assert 10 < cut_off < 40


def test_missed_plates_and_false_alarms_come_up_most(tmp_path, true_colours):
    photo = photo_of(tmp_path, scene(PLATE, SIGN, red=[MISSED]), PLATE, MISSED)
    mistakes = Mistakes([photo], PhotoCache(), Random(0), FindsWhite())
    assert mistakes.false_alarms(5) == []
    mistakes.search(1)
    drawn = Counter(place.box for place in mistakes.plates(1000))
    assert drawn[MISSED] > 3 * drawn[PLATE] > 0
    assert [iou(place.box, SIGN) > 0.9 for place in mistakes.false_alarms(20)] == [True] * 20


def test_tiles_are_aimed_at_the_earlier_networks_false_alarms(tmp_path, true_colours):
    photo = photo_of(tmp_path, scene(PLATE, SIGN), PLATE)
    lessons = AumfLessons([photo], PhotoCache(), Random(0), PRESETS["compact"], torch.device("cpu"), FindsWhite())
    lessons.batch()
    aims = [(aim, is_plate) for _, aim, is_plate in (lessons._subject() for _ in range(200)) if aim]
    assert all(iou(aim, PLATE if is_plate else SIGN) > 0.9 for aim, is_plate in aims)
    assert 30 < sum(not is_plate for _, is_plate in aims) < 70
