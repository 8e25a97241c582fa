"""Which networks a training fits, in what order, how fast and for how long."""

import copy
import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Protocol

import torch
from torch import Tensor, nn

from engines.training.aumf_lessons import AumfLessons
from engines.training.fitting import blend, fit
from engines.training.photo import Photo, PhotoCache
from engines.training.recipe import Recipe
from engines.training.second_look_lessons import SecondLookLessons
from engines.training.supply import Batch, batches, spare_cores
from engines.training.teachers import AumfTeacher, SecondLookTeacher
from engines.training.weights import Networks

log = logging.getLogger(__name__)
type Progress = Callable[[float, str], None]  # the share done, and a remark


class Lessons(Protocol):
    def batch(self, multiple: int) -> Batch: ...

    def loss(self, output: Tensor, batch: Batch, taught: Tensor | None) -> Tensor: ...


@dataclass(frozen=True)
class Stage:
    name: str
    share: float  # of the time, against the other stages that run
    first_rate: float
    fine_tuning_rate: float
    gpu_multiple: int  # how many times a CPU's batch it takes to keep a GPU busy
    orthogonalised: bool = False  # whether training from scratch uses that optimiser


AUMF_TEACHER = Stage("aumf-teacher", 0.12, 0.0002, 0, gpu_multiple=3)
AUMF_DRAFT = Stage("aumf-draft", 0.14, 0.004, 0, gpu_multiple=5, orthogonalised=True)  # until it has mistakes to study
AUMF = Stage("aumf", 0.32, 0.002, 0.0001, gpu_multiple=5, orthogonalised=True)
AUMF_FINISH = Stage("aumf-finish", 0.04, 0.0004, 0, gpu_multiple=5, orthogonalised=True)
SECOND_LOOK_TEACHER = Stage("second-look-teacher", 0.08, 0.0002, 0, gpu_multiple=2)
SECOND_LOOK = Stage("second-look", 0.3, 0.0008, 0.00005, gpu_multiple=4, orthogonalised=True)
FINISHING_HARSHNESS = 0.4  # ending on pictures that are mostly as taken gives fewer idle candidates
# Halfway between the starting and the fine-tuned weights keeps most of both (Wortsman et al., 2022).
STARTING_SHARE = 0.5


class Course:
    """From scratch on a GPU it is `thorough`: larger batches, made on every core, and a teacher for each network."""

    def __init__(self, recipe: Recipe, work: Path, progress: Progress, steps: int | None = None) -> None:
        self._recipe, self._work, self._progress, self._steps = recipe, work, progress, steps
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.thorough = self._device.type == "cuda" and not recipe.start
        # A repeatable run needs a seed; a resumed one must not meet its first batches again.
        self._random = Random(0 if steps else None)
        self._stages: list[Stage] = []

    def fit(self, networks: Networks, photos: Sequence[Photo]) -> None:
        recipe, second_look = self._recipe, networks.second_look
        how = f"fine-tuning {recipe.start}" if recipe.start else f"{recipe.preset} from scratch"
        log.info("%s for %g minutes on %s", how, recipe.minutes, self._device)
        self._stages = [AUMF, SECOND_LOOK] if second_look else [AUMF]
        if second_look and not recipe.start:
            self._stages = [AUMF_DRAFT, AUMF, AUMF_FINISH, SECOND_LOOK]
            self._pretrained(SECOND_LOOK, second_look.load_imagenet_weights, "the second look starts at random")
        teachers = self._teachers() if second_look and self.thorough else None
        cache = PhotoCache()
        if self.thorough:
            cache.fill(photos)
            networks.together().requires_grad_()

        aumf_lessons = partial(AumfLessons, photos, cache, self._random, networks.aumf.architecture, self._device)
        teacher: nn.Module | None = teachers and self._fit(AUMF_TEACHER, teachers[0], aumf_lessons())
        if AUMF_DRAFT in self._stages:
            networks.aumf = self._fit(AUMF_DRAFT, networks.aumf, aumf_lessons(), teacher)
        earlier = networks.aumf if networks.aumf.architecture.compact else None  # the paper has no such step
        networks.aumf = self._fit(AUMF, networks.aumf, aumf_lessons(earlier), teacher)
        if AUMF_FINISH in self._stages:
            finishing = aumf_lessons(networks.aumf, FINISHING_HARSHNESS)
            networks.aumf = self._fit(AUMF_FINISH, networks.aumf, finishing, teacher)
        if second_look:
            lessons = SecondLookLessons(photos, cache, self._random, networks.aumf)
            teacher = teachers and self._fit(SECOND_LOOK_TEACHER, teachers[1], lessons)
            networks.second_look = self._fit(SECOND_LOOK, second_look, lessons, teacher)

    def _teachers(self) -> tuple[AumfTeacher, SecondLookTeacher] | None:
        teachers = AumfTeacher(), SecondLookTeacher()
        for stage, backbone in ((AUMF_TEACHER, teachers[0].backbone), (SECOND_LOOK_TEACHER, teachers[1].backbone)):
            if not self._pretrained(stage, backbone.load_imagenet_weights, "training goes without teachers"):
                return None
        self._stages = [AUMF_TEACHER, AUMF_DRAFT, AUMF, AUMF_FINISH, SECOND_LOOK_TEACHER, SECOND_LOOK]
        return teachers

    def _pretrained(self, stage: Stage, load: Callable[[], None], otherwise: str) -> bool:
        try:
            if not self._checkpoint(stage).exists():
                load()
        except OSError as error:
            log.warning("no ImageNet weights from huggingface.co (%s): %s", type(error).__name__, otherwise)
            return False
        return True

    def _fit[Network: nn.Module](
        self, stage: Stage, network: Network, lessons: Lessons, teacher: nn.Module | None = None
    ) -> Network:
        """The trained network, on the CPU."""
        start = copy.deepcopy(network) if self._recipe.start else None
        whole = sum(each.share for each in self._stages)
        begins = sum(each.share for each in self._stages[: self._stages.index(stage)]) / whole
        share = stage.share / whole
        multiple, workers = (stage.gpu_multiple, spare_cores()) if self.thorough else (1, 0)
        if teacher:
            teacher.requires_grad_(False).to(self._device, torch.bfloat16 if self._device.type == "cuda" else None)

        def loss_of(network: Network) -> Tensor:
            batch = next(supply)
            with torch.autocast(self._device.type, enabled=False):  # mixed precision would only add casts
                taught = teacher(batch[0]).float() if teacher else None
            return lessons.loss(network(batch[0]).float(), batch, taught)

        with closing(batches(partial(lessons.batch, multiple), self._random, self._device, workers)) as supply:
            trained = fit(
                network.to(self._device),
                loss_of,
                seconds=self._recipe.minutes * 60 * share,
                steps=self._steps,
                rate=stage.fine_tuning_rate if start else stage.first_rate,
                orthogonalised=not start and stage.orthogonalised,
                freeze_statistics=bool(start),
                checkpoint=self._checkpoint(stage),
                report=lambda done, loss: self._progress(begins + done * share, f"{stage.name}: loss {loss:.3f}"),
            ).cpu()
        if start:
            blend(trained, start, STARTING_SHARE)
        return trained

    def _checkpoint(self, stage: Stage) -> Path:
        return self._work / f"{stage.name}.pt"
