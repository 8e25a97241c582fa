"""Building, the cache and the self-check."""

import shutil
import sys

import numpy as np
import pytest

import engines
from engines.aumf import cuda, tensorrt_cache
from engines.aumf.model import ONNX_FP16, SHIPPED, Model
from engines.aumf.self_check import SURE
from engines.aumf.tensorrt_build import build_plan
from engines.aumf.tensorrt_cache import PlanCache
from engines.aumf.tensorrt_engine import build_ahead
from engines.aumf.tensorrt_library import installed_name, load_library
from engines.errors import EngineError
from tests.tensorrt.agreement import assert_same_plates

GRAPH = SHIPPED / ONNX_FP16
BUILDING = "building a TensorRT engine for Stand-in sm_87"


def test_nvidia_builds_the_shipped_model(rtx):
    plan = build_plan(load_library(rtx.__name__), GRAPH)
    assert plan[1:4] == b"trt"
    assert len(plan) > GRAPH.stat().st_size / 2


def test_nvidia_says_why_a_model_does_not_parse(rtx, tmp_path):
    (tmp_path / "cut.onnx").write_bytes(GRAPH.read_bytes()[:5000])
    with pytest.raises(EngineError, match=r"the build failed: TensorRT cannot read the model: .*Failed to parse"):
        build_plan(load_library(rtx.__name__), tmp_path / "cut.onnx")


def test_tensorrt_comes_before_tensorrt_for_rtx(rtx, new_gpu, monkeypatch):
    assert installed_name() == "tensorrt"
    monkeypatch.setitem(sys.modules, "tensorrt", None)
    assert installed_name() == "tensorrt_rtx"


def test_the_first_start_builds_and_the_second_does_not(new_gpu, cache_folder, caplog, picture, cpu):
    file = build_ahead(Model.open(None))
    assert list(cache_folder.iterdir()) == [file]
    with engines.load("auto") as detector:
        assert detector.name == "tensorrt"
        assert_same_plates(detector.detect(picture), cpu.detect(picture))
    assert caplog.text.count(BUILDING) == 1


@pytest.mark.parametrize("damage", [lambda plan: b"", lambda plan: plan[:1000] + b'"' + plan[1001:]])
def test_a_damaged_engine_is_rebuilt_and_never_loaded(unchecked_gpu, cache_folder, caplog, damage):
    (file,) = cache_folder.iterdir()
    plan = file.read_bytes()
    file.write_bytes(damage(plan))
    engines.load("tensorrt").close()
    assert BUILDING in caplog.text
    assert [path.read_bytes() for path in cache_folder.iterdir()] == [plan]


def test_an_engine_that_tensorrt_refuses_is_replaced(unchecked_gpu, cache_folder, monkeypatch):
    (stale,) = cache_folder.iterdir()
    monkeypatch.setenv("STAND_IN_DRIVER", "newer")
    engines.load("tensorrt").close()
    (fresh,) = cache_folder.iterdir()
    assert fresh != stale


def test_an_engine_is_kept_to_its_graph_version_gpu_and_profiles(gpu, tmp_path, monkeypatch):
    library, name = load_library("tensorrt"), cuda.gpu_name()
    (tmp_path / "other.onnx").write_bytes(GRAPH.read_bytes() + b" ")
    assert PlanCache(library, name, GRAPH).read()
    assert not PlanCache(library, name, tmp_path / "other.onnx").read()
    assert not PlanCache(library, "Another sm_87", GRAPH).read()
    for change in ((library, "version", "10.3.1"), (tensorrt_cache, "PROFILES", ())):
        with monkeypatch.context() as patch:
            patch.setattr(*change)
            assert not PlanCache(library, name, GRAPH).read()


def test_a_cache_that_cannot_be_written_stops_only_building_ahead(unchecked_gpu, cache_folder, caplog):
    shutil.rmtree(cache_folder)
    cache_folder.write_text("a file in the folder's place")
    engines.load("tensorrt").close()
    assert "the next start must build again" in caplog.text
    with pytest.raises(EngineError, match="cannot write to"):
        build_ahead(Model.open(None))


def with_a_plate_in_the_corner(maps):
    maps[:, :, 3, 6] = (40, 0, 0, 1.8, 0.7)
    return maps


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda maps: np.full_like(maps, -9), "misses the plate that the CPU model finds at"),
        (lambda maps: np.roll(maps, 12, axis=2), "misses the plate"),
        (with_a_plate_in_the_corner, "where the CPU model finds none"),
        (lambda maps: maps[::-1], "self-check"),
        (lambda maps: np.where(maps < -3, maps - 4, maps), "logits from the CPU model's"),
        (lambda maps: np.where(maps > 0, np.float32("inf"), maps), "overflowed FP16"),
    ],
    ids=["blind", "shifted", "inventive", "disordered", "wrong away from plates", "overflowing"],
)
def test_a_wrong_engine_is_rejected(gpu, cache_folder, spoil, reason):
    gpu.spoil = spoil
    with pytest.raises(EngineError, match=reason) as failure:
        engines.load("tensorrt")
    assert str(next(cache_folder.iterdir())) in failure.value.fix


def test_the_self_check_tries_both_profiles_on_a_sure_plate(gpu, cpu, picture):
    engines.load("tensorrt").close()
    assert gpu.batches == [(2, 320, 576, 3), (1, 640, 1152, 3), (1, 640, 1152, 3)]
    assert cpu.detect(picture)[0].confidence >= SURE
