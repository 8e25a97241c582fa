"""From labelled pictures to a model folder: train each network, export, calibrate."""

import copy
import logging
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from filelock import FileLock, Timeout
from torch import Tensor

from engines.aumf.model import DESCRIPTION, UNFINISHED, Model
from engines.errors import InputError
from engines.training.aumf_lessons import AumfLessons
from engines.training.confidence import calibrated
from engines.training.export import export_int8, export_onnx
from engines.training.fitting import Network, blend, fit
from engines.training.labels import Labels
from engines.training.model_files import writing_to
from engines.training.photo import Photo, PhotoCache
from engines.training.recipe import Recipe
from engines.training.second_look_lessons import SecondLookLessons
from engines.training.weights import Networks

log = logging.getLogger(__name__)
Progress = Callable[[float, str], None]  # the share done, and a remark


@dataclass(frozen=True)
class Stage:
    name: str
    first_rate: float
    fine_tuning_rate: float
    random_start: bool  # whether training from scratch starts it from random weights


AUMF = Stage("aumf", 0.004, 0.0001, random_start=True)
SECOND_LOOK = Stage("second-look", 0.001, 0.00005, random_start=False)
AUMF_SHARE = 0.6  # of the time, where there is a second look
# Halfway between the starting and the fine-tuned weights keeps most of both (Wortsman et al., 2022).
STARTING_SHARE = 0.5
FIRST_CALIBRATION = (1.0, 1.0, 0.0)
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
        _Run(recipe, work, progress, steps).fit(networks, photos)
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


@dataclass(frozen=True)
class _Run:
    recipe: Recipe
    work: Path
    progress: Progress
    steps: int | None

    def fit(self, networks: Networks, photos: Sequence[Photo]) -> None:
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        how = f"fine-tuning {self.recipe.start}" if self.recipe.start else f"{self.recipe.preset} from scratch"
        log.info("%s for %g minutes on %s", how, self.recipe.minutes, device)
        if networks.second_look and not self.recipe.start and not self._checkpoint(SECOND_LOOK).exists():
            try:
                networks.second_look.load_imagenet_weights()
            except OSError as error:
                reason = type(error).__name__
                log.warning("no ImageNet weights from huggingface.co (%s): the second look starts at random", reason)
        networks.together().to(device)
        # A repeatable run needs a seed; a resumed one must not meet its first batches again.
        cache, random = PhotoCache(), Random(0 if self.steps else None)
        share = AUMF_SHARE if networks.second_look else 1
        networks.aumf = self._fit(AUMF, networks.aumf, AumfLessons(photos, cache, random, device).loss, 0, share)
        if networks.second_look:
            lessons = SecondLookLessons(photos, cache, random, device, networks.aumf)
            networks.second_look = self._fit(SECOND_LOOK, networks.second_look, lessons.loss, share, 1 - share)

    def _fit(
        self, stage: Stage, network: Network, loss_of: Callable[[Network], Tensor], begins: float, share: float
    ) -> Network:
        start = copy.deepcopy(network) if self.recipe.start else None
        trained = fit(
            network,
            loss_of,
            seconds=self.recipe.minutes * 60 * share,
            steps=self.steps,
            rate=stage.fine_tuning_rate if start else stage.first_rate,
            from_scratch=not start and stage.random_start,
            freeze_statistics=bool(start),
            checkpoint=self._checkpoint(stage),
            report=lambda done, loss: self.progress(begins + done * share, f"{stage.name}: loss {loss:.3f}"),
        )
        if start:
            blend(trained, start, STARTING_SHARE)
        return trained

    def _checkpoint(self, stage: Stage) -> Path:
        return self.work / f"{stage.name}.pt"
