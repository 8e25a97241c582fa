import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from streamer.pipeline.monitor import Mark
from streamer.view.overlay import CANDIDATE, CONFIRMED, MASK, ZONE, annotate
from tests.view.scripted import flat, shot_of


def where(pixels, colour):
    rows, columns = np.nonzero(np.abs(pixels.astype(int) - colour).max(axis=2) < 40)
    return columns.min(), rows.min(), columns.max(), rows.max()


@pytest.mark.parametrize("scale", [1, 0.5])
@pytest.mark.parametrize(("visit", "colour"), [("5f0c2b7e9a41", CONFIRMED), (None, CANDIDATE)])
def test_a_box_surrounds_its_plate_without_covering_it(scale, visit, colour):
    shot = shot_of(flat(0, (1280, 720)), marks=[Mark((400, 300, 800, 400), 0.97, visit)])
    pixels = annotate(shot, (int(1280 * scale), int(720 * scale)))
    x1, y1, x2, y2 = (int(edge * scale) for edge in (400, 300, 800, 400))
    left, top, right, bottom = where(pixels, colour)
    assert (left, right, bottom) == pytest.approx((x1, x2, y2), abs=6)
    assert top < y1 - 12  # the label
    assert not pixels[y1:y2, x1:x2].any()


def test_the_picture_is_left_as_it_was():
    original = flat(9)
    drawn = annotate(shot_of(original, marks=[Mark((20, 40, 60, 50), 0.5, None)]))
    assert (original == 9).all()
    assert (drawn != 9).any()


@pytest.mark.parametrize(("kind", "colour"), [("zones", ZONE), ("masks", MASK)])
def test_outlines_lie_at_their_fractions_of_the_frame(kind, colour):
    outline = {"Tor Süd": [(0.25, 0.5), (0.75, 0.5), (0.75, 1.0), (0.25, 1.0)]}
    left, _, right, bottom = where(annotate(shot_of(flat(0, (1280, 720)), **{kind: outline})), colour)
    assert (left, right, bottom) == pytest.approx((320, 960, 719), abs=3)


def test_heat_glows_where_it_is_even_if_its_region_passes_the_edge():
    heat = np.zeros((20, 20), np.float32)
    heat[12, 15] = 1
    pixels = annotate(shot_of(flat(0, (400, 200)), heat=((-100, -60, 300, 340), heat)), (200, 100), heat=True)
    y, x = np.unravel_index(pixels.sum(axis=2).argmax(), (100, 200))
    assert (x, y) == pytest.approx((105, 95), abs=1)


edges = st.integers(-50, 120)
sizes = st.tuples(st.integers(1, 70), st.integers(1, 70))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(sizes, sizes, st.tuples(edges, edges, edges, edges), st.text(max_size=50))
def test_any_size_box_and_name_can_be_drawn(own, size, box, name):
    shot = shot_of(flat(0, own), marks=[Mark(box, 1.0, "ab")], zones={name: [(0, 0), (1, 0), (1, 1)]})
    assert annotate(shot, size).shape == (size[1], size[0], 3)
