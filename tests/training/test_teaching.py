"""What training from scratch adds on a GPU, run on the CPU with small teachers."""

import sys
from contextlib import closing
from itertools import islice
from random import Random

import pytest

pytest.importorskip("torch")

import torch

from engines.aumf.second_look_network import SecondLook
from engines.training import aumf_lessons, course, second_look_lessons, teachers
from engines.training.aumf_lessons import AumfLessons, target_maps
from engines.training.labels import read_labels
from engines.training.mistakes import Mistakes
from engines.training.recipe import Recipe
from engines.training.second_look_lessons import SecondLookLessons
from engines.training.supply import batches
from engines.training.weights import Networks
from tests.training.drawn import yolo_folder

CPU = torch.device("cpu")


@pytest.fixture
def stages_of(tmp_path, monkeypatch):
    """Runs a step of each stage of a thorough course, and gives their names, each with whether it was taught."""
    data = yolo_folder(tmp_path / "data", train=2, val=1)
    monkeypatch.setattr(teachers, "DEPTHS", (1, 1, 1, 1))
    monkeypatch.setattr(teachers, "WIDTHS", (8, 8, 8, 8))
    monkeypatch.setattr(aumf_lessons, "BATCHES", (((64, 64), 1, 1),))
    for name in ("PLATES", "FALSE_ALARMS", "DECOYS"):
        monkeypatch.setattr(second_look_lessons, name, 1)
    monkeypatch.setattr(Mistakes, "search", lambda self, pictures: None)
    monkeypatch.setattr(SecondLook, "load_imagenet_weights", lambda self: None)
    monkeypatch.setattr(course, "spare_cores", lambda: 0)
    taught = []
    for lessons in (AumfLessons, SecondLookLessons):

        def loss(output, batch, answers, real=lessons.loss):
            taught.append(answers is not None and answers.shape == output.shape)
            return real(output, batch, answers)

        monkeypatch.setattr(lessons, "loss", staticmethod(loss))

    def run(load_imagenet_weights):
        monkeypatch.setattr(teachers.ConvNext, "load_imagenet_weights", load_imagenet_weights)
        names = []
        taught.clear()
        recipe = Recipe.of(data, from_scratch=True)
        thorough = course.Course(recipe, tmp_path, lambda _, remark: names.append(remark.partition(":")[0]), steps=1)
        thorough.thorough = True
        thorough.fit(Networks.untrained("compact"), read_labels(data, "train"))
        return list(zip(names, taught, strict=True))

    return run


def offline(self):
    raise ConnectionError


def test_each_network_learns_from_its_teacher_and_a_resumed_run_downloads_nothing(stages_of, tmp_path):
    expected = [("aumf-teacher", False), ("aumf-draft", True), ("aumf", True), ("aumf-finish", True)]
    expected += [("second-look-teacher", False), ("second-look", True)]
    assert stages_of(lambda self: None) == expected
    (tmp_path / "second-look.pt").unlink()
    assert stages_of(offline) == expected[-1:]


def test_without_a_download_the_labels_alone_teach(stages_of):
    assert stages_of(offline) == [(name, False) for name in ("aumf-draft", "aumf", "aumf-finish", "second-look")]


def test_a_teacher_draws_the_box_from_its_label_to_its_own_answer():
    targets = torch.from_numpy(target_maps([((16, 16, 48, 32), True)], (64, 64), 8))[None]
    labelled = torch.cat([targets[:, :1] * 12 - 6, targets[:, 3:]], 1)
    taught = labelled + torch.tensor([0, 0, 0, 0.2, 0.2])[:, None, None]
    assert AumfLessons.loss(labelled, (None, targets)) < AumfLessons.loss(taught, (None, targets))
    assert AumfLessons.loss(taught, (None, targets), taught) < AumfLessons.loss(labelled, (None, targets), taught)


def test_a_teacher_overrules_the_label_of_a_plate_that_nobody_boxed():
    batch = (None, torch.zeros(1, 4), torch.tensor([0.0, 1.0]))
    output, taught = torch.zeros(2, 5, requires_grad=True), torch.tensor([[4.0, 0, 0, 0, 0]] * 2)
    for answers, rises in ((None, False), (taught, True)):
        [gradient] = torch.autograd.grad(SecondLookLessons.loss(output, batch, answers), output)
        assert (gradient[1, 0] < 0) == rises


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked")
def test_workers_never_repeat_each_other_or_an_earlier_stage():
    random, drawn = Random(0), []
    for _ in range(2):
        with closing(batches(lambda: (torch.tensor(random.getrandbits(60)),), random, CPU, workers=2)) as supply:
            drawn += [number.item() for (number,) in islice(supply, 6)]
    assert len(set(drawn)) == 12
