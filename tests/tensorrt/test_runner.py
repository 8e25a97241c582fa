"""The GPU thread, against the stand-in."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import cv2
import numpy as np
import pytest

from engines import Look
from engines.aumf import tensorrt_runner
from engines.aumf.engine import Prepared
from engines.aumf.model import ONNX_FP16, SHIPPED
from engines.aumf.openvino_network import openvino
from engines.aumf.tensorrt_engine import TensorRtEngine
from engines.engine import EngineOptions
from engines.errors import EngineError
from engines.picture import ArrayPicture
from tests import rig

SMALL, WIDE, LONG = (64, 64), (64, 128), (64, 832)


@pytest.fixture(scope="module")
def network():
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    return openvino.Core().compile_model(SHIPPED / ONNX_FP16, "CPU", settings)


@pytest.fixture
def engine(unchecked_gpu):
    with closing(TensorRtEngine(EngineOptions())) as engine:
        yield engine
        unchecked_gpu.running.set()


@pytest.fixture
def callers():
    with ThreadPoolExecutor(4) as pool:
        yield pool


def inputs(*shapes, seed=0):
    random = np.random.default_rng(seed)
    pictures = [cv2.resize(random.integers(0, 256, (8, 8, 3), np.uint8), shape[::-1]) for shape in shapes]
    return [Prepared(ArrayPicture(pixels), Look(), (0, 0, *pixels.shape[1::-1]), pixels) for pixels in pictures]


def assert_right(results, batch, network):
    for result, prepared in zip(results, batch, strict=True):
        assert result.prepared is prepared
        np.testing.assert_allclose(result.maps, network(prepared.pixels[None])[0][0], atol=0.01)


def test_mixed_shapes_go_in_batches_and_come_back_in_order(engine, gpu, network):
    batch = inputs(SMALL, WIDE, LONG, SMALL, LONG, WIDE, SMALL)
    assert_right(engine.infer(batch), batch, network)
    assert gpu.batches == [(3, *SMALL, 3), (2, *WIDE, 3), (1, *LONG, 3), (1, *LONG, 3)]
    assert engine.infer([]) == []


def test_the_largest_inputs_fit_the_buffers(engine, gpu):
    assert engine.infer(inputs((2048, 2048)))[0].maps.shape == (5, 256, 256)
    assert len(engine.infer(inputs(*[(768, 768)] * engine.batch_limit))) == 8
    assert gpu.batches == [(1, 2048, 2048, 3), (8, 768, 768, 3)]


def test_a_shape_beyond_the_profiles_runs_on_the_cpu(engine, gpu, cpu, caplog):
    batch = inputs(SMALL, (64, 4096), (64, 4096))
    results = engine.infer(batch)
    job = cpu.prepare(batch[1].picture)
    job.value = batch[1]
    cpu.infer([job])
    np.testing.assert_array_equal(results[1].maps, job.value.maps)
    assert gpu.batches == [(1, *SMALL, 3)]
    assert caplog.text.count("run on the CPU") == 1


def test_a_second_batch_starts_while_the_first_runs_and_later_callers_share_a_third(engine, gpu, callers, network):
    gpu.running.clear()
    batches = [inputs(SMALL, seed=seed) for seed in range(4)]
    answers = []
    for count, batch in enumerate(batches[:2], 1):
        answers.append(callers.submit(engine.infer, batch))
        rig.wait_until(lambda count=count: len(gpu.batches) == count)
    answers += [callers.submit(engine.infer, batch) for batch in batches[2:]]
    rig.wait_until(lambda: len(engine._runner._waiting) == 2)
    assert not any(answer.done() for answer in answers)
    gpu.running.set()
    for answer, batch in zip(answers, batches, strict=True):
        assert_right(answer.result(), batch, network)
    assert [shape[0] for shape in gpu.batches] == [1, 1, 2]


def test_many_callers_each_get_their_own_results_and_nothing_is_allocated(engine, gpu, callers, network):
    random, allocations = np.random.default_rng(1), gpu.allocations
    shapes = [[(SMALL, WIDE, LONG)[kind] for kind in random.choice(3, 8, p=(0.8, 0.15, 0.05))] for _ in range(24)]
    batches = [inputs(*some[: 1 + seed % 8], seed=seed) for seed, some in enumerate(shapes)]
    for results, batch in zip(list(callers.map(engine.infer, batches)), batches, strict=True):
        assert_right(results, batch, network)
    assert gpu.allocations == allocations


def test_a_fault_reaches_every_caller_and_all_later_ones(engine, gpu, callers):
    gpu.running.clear()
    answers = [callers.submit(engine.infer, inputs(shape)) for shape in (SMALL, WIDE, LONG)]
    rig.wait_until(lambda: len(gpu.batches) == 2)
    gpu.fault = "GPU has fallen off the bus"
    gpu.running.set()
    for answer in answers:
        with pytest.raises(EngineError, match="fallen off the bus"):
            answer.result()
    with pytest.raises(EngineError, match="fallen off the bus"):
        engine.infer(inputs(SMALL))


def test_a_hung_gpu_fails_the_call_and_does_not_hold_up_closing(engine, gpu, monkeypatch):
    monkeypatch.setattr(tensorrt_runner, "ANSWER_SECONDS", 0.05)
    monkeypatch.setattr(tensorrt_runner, "CLOSE_SECONDS", 0.05)
    gpu.running.clear()
    with pytest.raises(EngineError, match="no answer"):
        engine.infer(inputs(SMALL))
    engine.close()


def test_closing_frees_a_waiting_caller_but_not_memory_in_use(engine, gpu, callers):
    gpu.running.clear()
    answer = callers.submit(engine.infer, inputs(SMALL))
    rig.wait_until(lambda: gpu.batches)
    closed = callers.submit(engine.close)
    with pytest.raises(EngineError, match="closed"):
        answer.result()
    assert list(gpu.objects)
    gpu.running.set()
    closed.result()
    rig.wait_until(lambda: not list(gpu.objects))


def test_running_out_of_memory_while_loading_frees_what_was_made(unchecked_gpu, monkeypatch, caplog):
    import tensorrt

    create, left = tensorrt.ICudaEngine.create_execution_context, [False, True]
    monkeypatch.setattr(tensorrt.ICudaEngine, create.__name__, lambda self: create(self) if left.pop() else None)
    caplog.clear()
    with pytest.raises(EngineError, match="cannot reserve GPU memory"):
        TensorRtEngine(EngineOptions())
    assert "building" not in caplog.text
