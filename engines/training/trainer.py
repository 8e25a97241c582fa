"""From labelled pictures to a model folder: train each network, export, calibrate."""

import logging
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from filelock import FileLock, Timeout

from engines.aumf.model import DESCRIPTION, UNFINISHED, Model
from engines.errors import InputError
from engines.training.confidence import calibrated
from engines.training.course import Course, Progress
from engines.training.export import export_int8, export_onnx
from engines.training.labels import Labels
from engines.training.model_files import writing_to
from engines.training.photo import Photo
from engines.training.recipe import Recipe
from engines.training.weights import Networks

log = logging.getLogger(__name__)

FIRST_CALIBRATION = (1.0, 1.0, 0.0, 0.0)
MOST_CALIBRATION_PICTURES = 1000


def train(recipe: Recipe, out: Path, progress: Progress, *, overwrite: bool = False, steps: int | None = None) -> Model:
    """Write a model into `out`, carrying on from the checkpoints there.

    `steps` for each network, if given, take the place of the recipe's minutes.
    """
    if (out / DESCRIPTION).exists() and not overwrite:
        raise InputError(f"{out} holds a finished model: give another --out, or --overwrite")
    start = Model.open(recipe.start) if recipe.start else None
    networks = Networks.of(start) if start else Networks.untrained(recipe.preset)
    photos, held_out = _pictures(recipe)
    with _workshop(recipe, out, overwrite) as work:
        Course(recipe, work, progress, steps).fit(networks, photos)
        progress(1, "exporting")
        model = Model(work / "model", recipe.preset, start.calibration if start else FIRST_CALIBRATION)
        _export(networks, model, photos)
        progress(1, "calibrating")
        calibrated(model, held_out).save()
        recipe.save(model.folder)
        # The description goes last, since it marks the model as finished.
        for path in sorted(model.folder.iterdir(), key=lambda path: path.name == DESCRIPTION):
            path.replace(out / path.name)
    return Model.open(out)


def _pictures(recipe: Recipe) -> tuple[list[Photo], list[Photo]]:
    """Those to learn from, and those to calibrate confidence on."""
    labels = Labels(recipe.data, recipe.plate_class)
    photos = labels.photos("train")
    if not any(photo.boxes for photo in photos):
        raise InputError(f"{recipe.data}: none of the {len(photos)} train pictures has a plate")
    log.info(
        "%d train pictures (%d plate-free), %d val, %d test",
        *(len(photos), sum(not photo.boxes for photo in photos), labels.count("val"), labels.count("test")),
    )
    if not labels.count("val"):
        log.warning("no val pictures: confidence is calibrated on train ones, so it will be too high")
    held_out = labels.photos("val") if labels.count("val") else photos
    return photos, Random(0).sample(held_out, min(len(held_out), MOST_CALIBRATION_PICTURES))


@contextmanager
def _workshop(recipe: Recipe, out: Path, overwrite: bool) -> Iterator[Path]:
    """The folder of checkpoints, for this run alone. It is removed once the run has succeeded."""
    work = out / UNFINISHED
    with writing_to(work):
        try:
            lock = FileLock(work / "lock").acquire(blocking=False)
        except Timeout:
            raise InputError(f"another training is writing to {out}") from None
        with lock:
            earlier = Recipe.stored_in(work)
            if earlier and recipe.continues(earlier):
                log.info("resuming from %s", work)
            elif earlier and not overwrite and any(work.glob("*.pt")):
                raise InputError(
                    f"{out} holds an unfinished training with other settings (see {work}): "
                    "repeat its command to resume it, or add --overwrite"
                )
            else:
                for checkpoint in work.glob("*.pt"):
                    checkpoint.unlink()
            recipe.save(work)
            yield work
        shutil.rmtree(work)


def _export(networks: Networks, model: Model, photos: Sequence[Photo]) -> None:
    shutil.rmtree(model.folder, ignore_errors=True)
    model.folder.mkdir()
    networks.save(model.folder)
    model.save()
    stored = Networks.of(model)  # rounded as on disk, so that `export` gives the same files later
    export_onnx(stored, model.folder)
    export_int8(stored, model.folder, photos)
