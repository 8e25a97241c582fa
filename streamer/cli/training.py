"""The commands that make, score and export models."""

import json
import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option

from streamer.cli.common import (
    ClassOption,
    ConfidenceOption,
    DataArgument,
    EngineOption,
    ModelOption,
    SaliencyModelOption,
    SaliencyPresetOption,
    ThreadsOption,
    load_detector,
    print_line,
    progress_bar,
    train_extra,
)

log = logging.getLogger(__name__)


def train(
    data: DataArgument,
    out: Annotated[Path, Option("--out", metavar="DIR", help="The folder of the new model.")],
    minutes: Annotated[
        float | None, Option("--minutes", metavar="N", help="How long to train (9; from scratch, 180).")
    ] = None,
    model: Annotated[
        Path | None, Option("--model", metavar="DIR", help="The model to fine-tune (the shipped one).")
    ] = None,
    from_scratch: Annotated[bool, Option("--from-scratch", help="Train a new model instead of fine-tuning.")] = False,
    preset: Annotated[
        str | None, Option("--preset", metavar="NAME", help="compact, or paper: the network as published.")
    ] = None,
    plate_class: ClassOption = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the model that --out holds.")] = False,
) -> None:
    """Fine-tune the detector on labelled pictures, or train it from scratch. Run it again to resume."""
    from engines.training.recipe import Recipe

    recipe = Recipe.of(
        data, plate_class=plate_class, preset=preset, model=model, from_scratch=from_scratch, minutes=minutes
    )
    with train_extra():
        from engines.training import trainer
    try:
        with _training_progress() as progress:
            trained = trainer.train(recipe, out, progress, overwrite=overwrite)
    except KeyboardInterrupt:
        log.warning("stopped: the same command resumes")
        raise
    log.info("done: use it with --model")
    print_line(str(trained.folder))


def evaluate(
    data: DataArgument,
    split: Annotated[
        str | None, Option("--split", metavar="NAME", help="train, val, test or all (the pictures held out).")
    ] = None,
    engine: EngineOption = None,
    model: ModelOption = None,
    saliency_model: SaliencyModelOption = None,
    saliency_preset: SaliencyPresetOption = None,
    confidence: ConfidenceOption = None,
    threads: ThreadsOption = None,
    size: Annotated[
        int | None, Option("--size", metavar="PIXELS", min=64, max=4096, help="The detection size (576).")
    ] = None,
    plate_class: ClassOption = None,
    sheet: Annotated[
        Path | None, Option("--sheet", metavar="FILE", help="Save a picture of the worst misses and false alarms.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Score an engine on labelled pictures: by boxes and by pixels, and by plate size, light and subset."""
    import engines

    with train_extra():
        from engines.training import evaluation
        from engines.training.labels import Labels
        from engines.training.sheet import check_sheet_path, write_sheet
        from engines.training.tables import tables

    if sheet:
        check_sheet_path(sheet)
    labels = Labels(data, plate_class)
    split = split.lower() if split else evaluation.split_to_score(labels, own_model=bool(model or saliency_model))
    photos, outcomes = labels.photos(split), []
    threads = 1 if threads is None else threads
    detector = load_detector(engine, threads, confidence, model, saliency_model, saliency_preset)
    with detector, progress_bar("Scoring") as progress:
        for outcome in evaluation.observe(detector, photos, threads=threads, look=engines.Look(size=size)):
            outcomes.append(outcome)
            progress(len(outcomes) / len(photos), "")
    result = {"data": str(data), "split": split, "engine": detector.name, "confidence": detector.confidence}
    result |= evaluation.report(outcomes, detector.confidence)
    print_line(json.dumps(result) if as_json else tables(result))
    if sheet:
        write_sheet(outcomes, sheet)


def export(
    model: ModelOption = None,
    out: Annotated[
        Path | None, Option("--out", metavar="DIR", help="Where to write the model's files (its own folder).")
    ] = None,
    data: Annotated[
        Path | None, Option("--data", metavar="DATA", help="Labelled pictures to quantise the INT8 files with again.")
    ] = None,
    plate_class: ClassOption = None,
    tensorrt: Annotated[bool, Option("--tensorrt", help="Build this GPU's TensorRT engine, into the cache.")] = False,
) -> None:
    """Write the files that each engine runs: ONNX in FP32 and FP16, and OpenVINO in INT8."""
    from engines.aumf.model import Model

    source = Model.open(model)
    if out or data or not tensorrt:
        from engines.training.model_files import export_model

        with train_extra():
            for path in export_model(source, out, data, plate_class):
                print_line(str(path))
    if tensorrt:
        from engines.aumf.tensorrt_engine import build_ahead

        print_line(str(build_ahead(Model.open(out) if out else source)))


@contextmanager
def _training_progress() -> Iterator[Callable[[float, str], None]]:
    """A bar in a terminal, and a line for every twentieth in a log file."""
    logged = -1

    def log_line(done: float, remark: str) -> None:
        nonlocal logged
        if int(done * 20) > logged:
            logged = int(done * 20)
            log.info("%d%%, %s", 100 * done, remark)

    with progress_bar("Training") as bar:
        yield bar if sys.stderr.isatty() else log_line
