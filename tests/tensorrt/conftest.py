import ctypes.util
import importlib
import os
import platform
import shutil
import sys
import threading
from pathlib import Path

import pytest

import engines
from engines.aumf import cuda
from engines.aumf.self_check import PICTURE
from engines.aumf.tensorrt_library import load_library
from engines.picture import read_picture
from tests import rig

STAND_IN = Path(__file__).parent / "stand_in"
ANY_LIBRARY = ctypes.util.find_library("c")
MODULES = ("pycuda", "pycuda.driver", "tensorrt")


@pytest.fixture(scope="session")
def picture():
    return read_picture(PICTURE)


@pytest.fixture(scope="session")
def cpu():
    with engines.load("cpu") as detector:
        yield detector


@pytest.fixture(scope="session")
def kept():
    """What the stand-in needs only once, since it is slow to make: its modules, and a cache with a built engine."""
    return {}


@pytest.fixture
def new_gpu(monkeypatch, kept):
    """The stand-in's GPU, with nothing built for it. A test fails if it refused anything, or if anything is left."""
    monkeypatch.syspath_prepend(STAND_IN)
    monkeypatch.setattr(cuda, "DRIVER_LIBRARY", ANY_LIBRARY)
    real = {name: sys.modules.pop(name) for name in MODULES if name in sys.modules}
    sys.modules.update(kept.get("modules", {}))
    kept["modules"] = {name: importlib.import_module(name) for name in MODULES}
    driver = kept["modules"]["pycuda.driver"]
    driver.gpu = gpu = driver.Gpu()
    load_library.cache_clear()
    yield gpu
    gpu.running.set()
    rig.wait_until(lambda: all(thread.name != "gpu" for thread in threading.enumerate()), 30)
    load_library.cache_clear()
    for name in MODULES:
        sys.modules.pop(name, None)
    sys.modules.update(real)
    assert gpu.refusals == []
    assert not any(gpu.pushed.values()), "a context is still pushed"
    assert not list(gpu.objects), "GPU objects were not freed"


@pytest.fixture
def cache_folder(tmp_path):
    return tmp_path / "user-cache" / "plate-streamer" / "tensorrt"


@pytest.fixture
def gpu(new_gpu, kept, cache_folder, tmp_path_factory, monkeypatch):
    """The same with an engine in the cache, and no child to ask for the GPU's name."""
    if "cache" not in kept:
        engines.load("tensorrt").close()
        kept["name"] = cuda.gpu_name()
        kept["cache"] = shutil.copytree(cache_folder, tmp_path_factory.mktemp("built") / "tensorrt")
        new_gpu.batches.clear()
    shutil.copytree(kept["cache"], cache_folder, dirs_exist_ok=True)
    monkeypatch.setattr(cuda, "gpu_name", lambda: kept["name"])
    return new_gpu


@pytest.fixture
def unchecked_gpu(gpu, monkeypatch):
    """The same without the self-check, which takes most of a test's time."""
    monkeypatch.setattr("engines.aumf.tensorrt_engine.self_check", lambda *_: None)
    return gpu


@pytest.fixture
def rtx():
    """NVIDIA's own library, whose parser and builder need no GPU."""
    if os.environ.get("CI") and sys.platform == "linux" and platform.machine() == "x86_64":
        return importlib.import_module("tensorrt_rtx")
    return pytest.importorskip("tensorrt_rtx")
