"""Everything in which the method as printed and the tuned default differ."""

from collections.abc import Mapping
from dataclasses import dataclass

from engines.boxes import Size
from engines.errors import InputError

type Weights = tuple[float, float, float]  # intensity, colour, texture


@dataclass(frozen=True)
class Preset:
    name: str
    size: int  # pictures are analysed at the area of a 16:9 picture this wide
    intensity_centres: tuple[int, ...]  # pyramid levels, for texture taken from intensity too
    sum_level: int
    texture_gains: Mapping[str, float]  # by channel
    direction_gains: tuple[float, float]  # for upright and for level strokes
    texture_amplitude: bool  # the root of equation 8's energy, so that one lamp does not drown the rest
    balanced: bool  # each conspicuity map is scaled to a peak of 1 before it is weighted
    background: Size | None  # saliency wider and taller than this is taken off the map
    every_threshold: bool  # each region gets its own best threshold, in place of one for the picture
    outline_points: int
    tightened: bool
    crop_scale: tuple[float, float]  # the SVM's crop, in widths and heights of the candidate
    weights: tuple[Weights, Weights] | None  # day and night; None takes the calibrated ones


PAPER = Preset(
    name="paper",
    size=740,
    intensity_centres=(2, 3, 4),
    sum_level=4,
    texture_gains={"B": 1.0, "Y": 1.0},
    direction_gains=(1.0, 1.0),
    texture_amplitude=False,
    balanced=False,
    background=None,
    every_threshold=False,
    outline_points=30,
    tightened=False,
    crop_scale=(1.0, 1.0),
    weights=((0.143, 0.416, 0.441), (0.197, 0.319, 0.484)),
)
DEFAULT = Preset(
    name="default",
    size=768,
    intensity_centres=(1, 2, 3),
    sum_level=2,
    texture_gains={"I": 1.0, "B": 0.1, "Y": 0.1},
    direction_gains=(1.0, 0.25),
    texture_amplitude=True,
    balanced=True,
    background=(51, 21),
    every_threshold=True,
    outline_points=12,
    tightened=True,
    crop_scale=(1.8, 2.4),
    weights=None,
)
PRESETS = {preset.name: preset for preset in (DEFAULT, PAPER)}


def preset_named(name: str) -> Preset:
    preset = PRESETS.get(name.strip().lower())
    if preset is None:
        raise InputError(f"unknown saliency preset {name!r}: use {' or '.join(PRESETS)}")
    return preset
