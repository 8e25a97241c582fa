"""The stand-in is worth something only if it has NVIDIA's interface, and refuses what NVIDIA's code refuses."""

import gc
import inspect
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import numpy as np
import pytest

from engines.aumf import cuda
from engines.aumf.tensorrt_library import load_library
from engines.aumf.tensorrt_process import run_python
from engines.errors import EngineError

SHAPE = (1, 64, 64, 3)


def real_signatures(method):
    """Each overload's parameters, with whether they have a default. pybind11 gives them only in the docstring."""
    lists = re.findall(rf"^(?:\d+\. )?{method.__name__}\((.*)\) -> ", method.__doc__, re.MULTILINE)
    return [[(part.split(":")[0], " = " in part) for part in re.split(r", (?=\w+: )", found)] for found in lists]


def test_it_has_nvidias_names_and_signatures(new_gpu, rtx):
    import tensorrt

    compared = 0
    for name, kind in inspect.getmembers(tensorrt, lambda member: getattr(member, "__module__", "") == "tensorrt"):
        if name.startswith("_"):
            continue
        real = getattr(rtx, name)
        for method_name, method in inspect.getmembers(kind, inspect.isfunction):
            called_by_users = not method_name.startswith("_") or (method_name == "__init__" and name[0] != "I")
            if called_by_users and method_name in vars(kind):
                ours = [(p.name, p.default is not p.empty) for p in inspect.signature(method).parameters.values()]
                assert any(
                    ours == theirs[: len(ours)] and all(optional for _, optional in theirs[len(ours) :])
                    for theirs in real_signatures(getattr(real, method_name))
                ), f"{name}.{method_name}"
                compared += 1
    assert compared == 18
    assert tensorrt.ILogger.Severity.__members__ == {k: int(v) for k, v in rtx.ILogger.Severity.__members__.items()}
    assert set(tensorrt.NetworkDefinitionCreationFlag.__members__) <= set(rtx.NetworkDefinitionCreationFlag.__members__)


def ready(parts):
    parts.context.set_input_shape("pictures", SHAPE)
    parts.context.set_tensor_address("pictures", parts.input.address)
    parts.context.set_tensor_address("maps", parts.output.address)


def from_another_thread(parts):
    with ThreadPoolExecutor() as pool:
        pool.submit(parts.context.set_input_shape, "pictures", SHAPE).result()


def with_no_address(parts):
    parts.context.set_input_shape("pictures", SHAPE)
    assert not parts.context.execute_async_v3(parts.stream.handle)


def with_no_shape(parts):
    parts.context.set_tensor_address("pictures", parts.input.address)
    parts.context.set_tensor_address("maps", parts.output.address)
    assert not parts.context.execute_async_v3(parts.stream.handle)


def outside_the_profile(parts):
    assert not parts.context.set_input_shape("pictures", (1, 64, 832, 3))


def reading_early(parts):
    parts.output.start_download((320,))
    parts.output._host[0]


def reshaping_early(parts):
    ready(parts)
    parts.context.execute_async_v3(parts.stream.handle)
    parts.context.set_input_shape("pictures", SHAPE)


@pytest.mark.parametrize(
    ("misuse", "refusal"),
    [
        (from_another_thread, "no current context"),
        (with_no_address, "not set"),
        (with_no_shape, "not set"),
        (outside_the_profile, "outside the profile"),
        (reading_early, "host memory touched before"),
        (reshaping_early, "context changed before"),
    ],
)
def test_it_refuses(gpu, cache_folder, misuse, refusal):
    from pycuda import driver

    library = load_library("tensorrt")
    with cuda.primary_context():
        parts = SimpleNamespace(stream=cuda.Stream())
        plan = next(cache_folder.iterdir()).read_bytes()
        parts.context = library.api.Runtime(library.logger).deserialize_cuda_engine(plan).create_execution_context()
        parts.input = cuda.Buffer(64 * 64 * 3, np.uint8, parts.stream)
        parts.output = cuda.Buffer(320, np.float32, parts.stream)
        with suppress(driver.Error):
            misuse(parts)
        parts.stream.wait()
        vars(parts).clear()
        gc.collect()
    assert refusal in gpu.refusals.pop()


def test_it_notices_what_is_freed_outside_its_context(new_gpu):
    with cuda.primary_context():
        stream = cuda.Stream()
    del stream
    assert new_gpu.refusals.pop() == "a Stream freed outside its context"


def test_it_aborts_when_a_context_is_left_pushed(new_gpu):
    with pytest.raises(EngineError, match="crashed with signal 6"):
        run_python("-c", "import pycuda.driver as d; d.init(); d.Device(0).retain_primary_context().push()", seconds=60)
