"""The `tensorrt` engine: AUMF in FP16 on an NVIDIA GPU. The second look stays on the CPU."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from engines.aumf import cuda
from engines.aumf.engine import AumfEngine, Inferred, Prepared
from engines.aumf.model import AUMF_INT8, ONNX_FP16, Model
from engines.aumf.openvino_network import OpenVinoNetwork
from engines.aumf.self_check import self_check
from engines.aumf.tensorrt_build import PROFILES, profile_for
from engines.aumf.tensorrt_library import installed_name, load_library
from engines.engine import EngineOptions
from engines.errors import EngineError, InputError
from engines.picture import Floats, Pixels

log = logging.getLogger(__name__)


class TensorRtEngine(AumfEngine):
    batch_limit = PROFILES[0].batch_limit

    def __init__(self, options: EngineOptions) -> None:
        # From the quickest check to the slowest, and all before any model is read.
        cuda.require_driver()
        name = installed_name()
        self.gpu = cuda.gpu_name()
        self.library = load_library(name)
        super().__init__(options)
        self._on_cpu = OpenVinoNetwork(self.model.file(AUMF_INT8), options.threads)
        self._told_of_oversize = False
        self._start_runner()
        try:
            self_check(self, self._on_cpu, [profile.usual[2] for profile in PROFILES])
        except Exception as error:
            self.close()
            raise EngineError(str(error), f"delete {self.plan_file} to build it again") from error

    def infer(self, batch: Sequence[Prepared]) -> list[Inferred]:
        routes = [(profile_for(prepared.pixels.shape), prepared.pixels) for prepared in batch]
        from_gpu = self._runner.run([(profile, pixels) for profile, pixels in routes if profile])
        if not all(np.isfinite(maps).all() for maps in from_gpu):
            raise EngineError("the network overflowed FP16")
        results = [from_gpu.pop(0) if profile else self._oversize(pixels) for profile, pixels in routes]
        return [Inferred(prepared, maps) for prepared, maps in zip(batch, results, strict=True)]

    def close(self) -> None:
        self._runner.close()

    def _start_runner(self) -> None:
        # Imported here, so that a machine without a GPU does not wait for them.
        from engines.aumf.tensorrt_cache import PlanCache
        from engines.aumf.tensorrt_runner import Runner, UnusablePlanError

        cache = PlanCache(self.library, self.gpu, _graph_of(self.model))
        if plan := cache.read():
            try:
                self._runner, self.plan_file = Runner(self.library, plan), cache.path_of(plan)
                return
            except UnusablePlanError as error:
                log.info("the cached engine is stale: %s", error)
        plan = cache.rebuild()
        self._runner, self.plan_file = Runner(self.library, plan), cache.path_of(plan)

    def _oversize(self, pixels: Pixels) -> Floats:
        if not self._told_of_oversize:
            self._told_of_oversize = True
            log.warning("network inputs with a side over %d pixels run on the CPU", PROFILES[-1].longest_side)
        return self._on_cpu(pixels)


def build_ahead(model: Model) -> Path:
    """Builds the engine for this GPU unless it is cached, proves that it works, and gives its file."""
    engine = TensorRtEngine(EngineOptions(model=model.folder))
    engine.close()
    if not engine.plan_file.is_file():
        raise EngineError(f"cannot write to {engine.plan_file.parent}", "set XDG_CACHE_HOME to a writable folder")
    return engine.plan_file


def _graph_of(model: Model) -> Path:
    try:
        return model.file(ONNX_FP16)
    except InputError as error:
        raise EngineError(str(error)) from None  # the other engines do without this file
