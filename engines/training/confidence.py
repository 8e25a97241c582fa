"""Makes confidence mean what it says: of the plates reported at 0.8, about four in five are real."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engines.aumf.cpu_engine import CpuEngine
from engines.aumf.engine import sigmoid
from engines.aumf.model import Model
from engines.boxes import overlap
from engines.engine import EngineOptions, Look
from engines.picture import ArrayPicture, read_picture
from engines.training.metrics import match
from engines.training.photo import Photo

PRIOR_STRENGTH = 10.0  # so that a handful of pictures moves the calibration only a little


def calibrated(model: Model, photos: Sequence[Photo]) -> Model:
    """Logistic regression on both networks' logits, over pictures that they were not trained on."""
    engine = CpuEngine(EngineOptions(model=model.folder))
    rows, truth = [], []
    for photo in photos:
        [result] = engine.infer([engine.prepare(ArrayPicture(read_picture(photo.path)), Look())])
        found = sorted(engine.examine(result), key=lambda one: -np.dot(model.calibration[:2], one[1:]))
        boxes = [box for box, *_ in found]
        found = [one for at, one in enumerate(found) if all(overlap(one[0], box) < 0.5 for box in boxes[:at])]
        rows += [(first, second, 1.0) for _, first, second in found]
        truth += [claim is not None for claim in match([box for box, *_ in found], photo.boxes)]
    logits, prior = np.array(rows).reshape(-1, 3), np.array(model.calibration)
    weights = prior.copy()
    curvature = logits.T @ logits / 4 + PRIOR_STRENGTH * np.eye(3)  # an upper bound, so every step is downhill
    for _ in range(300):
        gradient = logits.T @ (sigmoid(logits @ weights) - truth) + PRIOR_STRENGTH * (weights - prior)
        weights -= np.linalg.solve(curvature, gradient)
    return replace(model, calibration=tuple(weights.round(4).tolist()))
