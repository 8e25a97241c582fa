"""What the CPU and TensorRT engines share: everything but running the AUMF network."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engines.aumf.candidates import candidates
from engines.aumf.exposure import brightened
from engines.aumf.model import SECOND_LOOK_INT8, Model
from engines.aumf.openvino_network import OpenVinoNetwork
from engines.aumf.second_look import judged
from engines.aumf.verdict import Verdict
from engines.aumf.windows import DEFAULT_SIZE, WINDOW_SIZE, input_size
from engines.boxes import Box, Plate, area, clipped, distinct, iou
from engines.engine import EngineOptions, Look
from engines.picture import Floats, Picture, Pixels, whole

CANDIDATE_FLOOR = -1.1  # the logit from which a place in the mask earns a second look


@dataclass(frozen=True, slots=True)
class Prepared:
    picture: Picture
    look: Look
    region: Box
    pixels: Pixels  # uint8 BGR (H, W, 3), with sides that are multiples of 64


@dataclass(frozen=True, slots=True)
class Inferred:
    prepared: Prepared
    maps: Floats  # float32 (C, H/stride, W/stride)


def sigmoid(logit: float | Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logit / 2)


class AumfEngine(ABC):
    batch_limit = 1
    takes_windows = True

    def __init__(self, options: EngineOptions) -> None:
        self.model = Model.open(options.model)
        self._second_look = None
        if self.model.has_second_look:
            self._second_look = OpenVinoNetwork(self.model.file(SECOND_LOOK_INT8), options.threads)
            self._second_look.compile_meanwhile(WINDOW_SIZE)

    def prepare(self, picture: Picture, look: Look) -> Prepared:
        region = look.region or whole(picture)
        pixels = picture.region(region, input_size(region, look.size or DEFAULT_SIZE))
        return Prepared(picture, look, region, brightened(pixels))

    @abstractmethod
    def infer(self, batch: Sequence[Prepared]) -> list[Inferred]: ...

    def decode(self, result: Inferred) -> list[Plate]:
        size, calibration = result.prepared.picture.size, self.model.calibration
        return distinct(
            Plate(clipped(verdict.box, size), round(float(sigmoid(verdict.logit(calibration))), 3))
            for verdict in self.examine(result)
        )

    def examine(self, result: Inferred) -> list[Verdict]:
        prepared, network = result.prepared, self._second_look
        scale = math.sqrt(prepared.pixels[..., 0].size / area(prepared.region))
        verdicts = []
        for candidate in candidates(result.maps, prepared.region, CANDIDATE_FLOOR):
            if all(iou(candidate.box, known) < 0.4 for known in prepared.look.known):
                box, logit = judged(prepared.picture, candidate, network) if network else (candidate.box, 0.0)
                verdicts.append(Verdict(box, scale, candidate.logit, logit))
        return verdicts

    def heat(self, result: Inferred) -> Floats:
        return sigmoid(result.maps[0])

    def close(self) -> None:  # noqa: B027 - only some engines hold anything
        pass
