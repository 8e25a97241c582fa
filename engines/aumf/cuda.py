"""All that uses pycuda: finding the GPU, its context, and moving arrays to it and back."""

import ctypes
import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec

import numpy as np

from engines.aumf.tensorrt_process import run_python
from engines.errors import EngineError
from engines.picture import Floats, Pixels

DRIVER_LIBRARY = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
INSTALL = 'pip install ".[gpu]"'
PROBE = (
    "import pycuda.driver as d; d.init(); gpu = d.Device(0); print(gpu.name(), 'sm_%d%d' % gpu.compute_capability())"
)
PROBE_SECONDS = 60


def require_driver() -> None:
    """Quick, since every start on a machine without a GPU comes through here."""
    try:
        ctypes.CDLL(DRIVER_LIBRARY)
    except OSError:
        raise EngineError("no NVIDIA driver", "with an NVIDIA card, on Ubuntu: sudo ubuntu-drivers install") from None


def gpu_name() -> str:
    """The first GPU's model. A child asks, because `init` can crash on a stub or a half-upgraded driver."""
    if not find_spec("pycuda"):
        raise EngineError("pycuda is not installed", INSTALL)
    try:
        return run_python("-c", PROBE, seconds=PROBE_SECONDS)
    except EngineError as error:
        unloadable = str(error).startswith(("ImportError", "ModuleNotFoundError"))
        fix = "pip install --force-reinstall --no-cache-dir pycuda" if unloadable else "nvidia-smi  # must list the GPU"
        raise EngineError(f"CUDA does not start: {error}", fix) from None


@contextmanager
def primary_context() -> Iterator[None]:
    """Makes the context that TensorRT uses current in this thread. What is made inside must be freed inside."""
    from pycuda import driver

    driver.init()
    context = driver.Device(0).retain_primary_context()
    context.push()
    try:
        context.synchronize()  # a context spoilt by an earlier fault says so here, and not as a bad engine file
        yield
    finally:
        context.pop()  # pycuda aborts the process if a thread ends with a context pushed


class Stream:
    """Work that the GPU does in order, while the caller carries on."""

    def __init__(self) -> None:
        from pycuda import driver

        self._stream = driver.Stream()
        self.handle: int = self._stream.handle

    def is_done(self) -> bool:
        return self._stream.is_done()

    def wait(self) -> None:
        self._stream.synchronize()


class Buffer:
    """GPU memory, and as much page-locked host memory: only copies to and from that kind run in the background."""

    def __init__(self, length: int, dtype: type[np.generic], stream: Stream) -> None:
        from pycuda import driver

        self._driver, self._stream = driver, stream._stream
        self._host = driver.pagelocked_empty(length, dtype)
        self._device = driver.mem_alloc(self._host.nbytes)
        self.address = int(self._device)

    def start_upload(self, pictures: Sequence[Pixels]) -> None:
        staged = self._view((len(pictures), *pictures[0].shape))
        for index, pixels in enumerate(pictures):
            staged[index] = pixels
        self._driver.memcpy_htod_async(self.address, staged, self._stream)

    def start_download(self, shape: tuple[int, ...]) -> None:
        self._driver.memcpy_dtoh_async(self._view(shape), self.address, self._stream)

    def downloaded(self, shape: tuple[int, ...]) -> Floats:
        """Waits for the stream. The array is a copy, since the next batch writes over the buffer."""
        self._stream.synchronize()
        return np.array(self._view(shape))

    def _view(self, shape: tuple[int, ...]) -> Floats:
        return self._host[: math.prod(shape)].reshape(shape)
