"""When TensorRT cannot start or fails, `auto` carries on and says so once, and a single name fails with the reason."""

import logging
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import engines
from engines.aumf import cuda
from engines.aumf.model import ONNX_FP16, SHIPPED, Model
from engines.aumf.self_check import PICTURE
from engines.aumf.tensorrt_process import run_python
from engines.detector import start_engine
from engines.engine import EngineOptions
from engines.errors import EngineError
from engines.picture import ArrayPicture
from tests import rig
from tests.tensorrt.agreement import assert_same_plates
from tests.tensorrt.conftest import ANY_LIBRARY


def no_driver(patch):
    patch.setattr(cuda, "DRIVER_LIBRARY", "libcuda.so.absent")


def without(*modules):
    return lambda patch: [patch.setitem(sys.modules, name, None) for name in modules]


def setting(name, value):
    return lambda patch: patch.setenv(name, value)


def said(caplog):
    return [record.getMessage() for record in caplog.records if record.name == "engines.detector"]


@pytest.mark.parametrize(
    ("break_it", "reason", "fix"),
    [
        (no_driver, "no NVIDIA driver", "ubuntu-drivers"),
        (without("tensorrt", "tensorrt_rtx"), "TensorRT is not installed", "[gpu]"),
        (without("pycuda"), "pycuda is not installed", "[gpu]"),
        (setting("STAND_IN_INIT", "crash"), "CUDA does not start: crashed with signal", "nvidia-smi"),
        (setting("STAND_IN_INIT", "no-device"), "no CUDA-capable device", "nvidia-smi"),
        (lambda patch: patch.setattr("tensorrt.__version__", "8.6.2"), "8.6.2 is older than 10.3", "--upgrade"),
        (setting("STAND_IN_BUILD", "fail"), "the build failed: .*OutOfMemory", "nvidia-smi"),
    ],
    ids=["driver", "tensorrt", "pycuda", "crash", "device", "old", "build"],
)
def test_at_start(new_gpu, monkeypatch, caplog, break_it, reason, fix):
    caplog.set_level(logging.INFO)
    break_it(monkeypatch)
    with pytest.raises(EngineError, match=f"^tensorrt cannot start: .*{reason}") as failure:
        engines.load("tensorrt")
    assert fix in failure.value.fix
    with engines.load("auto") as detector:
        assert (detector.name, detector.degraded) == ("cpu", False)
    assert said(caplog) == [f"engine: cpu ({failure.value})"]


@pytest.mark.parametrize("break_it", [no_driver, without("tensorrt", "tensorrt_rtx"), without("pycuda")])
def test_what_is_missing_is_found_without_a_child_or_a_model(new_gpu, monkeypatch, break_it):
    break_it(monkeypatch)
    monkeypatch.delattr(cuda, "run_python")
    monkeypatch.delattr(Model, "open")
    with pytest.raises(EngineError, match=r"no NVIDIA driver|is not installed"):
        start_engine("tensorrt", EngineOptions())


def test_a_model_without_the_fp16_graph_still_runs_on_the_cpu(gpu, tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "model", ignore=shutil.ignore_patterns(ONNX_FP16))
    with engines.load("auto", model=folder) as detector:
        assert detector.name == "cpu"


def test_a_child_that_hangs_is_given_up():
    with pytest.raises(EngineError, match="no answer"):
        run_python("-c", "import time; time.sleep(60)", seconds=0.1)


def test_mid_stream_no_picture_is_lost(unchecked_gpu, caplog, picture, cpu):
    def analyse(shift):
        jobs = [detector.prepare(ArrayPicture(picture[:, shift + extra :])) for extra in (0, 1)]
        detector.infer(jobs)
        return detector.decode(jobs[0]), jobs[0].by.name

    shifts = range(0, 32, 4)
    with engines.load("auto", threads=2) as detector, ThreadPoolExecutor(2) as pool:
        unchecked_gpu.faults_after = len(unchecked_gpu.batches) + 2
        results = [analyse(shifts[0]), *pool.map(analyse, shifts[1:])]
        assert (detector.name, detector.degraded, detector.batch_limit) == ("cpu", True, 1)
    for shift, (plates, _) in zip(shifts, results, strict=True):
        assert_same_plates(plates, cpu.detect(picture[:, shift:]))
    assert (results[0][1], results[-1][1]) == ("tensorrt", "cpu")
    (message,) = said(caplog)
    assert message.startswith("engine: cpu (tensorrt failed: TensorRT cannot run the network: ")


def test_mid_stream_a_single_name_fails_with_the_reason(unchecked_gpu, picture):
    with engines.load("tensorrt") as detector:
        unchecked_gpu.faults_after = 0
        with pytest.raises(EngineError, match=r"^tensorrt failed: .*illegal memory access"):
            detector.detect(picture)


def test_the_gpu_is_taken_back_when_it_recovers(unchecked_gpu, monkeypatch, caplog, picture):
    monkeypatch.setattr("engines.detector.FIRST_RETRY_SECONDS", 0.01)
    with engines.load("auto") as detector:
        caplog.clear()
        caplog.set_level(logging.DEBUG, "engines.detector")
        unchecked_gpu.fault = "the GPU is lost"
        before = detector.detect(picture)
        rig.wait_until(lambda: "still cannot start" in caplog.text)
        rig.wait_until(lambda: not list(unchecked_gpu.objects))
        unchecked_gpu.fault = None
        rig.wait_until(lambda: not detector.degraded)
        assert_same_plates(detector.detect(picture), before)
        assert detector.name == "tensorrt"
    assert "building" not in caplog.text


def test_a_program_that_never_closes_its_detector_exits_cleanly(gpu):
    program = (
        f"import engines.aumf.cuda as c; c.DRIVER_LIBRARY = {ANY_LIBRARY!r}; import engines; print(engines.load().name)"
    )
    assert run_python("-c", program, seconds=200) == "tensorrt"


@pytest.mark.parametrize("engine", ["tensorrt", "auto"])
def test_the_command_without_a_gpu(engine):
    hidden = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    done = rig.run_cli("detect", PICTURE, "--engine", engine, env=hidden)
    if engine == "tensorrt":
        assert done.returncode != 0
        assert done.stdout == ""
    else:
        assert done.returncode == 0
        assert rig.json_lines(done.stdout)[0]["plates"]
    assert done.stderr.count("tensorrt cannot start: ") == 1
    assert "Traceback" not in done.stderr
