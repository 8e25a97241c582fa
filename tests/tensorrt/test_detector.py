"""The order of engines, with engines that fail when told to."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

import engines
from engines import Plate, detector
from engines.errors import EngineError, InputError
from engines.picture import ArrayPicture, whole
from tests import rig

NAMES = ["tensorrt", "cpu", "saliency"]


class Scripted:
    """Reports a picture's grey level as its plate's width, and refuses values that another engine made."""

    takes_windows = True

    def __init__(self, name, script, options):
        self.name, self.script, self.batch_limit = name, script, 4 if name == "tensorrt" else 1
        self._may("start")
        script.open.append(self)

    def prepare(self, picture, look):
        self._may("prepare")
        return self, "input", int(picture.region(whole(picture), (1, 1))[0, 0, 0])

    def infer(self, batch):
        self._may("infer")
        assert len(batch) <= self.batch_limit
        assert all(value[:2] == (self, "input") for value in batch)
        return [(self, "result", grey) for *_, grey in batch]

    def decode(self, result):
        self._may("decode")
        assert result[:2] == (self, "result")
        return [Plate((0, 0, result[2], 1), 0.9), Plate((0, 0, 1, 1), 0.2)]

    def close(self):
        self.script.open.remove(self)
        self._may("close")

    def _may(self, step):
        self.script.before(self.name, step)
        if (self.name, step) in self.script.broken:
            raise RuntimeError(f"{step}\nbroke")


@pytest.fixture
def script(monkeypatch):
    script = SimpleNamespace(broken=set(), open=[], before=lambda name, step: None)
    for name in NAMES:
        monkeypatch.setitem(globals(), name, partial(Scripted, name, script))
        monkeypatch.setitem(detector.ENGINES, name, f"{__name__}:{name}")
    yield script
    rig.wait_until(lambda: not script.open, 30)


def grey(level):
    return np.full((4, 4, 3), level, np.uint8)


def plates_of(level):
    return [Plate((0, 0, level, 1), 0.9)]


@pytest.mark.parametrize(
    ("engine", "order"),
    [("auto", NAMES), (" CPU ", ["cpu"]), ("saliency, cpu,saliency", ["saliency", "cpu"]), (["auto"], NAMES)],
)
def test_names(engine, order):
    assert detector.engine_order(engine) == order


@pytest.mark.parametrize(
    "arguments", [{"engine": "gpu"}, {"engine": ""}, {"engine": []}, {"confidence": float("nan")}, {"threads": 0}]
)
def test_bad_arguments(arguments):
    with pytest.raises(InputError):
        engines.load(**arguments)


def test_every_reason_is_given_when_nothing_starts(script):
    script.broken = {(name, "start") for name in NAMES}
    with pytest.raises(EngineError) as failure:
        engines.load()
    assert str(failure.value) == "; ".join(f"{name} cannot start: start broke" for name in NAMES)


def test_a_missing_module_is_not_taken_for_a_package_name(monkeypatch):
    monkeypatch.setitem(detector.ENGINES, "cpu", "absent_module:Engine")
    with pytest.raises(EngineError, match="absent_module") as failure:
        engines.load("cpu")
    assert "absent_module" not in failure.value.fix


@pytest.mark.parametrize("step", ["prepare", "infer", "decode"])
def test_jobs_at_every_stage_survive_a_switch(script, caplog, step):
    with engines.load() as loaded:
        jobs = [loaded.prepare(ArrayPicture(grey(level))) for level in range(1, 8)]
        loaded.infer(jobs[:2])
        script.broken = {("tensorrt", step), ("tensorrt", "close")}
        assert loaded.detect(grey(9)) == plates_of(9)
        loaded.infer(jobs[2:])
        assert [loaded.decode(job) for job in jobs] == [plates_of(level) for level in range(1, 8)]
        assert {job.by.name for job in jobs} == {"cpu"}
        rig.wait_until(lambda: [engine.name for engine in script.open] == ["cpu"])
    assert caplog.messages == [f"engine: cpu (tensorrt failed: {step} broke)"]


def test_threads_that_fail_together_switch_once(script, caplog):
    together = threading.Barrier(4)
    script.before = lambda name, step: (name, step) == ("tensorrt", "infer") and together.wait(60)
    script.broken = {("tensorrt", "infer")}
    with engines.load() as loaded, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(loaded.detect, map(grey, range(4)))) == list(map(plates_of, range(4)))
        assert loaded.name == "cpu"
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("step", ["start", "infer"])
def test_an_engine_that_cannot_take_over_is_passed_over(script, step):
    with engines.load() as loaded:
        script.broken = {("tensorrt", "infer"), ("cpu", step)}
        assert loaded.detect(grey(5)) == plates_of(5)
        assert loaded.name == "saliency"


@pytest.mark.parametrize("error", [InputError, OSError])
def test_a_bad_picture_costs_no_engine(script, error):
    def region(box, size):
        raise error("unreadable frame")

    with engines.load() as loaded:
        with pytest.raises(InputError if error is InputError else EngineError, match="unreadable frame"):
            loaded.detect(SimpleNamespace(size=(4, 4), region=region))
        assert loaded.detect(grey(5)) == plates_of(5)
        assert (loaded.name, loaded.degraded) == ("tensorrt", False)


def test_each_better_engine_comes_back_as_it_recovers(script, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    monkeypatch.setattr(detector, "FIRST_RETRY_SECONDS", 0.005)
    monkeypatch.setattr(detector, "LONGEST_RETRY_SECONDS", 0.01)
    with engines.load() as loaded:
        for _ in range(2):
            script.broken = {(name, step) for name in NAMES[:2] for step in ("start", "infer")}
            job = loaded.prepare(ArrayPicture(grey(5)))
            loaded.infer([job])
            assert (loaded.name, loaded.degraded) == ("saliency", True)
            script.broken = {("tensorrt", "start")}
            rig.wait_until(lambda: loaded.name == "cpu")
            assert loaded.degraded
            script.broken = set()
            rig.wait_until(lambda: not loaded.degraded)
            assert loaded.decode(job) == plates_of(5)
    assert caplog.messages.count("engine: tensorrt is back") == 2


def test_an_engine_that_comes_back_after_closing_is_closed(script, monkeypatch):
    monkeypatch.setattr(detector, "FIRST_RETRY_SECONDS", 0.005)
    starting, closed, steps = threading.Event(), threading.Event(), []

    def before(name, step):
        if (name, step) == ("tensorrt", "start"):
            starting.set()
            closed.wait(60)
        steps.append((name, step))

    with engines.load() as loaded:
        script.before, script.broken = before, {("tensorrt", "infer")}
        loaded.detect(grey(5))
        assert starting.wait(60)
    closed.set()
    rig.wait_until(lambda: steps.count(("tensorrt", "close")) == 2)
    assert loaded.name == "cpu"
