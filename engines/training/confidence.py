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
    """Logistic regression on each verdict's evidence, over pictures that the networks were not trained on."""
    engine = CpuEngine(EngineOptions(model=model.folder))
    rows, truth = [], []
    for photo in photos:
        [result] = engine.infer([engine.prepare(ArrayPicture(read_picture(photo.path)), Look())])
        found = sorted(engine.examine(result), key=lambda verdict: -verdict.logit(model.calibration))
        found = [one for at, one in enumerate(found) if all(overlap(one.box, other.box) < 0.5 for other in found[:at])]
        rows += [verdict.evidence for verdict in found]
        truth += [claim is not None for claim in match([verdict.box for verdict in found], photo.boxes)]
    prior = np.array(model.calibration)
    evidence = np.array(rows).reshape(-1, len(prior))
    weights = prior.copy()
    curvature = evidence.T @ evidence / 4 + PRIOR_STRENGTH * np.eye(len(prior))  # an upper bound, so no step overshoots
    for _ in range(300):
        gradient = evidence.T @ (sigmoid(evidence @ weights) - truth) + PRIOR_STRENGTH * (weights - prior)
        weights -= np.linalg.solve(curvature, gradient)
    return replace(model, calibration=tuple(weights.round(4).tolist()))
