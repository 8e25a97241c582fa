"""The day and night weights of equation 13."""

from collections.abc import Iterable, Sequence

import numpy as np

from engines.picture import ArrayPicture, Floats, read_picture, whole
from engines.saliency.calibration.lessons import NARROWEST_PLATE, ious
from engines.saliency.daylight import is_night
from engines.saliency.maps import conspicuity_maps, saliency_map
from engines.saliency.presets import DEFAULT, Weights
from engines.saliency.regions import candidate_boxes
from engines.saliency.search import analysed_size, scale_between
from engines.training.metrics import MATCH_IOU
from engines.training.photo import Photo

ALONE: tuple[Weights, ...] = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
ENOUGH_PICTURES = 300  # of each light; the paper had 376 and 224
FEWEST_PICTURES = 10


def confidence_coefficients(rates: Sequence[float]) -> Weights:
    """Equation 13. Features that all fail count alike."""
    total = sum(rates)
    intensity, colour, texture = (float(rate / total) if total else 1 / 3 for rate in rates)
    return intensity, colour, texture


def plates_found_alone(photo: Photo, picture: ArrayPicture) -> Floats:
    """For each feature by itself, how many plates some candidate matches."""
    size = analysed_size(whole(picture), DEFAULT)
    plates = np.array(photo.boxes) / scale_between(size, whole(picture))
    plates = plates[plates[:, 2] - plates[:, 0] >= NARROWEST_PLATE] / 2**DEFAULT.sum_level
    conspicuity = conspicuity_maps(picture.region(whole(picture), size), DEFAULT)
    boxes = (candidate_boxes(saliency_map(conspicuity, weights, DEFAULT), DEFAULT) for weights in ALONE)
    return np.array([(ious(some, plates) >= MATCH_IOU).any(axis=0).sum() for some in boxes])


def fitted_weights(photos: Iterable[Photo]) -> tuple[Weights, Weights]:
    """Day and night. A light with too few pictures gets the weights of both together."""
    found: tuple[list[Floats], list[Floats]] = ([], [])
    for photo in photos:
        if not photo.boxes or (photo.light == "day" and len(found[0]) >= ENOUGH_PICTURES):
            continue
        picture = ArrayPicture(read_picture(photo.path))
        if len(same_light := found[is_night(picture)]) < ENOUGH_PICTURES:
            same_light.append(plates_found_alone(photo, picture))
    day, night = (np.sum(rows if len(rows) >= FEWEST_PICTURES else found[0] + found[1], axis=0) for rows in found)
    return confidence_coefficients(day.tolist()), confidence_coefficients(night.tolist())
