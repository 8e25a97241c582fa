"""From a picture to its saliency map (equations 1 to 12 and 14)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import cv2
import numpy as np
from scipy.fft import dctn, idctn

from engines.boxes import Size
from engines.picture import Floats, Pixels
from engines.saliency.presets import Preset, Weights

type Pyramid = Mapping[int, Floats]  # by level

LEVELS = 9
COLOUR_CENTRES = (2, 3, 4)
SURROUND_STEPS = (3, 4)
OPPONENTS = [(first, second) for first in "BY" for second in "RGYB" if first != second]
FLAT = 1e-4  # a map with less range than this holds only rounding errors
FAINTEST_COLOUR = 4  # levels; N would blow a grey picture's chroma noise up to full scale
GABOR_WAVELENGTH, GABOR_SIGMA, GABOR_REACH = 4.0, 1.3, 3
SMOOTHING = (2.5, 1.2)  # the Gaussian of equation 8: wide, to join a row of characters

_offsets = np.arange(-GABOR_REACH, GABOR_REACH + 1, dtype=np.float32)
_envelope = np.exp(-(_offsets**2) / (2 * GABOR_SIGMA**2))
_wave = _envelope * np.cos(2 * np.pi * _offsets / GABOR_WAVELENGTH)
_wave -= _envelope * _wave.sum() / _envelope.sum()  # no response to plain brightness


def pyramid(pixels: Pixels, first: int) -> dict[int, Floats]:
    """Levels `first` to 8 of the Gaussian pyramid."""
    for _ in range(first):
        pixels = cv2.pyrDown(pixels)
    levels: dict[int, Floats] = {first: pixels.astype(np.float32)}
    for level in range(first + 1, LEVELS):
        levels[level] = cv2.pyrDown(levels[level - 1])
    return levels


def intensity(bgr: Pixels) -> Pixels:
    """Equation 1, whose coefficients are OpenCV's to three places."""
    return cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)


def colours(bgr: Floats) -> dict[str, Floats]:
    """Equation 3."""
    b, g, r = cv2.split(bgr)
    return {"R": r - (g + b) / 2, "G": g - (r + b) / 2, "B": b - (r + g) / 2, "Y": np.minimum(r, g) - b}


def gabor(channel: Floats, degrees: int) -> Floats:
    """Equation 5. At 0° it answers to upright strokes, at 90° to level ones."""
    across, down = (_wave, _envelope) if degrees == 0 else (_envelope, _wave)
    return cv2.sepFilter2D(channel, -1, across, down)


def reconstruction(channel: Floats) -> Floats:
    """Equations 6 and 7: the picture that the signs of its DCT give back."""
    return idctn(np.sign(dctn(channel)), norm="ortho", overwrite_x=True)


def energy(reconstructed: Floats) -> Floats:
    """Equation 8."""
    window = [2 * round(2.5 * sigma) + 1 for sigma in SMOOTHING]
    return cv2.GaussianBlur(reconstructed * reconstructed, window, SMOOTHING[0], sigmaY=SMOOTHING[1])


def _size(values: Floats) -> Size:
    return values.shape[1], values.shape[0]


def centre_surround(levels: Pyramid, centres: Sequence[int]) -> Iterator[Floats]:
    """The six feature maps of equations 2, 4 and 9."""
    for centre in centres:
        for step in SURROUND_STEPS:
            yield cv2.absdiff(levels[centre], cv2.resize(levels[centre + step], _size(levels[centre])))


def normalised(values: Floats) -> Floats:
    """N, with M = 1: a map with one strong peak keeps it, and one with many equal peaks fades."""
    low, high, _, _ = cv2.minMaxLoc(values)
    if high - low < FLAT:
        return np.zeros_like(values)
    highest_near = cv2.dilate(values, None)  # type: ignore[call-overload]
    peaks = values.take(np.flatnonzero(values >= highest_near))
    peaks = peaks[peaks > low]
    others = (float(peaks.sum()) - high) / (len(peaks) - 1) if len(peaks) > 1 else low
    gain = ((high - others) / (high - low)) ** 2 / (high - low)
    return cv2.addWeighted(values, gain, values, 0, -low * gain)


