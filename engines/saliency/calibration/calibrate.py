"""From labelled pictures to a model file."""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

from engines.engine import EngineOptions, Look
from engines.errors import InputError
from engines.picture import ArrayPicture, read_picture
from engines.saliency.calibration.lessons import NARROWEST_PLATE, Lesson, lesson_from
from engines.saliency.calibration.regressors import examples, fitted_regressor
from engines.saliency.calibration.verifier import PAPER_EXAMPLES, default_svm, paper_svm, with_confidence
from engines.saliency.calibration.weights import fitted_weights
from engines.saliency.engine import SaliencyEngine
from engines.saliency.model import Model, read_model, write_model
from engines.saliency.presets import DEFAULT, PAPER, Preset
from engines.saliency.tightening import STEPS, Regressor
from engines.training.labels import Labels
from engines.training.metrics import BoxScore
from engines.training.photo import Photo

log = logging.getLogger(__name__)
type Progress = Callable[[float, str], None]

FEWEST_PLATES = 20
PLATES_FOR_TIGHTENING = 2000  # with fewer, the shipped regressors are the better ones
MOST_PICTURES, MOST_HELD_OUT = 6000, 500  # they are kept in memory
HELD_OUT_SHARE = 8  # one picture in so many, where the labels have no val split


def calibrate_file(data: Path, output: Path, plate_class: str | None, progress: Progress) -> dict[str, object]:
    """Writes the model, and says what it holds and how it and the shipped one do on the held-out pictures."""
    if output.is_dir() or not output.parent.is_dir():
        raise InputError(f"{output}: give the name of a file, in a folder that exists")
    train, val = _train_and_val(Labels(data, plate_class))
    model = calibrated(train, val, progress)
    write_model(model, output)
    day, night = ([round(weight, 3) for weight in weights] for weights in model.weights)
    return {
        "file": str(output),
        "pictures": {"train": len(train), "val": len(val)},
        "weights": {"day": day, "night": night},
        "val_f": {"shipped": _f_score(val, None), "calibrated": _f_score(val, output)},
    }


def calibrated(train: Sequence[Photo], val: Sequence[Photo], progress: Progress) -> Model:
    def shown[Item](items: Sequence[Item], start: float, end: float, remark: str) -> Iterator[Item]:
        for index, item in enumerate(items):
            progress(start + (end - start) * index / len(items), remark)
            yield item

    def lessons_of(photos: Iterator[Photo], preset: Preset, random: Random | None = None) -> Iterator[Lesson]:
        return (lesson_from(photo, preset, preset.weights or weights, random) for photo in photos)

    _require_plates(sum(box[2] - box[0] >= NARROWEST_PLATE for photo in train for box in photo.boxes))
    weights = fitted_weights(shown(train, 0, 0.05, "day and night weights"))
    lessons = list(lessons_of(shown(train, 0.05, 0.3, "candidates"), DEFAULT, Random(0)))
    plates = sum(int(lesson.legible().sum()) for lesson in lessons)
    _require_plates(plates)
    regressors: list[Regressor] = []
    if plates < PLATES_FOR_TIGHTENING:
        log.info("keeping the shipped box tightening: refitting it takes %d plates", PLATES_FOR_TIGHTENING)
        regressors += read_model().regressors
    for step in range(len(regressors), len(STEPS)):
        course = shown(lessons, 0.3 + 0.2 * step, 0.5 + 0.2 * step, "box tightening")
        regressors.append(fitted_regressor(*examples(course, regressors)))
    tuned = default_svm(shown(lessons, 0.7, 0.9, "SVM"), regressors, plates)
    tuned = with_confidence(tuned, lessons_of(shown(val, 0.9, 0.93, "confidence"), DEFAULT), regressors, DEFAULT)
    with_plates = [photo for photo, lesson in zip(train, lessons, strict=True) if lesson.legible().any()]
    printed = paper_svm(lessons_of(shown(with_plates[:PAPER_EXAMPLES], 0.93, 0.98, "the paper's SVM"), PAPER))
    printed = with_confidence(printed, lessons_of(shown(val, 0.98, 1, "confidence"), PAPER), (), PAPER)
    return Model(weights, tuple(regressors), {DEFAULT.name: tuned, PAPER.name: printed})


def _require_plates(plates: int) -> None:
    if plates < FEWEST_PLATES:
        raise InputError(
            f"calibrating takes {FEWEST_PLATES} plates large enough to see; the training pictures have {plates}"
        )


def _train_and_val(labels: Labels) -> tuple[list[Photo], list[Photo]]:
    train = labels.photos("train")
    Random(0).shuffle(train)
    if labels.count("val"):
        val = labels.photos("val")
        Random(0).shuffle(val)
    else:
        val, train = train[: len(train) // HELD_OUT_SHARE], train[len(train) // HELD_OUT_SHARE :]
    if len(train) > MOST_PICTURES:
        log.info("using %d of the %d training pictures", MOST_PICTURES, len(train))
    return train[:MOST_PICTURES], val[:MOST_HELD_OUT]


def _f_score(photos: Sequence[Photo], file: Path | None) -> float:
    engine, score = SaliencyEngine(EngineOptions(saliency_model=file)), BoxScore()
    for photo in photos:
        [result] = engine.infer([engine.prepare(ArrayPicture(read_picture(photo.path)), Look())])
        score.add(engine.decode(result), photo.boxes)
    return round(score.figures(0.5)["f"], 3)
