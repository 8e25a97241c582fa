"""The runner on real pycuda and a real GPU, with torch computing the network in TensorRT's place: `pytest -m gpu`."""

import copy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

pytest.importorskip("torch")

import torch

from engines.aumf import cuda
from engines.aumf.model import Model
from engines.aumf.tensorrt_build import INPUT, OUTPUT, PROFILES, profile_for
from engines.aumf.tensorrt_lane import Lane
from engines.aumf.tensorrt_runner import Runner
from engines.errors import EngineError
from engines.picture import read_picture, resize
from engines.training.weights import Networks
from tests.rig import ROOT, SAMPLES

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no GPU")]
SIZES = [(576, 320), (576, 320), (576, 320), (448, 256), (1152, 640)]


def at_address(address, shape, kind):
    interface = {"data": (address, False), "shape": shape, "typestr": kind, "version": 2}
    return torch.as_tensor(SimpleNamespace(__cuda_array_interface__=interface), device="cuda")


class TorchLibrary:
    """The library, its runtime and its engine in one. It works on the lane's own stream and GPU memory."""

    logger = None

    def __init__(self):
        self.exact = Networks.of(Model.open(None)).aumf.requires_grad_(False)
        self.half = copy.deepcopy(self.exact).half().cuda()
        self.api = SimpleNamespace(Runtime=lambda logger: self)
        self.busy_cycles, self.batches, self.addresses = 0, [], set()

    def checked(self, result, *_):
        return result

    def deserialize_cuda_engine(self, plan):
        return self

    def create_execution_context(self):
        return TorchContext(self)

    def assert_right(self, maps, pixels):
        np.testing.assert_allclose(maps, self.exact(torch.from_numpy(pixels[None]))[0], atol=0.1)


class TorchContext:
    def __init__(self, library):
        self._library, self._addresses = library, {}

    def set_optimization_profile_async(self, index, stream):
        pass

    def set_input_shape(self, name, shape):
        self._shape = shape

    def get_tensor_shape(self, name):
        return self._shape[0], 5, self._shape[1] // 8, self._shape[2] // 8

    def set_tensor_address(self, name, address):
        self._addresses[name] = address
        self._library.addresses.add(address)

    def execute_async_v3(self, stream):
        pictures = at_address(self._addresses[INPUT], self._shape, "|u1")
        maps = at_address(self._addresses[OUTPUT], self.get_tensor_shape(OUTPUT), "<f4")
        with torch.cuda.stream(torch.cuda.ExternalStream(stream)):
            maps.copy_(self._library.half(pictures))
            torch.cuda._sleep(self._library.busy_cycles)
        self._library.batches.append(self._shape)


@pytest.fixture(scope="module")
def pictures():
    """All different, so that an answer given to the wrong caller shows."""
    pytest.importorskip("pycuda")
    scene = read_picture(SAMPLES / "gate-day.jpg")
    return [resize(scene[:, 6 * index :], size) for index, size in enumerate(SIZES * 2)]


def run(runner, pictures):
    return runner.run([(profile_for(pixels.shape), pixels) for pixels in pictures])


def test_the_probe_names_the_gpu(pictures):
    assert cuda.gpu_name() == "{} sm_{}{}".format(torch.cuda.get_device_name(0), *torch.cuda.get_device_capability(0))


def test_many_threads_get_their_own_answers_from_shared_batches(pictures):
    library = TorchLibrary()
    runner = Runner(library, b"")
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda count: run(runner, pictures[:count]), [*range(1, 11)] * 8))
    runner.close()
    for pixels, maps in zip(pictures, answers[-1], strict=True):
        library.assert_right(maps, pixels)
    for answer in answers:
        for maps, checked in zip(answer, answers[-1], strict=False):
            np.testing.assert_allclose(maps, checked, atol=0.1)
    assert max(shape[0] for shape in library.batches) == PROFILES[0].batch_limit
    with pytest.raises(EngineError, match="closed"):
        run(runner, pictures)


def test_one_lane_finishes_while_the_other_is_busy(pictures):
    slow, quick = TorchLibrary(), TorchLibrary()
    with cuda.primary_context():
        lanes = [Lane(library, library) for library in (slow, quick)]
        for index in (0, 1):  # loading a kernel waits for the whole GPU
            lanes[index].start(PROFILES[0], pictures[2:3])
            lanes[index].finish()
        slow.busy_cycles = 3 * 10**9
        for index in (0, 1):
            lanes[index].start(PROFILES[0], pictures[index : index + 1])
        second = lanes[1].finish()
        overlapped = not lanes[0].stream.is_done()
        first = lanes[0].finish()
        lanes.clear()
    assert overlapped
    slow.assert_right(first[0], pictures[0])
    quick.assert_right(second[0], pictures[1])


def test_closing_frees_the_buffers(pictures):
    from pycuda import driver

    library = TorchLibrary()
    runner = Runner(library, b"")
    run(runner, pictures)
    used = library.addresses
    with cuda.primary_context():
        assert all(driver.mem_get_address_range(address) for address in used)
        runner.close()
        for address in used:
            with pytest.raises(driver.LogicError):
                driver.mem_get_address_range(address)
    assert len(used) >= 2


def test_a_program_that_never_closes_exits_cleanly(pictures):
    program = f"from {__name__} import *; run(Runner(TorchLibrary(), b''), [np.zeros((64, 64, 3), np.uint8)])"
    child = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False)
    assert (child.returncode, child.stderr) == (0, "")