def across_scales(feature_maps: Iterable[Floats], size: Size) -> Floats:
    """⊕ of N of each map. Resizing is linear, so the maps of one level are added first and resized once."""
    by_size: dict[Size, Floats] = {}
    for values in map(normalised, feature_maps):
        by_size[_size(values)] = by_size[_size(values)] + values if _size(values) in by_size else values
    total = np.zeros(size[::-1], np.float32)
    for (width, _), values in by_size.items():
        total += cv2.resize(values, size, interpolation=cv2.INTER_AREA if width > size[0] else cv2.INTER_LINEAR)
    return total


def colour_maps(channels: Mapping[str, Pyramid]) -> Iterator[Floats]:
    """Equation 4's 36 maps."""
    for first, second in OPPONENTS:
        opponent = {level: values - channels[second][level] for level, values in channels[first].items()}
        yield from centre_surround(opponent, COLOUR_CENTRES)


def texture_maps(channel: Pyramid, degrees: int, centres: Sequence[int], amplitude: bool) -> Iterator[Floats]:
    """Equation 9's six maps for one channel and direction."""
    levels = range(centres[0], centres[-1] + SURROUND_STEPS[-1] + 1)
    energies = {level: energy(reconstruction(gabor(channel[level], degrees))) for level in levels}
    return centre_surround({level: cv2.sqrt(e) for level, e in energies.items()} if amplitude else energies, centres)


def colour_channels(bgr: Pixels) -> dict[str, Pyramid]:
    """R, G, B and Y, or nothing for a grey picture, whose colour maps would all be zero."""
    levels = {level: colours(values) for level, values in pyramid(bgr, COLOUR_CENTRES[0]).items()}
    if all(cv2.norm(channel, cv2.NORM_INF) < FAINTEST_COLOUR for channel in levels[COLOUR_CENTRES[0]].values()):
        return {}
    return {name: {level: channels[name] for level, channels in levels.items()} for name in "RGBY"}


def conspicuity_maps(bgr: Pixels, preset: Preset) -> Floats:
    """Equations 10 to 12: intensity, colour and texture, as (3, height, width)."""
    grey = pyramid(intensity(bgr), preset.intensity_centres[0])
    size = _size(grey[preset.sum_level])
    coloured = colour_channels(bgr)
    maps = np.zeros((3, size[1], size[0]), np.float32)
    maps[0] = across_scales(centre_surround(grey, preset.intensity_centres), size)
    if coloured:
        maps[1] = across_scales(colour_maps(coloured), size)
    for degrees, direction_gain in zip((0, 90), preset.direction_gains, strict=True):
        total = np.zeros_like(maps[2])
        for name, channel in {"I": grey, **coloured}.items():
            if gain := preset.texture_gains.get(name):
                centres = preset.intensity_centres if name == "I" else COLOUR_CENTRES
                total += gain * across_scales(texture_maps(channel, degrees, centres, preset.texture_amplitude), size)
        maps[2] += direction_gain * normalised(total)
    return np.stack([to_peak(values) for values in maps]) if preset.balanced else maps


def to_peak(values: Floats) -> Floats:
    return values / max(float(values.max()), FLAT)


def saliency_map(conspicuity: Floats, weights: Weights, preset: Preset) -> Floats:
    """Equation 14, scaled to a peak of 1 as the thresholds of 0.1 to 0.9 need."""
    saliency = np.einsum("f,fyx->yx", np.array(weights, np.float32), conspicuity)
    if preset.background:
        saliency = cv2.morphologyEx(saliency, cv2.MORPH_TOPHAT, np.ones(preset.background[::-1], np.uint8))
    return to_peak(saliency)
