"""Each equation of the paper against a case worked out by hand or by plain loops."""

import itertools
import math
from dataclasses import replace

import cv2
import numpy as np
import pytest
from pytest import approx

from engines.saliency import maps, regions, shape
from engines.saliency.calibration.weights import confidence_coefficients
from engines.saliency.presets import DEFAULT, PAPER


def floats(values):
    return np.array(values, np.float32)


def peak_pyramid(height, surround=0.0):
    """Every level is flat at `surround`, but for one corner pixel of level 2."""
    levels = {level: np.full((256 >> level,) * 2, surround, np.float32) for level in range(2, 9)}
    levels[2][0, 0] = height
    return levels


@pytest.fixture(scope="module")
def blotches():
    return cv2.resize(np.random.default_rng(0).integers(0, 256, (16, 16, 3), np.uint8), (256, 256))


def test_the_pyramid_halves_down_to_level_8():
    levels = maps.pyramid(np.full((256, 512), 7, np.uint8), 0)
    assert [level.shape[1] for level in levels.values()] == [512, 256, 128, 64, 32, 16, 8, 4, 2]
    assert levels[8] == approx(7)


def test_1_intensity():
    # 0.2989·200 + 0.587·100 + 0.114·50 = 124.18
    assert maps.intensity(np.array([[[50, 100, 200], [255, 0, 0]]], np.uint8)).tolist() == [[124, 29]]


def test_2_centre_surround_takes_levels_three_and_four_below():
    levels = {level: np.full((256 >> level,) * 2, level**2, np.float32) for level in range(9)}
    found = [(len(one), one.mean()) for one in maps.centre_surround(levels, (2, 3, 4))]
    assert found == [(64, 25 - 4), (64, 36 - 4), (32, 36 - 9), (32, 49 - 9), (16, 49 - 16), (16, 64 - 16)]


def test_3_colour_channels():
    channels = maps.colours(floats([[[50, 100, 200]]]))
    assert {name: value.item() for name, value in channels.items()} == {"R": 125, "G": -25, "B": -100, "Y": 50}


def test_4_opponents_with_the_second_line_corrected():
    heights = {"R": 1, "G": 10, "B": 100, "Y": 1000}
    found = list(maps.colour_maps({name: peak_pyramid(height + 5, 5) for name, height in heights.items()}))
    assert len(found) == 36
    assert [one[0, 0] for one in found[::6]] == [99, 90, 900, 999, 990, 900]


def test_5_gabor_is_a_gaussian_times_a_wave_without_its_mean():
    impulse = np.zeros((15, 15), np.float32)
    impulse[7, 7] = 1
    bell = {x: math.exp(-x * x / (2 * 1.3**2)) for x in range(-3, 4)}
    mean = (bell[0] - 2 * bell[2]) / sum(bell.values())  # the wave is 1, 0, -1, 0
    kernel = np.array([[bell[y] * bell[x] * (math.cos(math.pi * x / 2) - mean) for x in bell] for y in bell])
    assert maps.gabor(impulse, 0)[4:11, 4:11] == approx(kernel, abs=1e-6)
    assert maps.gabor(impulse, 90)[4:11, 4:11] == approx(kernel.T, abs=1e-6)


def test_6_and_7_signature_and_reconstruction():
    # The 2×2 DCT of [[1, 2], [4, 0]] is [[7, 3], [-1, -5]] / 2, whose signs [[+, +], [-, -]] give back:
    assert maps.reconstruction(floats([[1, 2], [4, 0]])) == approx(floats([[0, 0], [2, 0]]), abs=1e-6)


def test_8_energy_is_the_smoothed_square():
    impulse = np.zeros((31, 31), np.float32)
    impulse[15, 15] = -3
    energy = maps.energy(impulse)
    assert energy.sum() == approx(9)
    assert energy[16, 17] / energy[15, 15] == approx(math.exp(-4 / (2 * 2.5**2) - 1 / (2 * 1.2**2)), rel=1e-4)


def test_9_texture_maps_compare_energies_across_levels(monkeypatch):
    monkeypatch.setattr(maps, "gabor", lambda channel, degrees: channel + degrees)
    monkeypatch.setattr(maps, "reconstruction", lambda channel: channel)
    levels = {level: np.full((4, 4), level - 90, np.float32) for level in range(9)}
    energies = [one.mean() for one in maps.texture_maps(levels, 90, (2, 3, 4), amplitude=False)]
    assert energies == approx([21, 32, 27, 40, 33, 48])
    assert [one.mean() for one in maps.texture_maps(levels, 90, (2,), amplitude=True)] == approx([3, 4])


def test_normalisation():
    # In 0..1 the peaks are 1, 0.5 and 0.3, so the map is multiplied by (1 - 0.4)².
    found = maps.normalised(floats([[2, 12, 2, 7, 2, 5, 2, 2, 2]]))
    assert found == approx(floats([[0, 1, 0, 0.5, 0, 0.3, 0, 0, 0]]) * 0.36, abs=1e-6)
    assert maps.normalised(floats([[0, 4, 0, 4]])) == approx(0)
    assert maps.normalised(floats([[3, 3, 3]])) == approx(0)


def test_10_maps_are_normalised_and_added_at_one_size():
    fine, coarse = np.zeros((4, 4), np.float32), floats([[0, 0], [0, 9]])
    fine[0, 0] = 5
    assert maps.across_scales([fine, fine * 3, coarse], (2, 2)) == approx(floats([[0.5, 0], [0, 1]]))


