import json
import shutil

import numpy as np
import pytest

pytest.importorskip("torch")

from filelock import FileLock

import engines
from engines.aumf import model as files
from engines.aumf.model import SHIPPED, Model
from engines.aumf.second_look_network import SecondLook
from engines.errors import InputError
from engines.training import trainer
from engines.training.recipe import Recipe
from tests.training.command import run
from tests.training.drawn import write, yolo_folder

ONE_STEP = ("--minutes", 1e-6)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return yolo_folder(tmp_path_factory.mktemp("data"), train=1, val=2, test=4)


def interrupted(recipe, out, at, **options):
    def progress(done, remark):
        if remark.startswith(at):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trainer.train(recipe, out, progress, steps=1, **options)


def test_fine_tuning_resumes_and_ends_with_a_model_close_to_the_shipped_one(data, tmp_path, capsys, caplog):
    out = tmp_path / "model"
    interrupted(Recipe.of(data), out, at="second-look")
    with pytest.raises(InputError, match="not fully trained"):
        engines.load("cpu", model=out)
    with pytest.raises(InputError, match="unfinished training with other settings"):
        run("train", data, "--out", out, "--preset", "paper")
    with FileLock(out / files.UNFINISHED / "lock"), pytest.raises(InputError, match="another training"):
        run("train", data, "--out", out)

    with caplog.at_level("INFO"):
        run("train", data, "--out", out, *ONE_STEP)
    assert "resuming" in caplog.text
    assert "loss" not in caplog.text  # both networks had had their step
    assert capsys.readouterr().out == f"{out}\n"
    assert not (out / files.UNFINISHED).exists()
    with np.load(SHIPPED / files.WEIGHTS) as before, np.load(out / files.WEIGHTS) as after:
        changed = {name for name in before if not np.array_equal(before[name], after[name])}
        assert {name.partition(".")[0] for name in changed} == {"aumf", "second_look"}
        assert not any("running" in name for name in changed)
    run("evaluate", data, "--engine", "cpu", "--model", out, "--json")
    assert json.loads(capsys.readouterr().out)["all"]["pictures"] == 4

    finished = (out / files.WEIGHTS).read_bytes()
    with pytest.raises(InputError, match="holds a finished model"):
        run("train", data, "--out", out)
    with pytest.raises(InputError, match="holds another model"):
        run("export", "--out", out)
    interrupted(Recipe.of(data), out, at="aumf", overwrite=True)
    assert (Model.open(out).folder / files.WEIGHTS).read_bytes() == finished


def test_the_paper_preset_trains_from_scratch(data, tmp_path):
    run("train", data, "--out", tmp_path, "--preset", "paper", *ONE_STEP)
    assert (Model.open(tmp_path).preset, Recipe.stored_in(tmp_path).start) == ("paper", None)
    assert engines.load("cpu", model=tmp_path).name == "cpu"


def test_training_from_scratch_goes_on_without_the_network(data, tmp_path, monkeypatch, caplog):
    def offline(self):
        raise ConnectionError

    monkeypatch.setattr(SecondLook, "load_imagenet_weights", offline)
    with caplog.at_level("WARNING"):
        interrupted(Recipe.of(data, from_scratch=True), tmp_path, at="second-look")
    assert "no ImageNet weights" in caplog.text


def test_export_copies_the_shipped_model_and_leaves_it_alone(tmp_path, capsys):
    before = {path: path.stat().st_mtime_ns for path in SHIPPED.iterdir()}
    for options in ([], ["--model", SHIPPED], ["--out", SHIPPED / "copy"]):
        with pytest.raises(InputError, match="installed package is never written to"):
            run("export", *options)
    run("export", "--out", tmp_path)
    assert str(tmp_path / files.ONNX_FP32) in capsys.readouterr().out.split()
    assert engines.load("cpu", model=tmp_path).name == "cpu"
    assert {path: path.stat().st_mtime_ns for path in SHIPPED.iterdir()} == before


def test_export_asks_for_pictures_when_it_knows_of_none(tmp_path):
    model = shutil.copytree(SHIPPED, tmp_path / "model")
    write(model / files.AUMF_INT8, "damaged")
    with pytest.raises(InputError, match="add --data"):
        run("export", "--model", model)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--minutes", "0"], "above 0"),
        (["--minutes", "nan"], "above 0"),
        (["--preset", "huge"], "unknown preset"),
        (["--from-scratch", "--model", SHIPPED], "leave out --model"),
        (["--preset", "paper", "--model", SHIPPED], "has the preset compact"),
        (["--class", "car"], "no label has the class 'car'"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(data, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        run("train", data, "--out", tmp_path / "model", *options)
    assert not (tmp_path / "model").exists()


def test_pictures_without_any_plate_are_refused(tmp_path):
    write(yolo_folder(tmp_path, train=1, val=1) / "train" / "0.txt", "")
    with pytest.raises(InputError, match="none of the 1 train pictures has a plate"):
        run("train", tmp_path, "--out", tmp_path / "model")
