"""The saliency engine: Gu's visual attention model, which needs only NumPy, SciPy and OpenCV."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.boxes import Box, Plate, Size, clipped, distinct
from engines.engine import EngineOptions, Look
from engines.picture import Floats, Picture, Pixels, whole
from engines.saliency.daylight import is_night
from engines.saliency.maps import intensity
from engines.saliency.model import SHIPPED, read_model
from engines.saliency.panel import panel
from engines.saliency.presets import preset_named
from engines.saliency.search import Attention, analysed_size, attend, in_picture
from engines.saliency.svm import describe_crops
from engines.saliency.tightening import grey_levels, tightened

LEAST_CONFIDENCE = 0.05


@dataclass(frozen=True)
class Input:
    picture: Picture
    region: Box
    pixels: Pixels
    night: bool

    @property
    def size(self) -> Size:
        return self.pixels.shape[1], self.pixels.shape[0]


@dataclass(frozen=True)
class Result:
    seen: Input
    attention: Attention
    finalists: Floats  # the boxes that the SVM judged, in pixels of the analysed copy
    plates: list[Plate]


class SaliencyEngine:
    batch_limit = 1
    takes_windows = False  # what stands out depends on the whole picture

    def __init__(self, options: EngineOptions) -> None:
        self.preset = preset_named(options.saliency_preset)
        self.model = read_model(options.saliency_model or SHIPPED)

    def prepare(self, picture: Picture, look: Look) -> Input:
        region = clipped(look.region or whole(picture), picture.size)
        pixels = picture.region(region, analysed_size(region, self.preset, look.size))
        return Input(picture, region, pixels, is_night(picture) if look.night is None else look.night)

    def infer(self, batch: Sequence[Input]) -> list[Result]:
        return [self._analyse(seen) for seen in batch]

    def decode(self, result: Result) -> list[Plate]:
        return distinct(plate for plate in result.plates if plate.confidence >= LEAST_CONFIDENCE)

    def heat(self, result: Result) -> Floats:
        return result.attention.saliency

    def explain(self, result: Result) -> Pixels:
        """The conspicuity maps, the saliency map and the candidates in one picture, like the paper's Figure 2."""
        weights = self.model.weights_for(self.preset)[result.seen.night]
        return panel(result.seen.pixels, result.attention, result.finalists, weights, result.seen.night)

    def close(self) -> None:
        """Nothing is held but arrays."""

    def _analyse(self, seen: Input) -> Result:
        attention = attend(seen.pixels, self.model.weights_for(self.preset)[seen.night], self.preset)
        regressors = self.model.regressors if self.preset.tightened else ()
        finalists, fits = tightened(grey_levels(intensity(seen.pixels)), attention.candidates, regressors)
        boxes = in_picture(finalists, seen.size, seen.region)
        crops = describe_crops(seen.picture, boxes, self.preset)
        confidences = self.model.svms[self.preset.name].confidence(crops, fits)
        return Result(
            seen,
            attention,
            finalists,
            list(map(Plate, boxes, confidences.astype(float).round(3).tolist(), strict=True)),
        )