def test_11_colour_conspicuity_adds_all_36_maps():
    channels = {name: peak_pyramid(height) for name, height in zip("RGBY", (1, 2, 4, 8), strict=True)}
    # Six opponents with two maps at level 2, each a lone peak of 1 that is averaged over 4×4 pixels.
    total = maps.across_scales(maps.colour_maps(channels), (16, 16))
    assert (total[0, 0], total.sum()) == approx((12 / 16, 12 / 16))


def test_12_texture_is_normalised_for_each_direction(monkeypatch, blotches):
    def lone_peak(channel, degrees, centres, amplitude):
        values = np.zeros((16, 16), np.float32)
        values[0, degrees // 10] = 7
        return [values] * 6

    monkeypatch.setattr(maps, "texture_maps", lone_peak)
    texture = maps.conspicuity_maps(blotches, PAPER)[2]
    assert (texture[0, 0], texture[0, 9], texture.sum()) == approx((1, 1, 2))  # 12 each, without the outer N


@pytest.mark.parametrize(("preset", "count"), [(PAPER, 6 + 36 + 24), (DEFAULT, 6 + 36 + 24 + 12)])
def test_every_feature_map_is_made(monkeypatch, blotches, preset, count):
    made, real = [], maps.normalised
    monkeypatch.setattr(maps, "normalised", lambda values: made.append(1) or real(values))
    maps.conspicuity_maps(blotches, preset)
    assert len(made) == count + 2  # and one N for each direction


def test_on_grey_only_the_default_has_texture(blotches):
    grey = np.repeat(blotches[..., :1], 3, axis=2)
    assert [one.any() for one in maps.conspicuity_maps(grey, PAPER)] == [True, False, False]
    assert [one.any() for one in maps.conspicuity_maps(grey, DEFAULT)] == [True, False, True]


def test_13_confidence_coefficients():
    assert confidence_coefficients([0.2, 0.6, 0.8]) == approx((0.125, 0.375, 0.5))
    assert confidence_coefficients([0, 0, 0]) == approx((1 / 3,) * 3)


@pytest.mark.parametrize(("night", "weights"), [(False, (0.143, 0.416, 0.441)), (True, (0.197, 0.319, 0.484))])
def test_14_saliency_with_the_printed_weights(night, weights):
    conspicuity = floats([[[1, 0, 0, 1]], [[0, 1, 0, 1]], [[0, 0, 1, 1]]])
    assert maps.saliency_map(conspicuity, PAPER.weights[night], PAPER)[0] == approx([*weights, 1])


def test_shape_context_of_three_points_in_a_row():
    # The mean distance is 3.4, so the middle point sees one 0.29 means to its left and one 1.21 to its right.
    contexts = shape.shape_contexts(floats([[[0, 0], [1, 0], [5.1, 0]]]))[0].reshape(3, 5, 12)
    assert np.argwhere(contexts[1]).tolist() == [[1, 6], [3, 0]]
    assert contexts[1, 1, 6] == contexts[1, 3, 0] == 0.5


def test_15_chi_squared():
    # ½ (0.25² / 0.75 + 0.5² / 0.5 + 0.75² / 0.75) = 2/3
    costs = shape.chi_squared(floats([[0.5, 0.5, 0, 0]]), floats([[0.25, 0, 0.75, 0], [0.5, 0.5, 0, 0]]))
    assert costs == approx(floats([[2 / 3, 0]]), abs=1e-6)


def test_16_matching_is_the_cheapest_permutation():
    assert shape.matching_cost(floats([[1, 2], [2, 9]])) == 4  # greedy would pay 10
    for costs in np.random.default_rng(0).random((10, 5, 5)):
        orders = itertools.permutations(range(5))
        assert shape.matching_cost(costs) == approx(min(sum(costs[range(5), order]) for order in orders))


def outline(width, height):
    return cv2.findContours(np.pad(np.ones((height, width), np.uint8), 1), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0][0]


def test_a_22_by_7_outline_of_any_size_costs_least():
    sides = [(45, 15), (221, 71), (40, 40), (15, 45), (200, 5)]
    small, large, *others = shape.shape_costs([outline(*pair) for pair in sides], 30)
    assert 2 * max(small, large) < min(others)


def test_the_threshold_rises_until_the_best_cost_settles():
    saliency = np.zeros((60, 80), np.float32)
    saliency[5:55, 5:75] = 0.105
    saliency[10:45, 10:65] = 0.115
    saliency[20:35, 15:60] = 1
    assert regions.settled_threshold(saliency, 30) == approx(0.13)  # 0.12 is the first to leave the plate alone
    assert regions.candidate_boxes(saliency, PAPER).tolist() == [[15, 20, 60, 35]]


def test_the_default_finds_each_region_at_its_own_threshold():
    saliency = np.zeros((100, 100), np.float32)
    saliency[5:12, 5:27] = 0.15
    saliency[40:95, 20:80] = 0.4
    saliency[60:67, 30:52] = 1
    found = regions.candidate_boxes(saliency, DEFAULT).tolist()
    assert [5, 5, 27, 12] in found and [30, 60, 52, 67] in found
    assert [30, 60, 52, 67] not in regions.candidate_boxes(saliency, replace(DEFAULT, every_threshold=False)).tolist()
