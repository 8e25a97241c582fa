"""Judges a candidate from the full-size picture, and tightens its box."""

from collections.abc import Callable

import cv2

from engines.aumf.candidates import Candidate
from engines.aumf.exposure import brightened
from engines.aumf.windows import WINDOW_SIZE, moved, window_around
from engines.boxes import Edges
from engines.picture import Floats, Picture, Pixels, padded_region

RECENTRED_SHARE = 0.75  # of the box: a window that is centred on the plate places it better


def judged(picture: Picture, candidate: Candidate, network: Callable[[Pixels], Floats]) -> tuple[Edges, float]:
    """Its box and logit. A likely plate is looked at again around that box, mirrored so that the errors differ."""
    logit, *moves = network(_window(picture, candidate.box)).tolist()
    box = moved(candidate.box, moves)
    if candidate.logit + logit <= 0:
        return box, logit
    again, right, top, left, bottom = network(cv2.flip(_window(picture, box), 1)).tolist()
    box = moved(box, [RECENTRED_SHARE * move for move in (-left, top, -right, bottom)])
    return box, (logit + again) / 2


def _window(picture: Picture, box: Edges) -> Pixels:
    return brightened(padded_region(picture, window_around(box), WINDOW_SIZE))
