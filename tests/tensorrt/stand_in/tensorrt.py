"""A strict stand-in for TensorRT, which computes the real network on the CPU. Like TensorRT, it fails by logging."""

import base64
import enum
import json
import math
import os
from functools import cache

import numpy as np
from pycuda import driver

__version__ = os.environ.get("STAND_IN_VERSION", "10.3.0")


class NetworkDefinitionCreationFlag(enum.IntEnum):
    STRONGLY_TYPED = 1


class ILogger:
    Severity = enum.IntEnum("Severity", "INTERNAL_ERROR ERROR WARNING INFO VERBOSE", start=0)

    def log(self, severity, msg):
        raise NotImplementedError


def _fail(logger, message, result=None):
    logger.log(ILogger.Severity.ERROR, message)
    return result


def _refuse(logger, message):
    driver.gpu.refusals.append(message)
    return _fail(logger, message, False)


@cache
def _network(graph):
    from engines.aumf.openvino_network import openvino

    core = openvino.Core()
    settings = {"INFERENCE_NUM_THREADS": 1, "INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
    model = core.read_model(base64.b64decode(graph))
    return model, core.compile_model(model, "CPU", settings)


@cache
def _output_shape(graph, shape):
    model = _network(graph)[0].clone()
    model.reshape(list(shape))
    return tuple(model.output().shape)


class INetworkDefinition:
    pass


class OnnxParser:
    def __init__(self, network, logger):
        self._network = network

    def parse(self, model, path=None):
        self._network.graph = base64.b64encode(model).decode()
        return True


class IOptimizationProfile:
    def set_shape(self, input, min, opt, max):
        self.range = (min, max)


class IBuilderConfig:
    _profiles = ()

    def add_optimization_profile(self, profile):
        self._profiles += (profile.range,)
        return len(self._profiles) - 1


class Builder:
    def __init__(self, logger):
        self._logger = logger

    def create_network(self, flags=0):
        return INetworkDefinition()

    def create_builder_config(self):
        return IBuilderConfig()

    def create_optimization_profile(self):
        return IOptimizationProfile()

    def build_serialized_network(self, network, config):
        if os.environ.get("STAND_IN_BUILD") == "fail":
            return _fail(self._logger, "Error Code 2: OutOfMemory")
        plan = {"graph": network.graph, "profiles": config._profiles, "driver": os.environ.get("STAND_IN_DRIVER")}
        return memoryview(json.dumps(plan).encode())


class Runtime(driver.InContext):
    def __init__(self, logger):
        super().__init__()
        self._logger = logger

    def deserialize_cuda_engine(self, serialized_engine):
        self.use()
        try:
            plan = json.loads(serialized_engine)
        except ValueError:
            driver.gpu.refuse("a damaged plan, on which TensorRT can crash")
        if plan["driver"] != os.environ.get("STAND_IN_DRIVER"):
            return _fail(self._logger, "The engine plan file is not compatible")
        return ICudaEngine(self, plan)


class ICudaEngine(driver.InContext):
    def __init__(self, runtime, plan):
        super().__init__()
        self._runtime, self._plan = runtime, plan

    def create_execution_context(self):
        self.use()
        return IExecutionContext(self)


class IExecutionContext(driver.InContext):
    def __init__(self, engine):
        super().__init__()
        self._engine, self._logger, self._graph = engine, engine._runtime._logger, engine._plan["graph"]
        self._profile, self._shape, self._addresses = 0, None, {}

    def set_optimization_profile_async(self, profile_index, stream_handle):
        self._change()
        if not 0 <= profile_index < len(self._engine._plan["profiles"]):
            return _refuse(self._logger, "no such profile")
        driver.gpu.streams[stream_handle].enqueue(lambda _: None, self)
        self._profile, self._shape, self._addresses = profile_index, None, {}
        return True

    def set_input_shape(self, name, shape):
        self._change()
        least, most = self._engine._plan["profiles"][self._profile]
        if name != "pictures" or len(shape) != 4 or not all(least[i] <= shape[i] <= most[i] for i in range(4)):
            return _refuse(self._logger, f"{name} of shape {shape} is outside the profile")
        self._shape = tuple(shape)
        return True

    def get_tensor_shape(self, name):
        self.use()
        if name != "maps":
            return self._shape
        return _output_shape(self._graph, self._shape) if self._shape else (-1, 5, -1, -1)

    def set_tensor_address(self, name, memory):
        self._change()
        if name not in ("pictures", "maps") or type(memory) is not int or memory not in driver.gpu.memory:
            return _refuse(self._logger, f"no tensor {name}, or no memory at its address")
        self._addresses[name] = memory
        return True

    def execute_async_v3(self, stream_handle):
        self._change()
        gpu, shape, graph = driver.gpu, self._shape, self._graph
        if shape is None or len(self._addresses) < 2:
            return _refuse(self._logger, "a shape or an address is not set")
        if gpu.faults_after is not None and len(gpu.batches) >= gpu.faults_after:
            gpu.fault = "an illegal memory access was encountered"
        if gpu.fault:
            return _fail(self._logger, f"Error Code 1: Cuda Runtime ({gpu.fault})", False)

        def compute(_, source, target):
            pictures = source.first(math.prod(shape)).reshape(shape)
            maps = _network(graph)[1].create_infer_request().infer(pictures)[0]
            maps = gpu.spoil(maps) if gpu.spoil else maps
            target.first(maps.nbytes)[:] = np.ravel(maps).view(np.uint8)

        buffers = (gpu.memory[self._addresses[name]] for name in ("pictures", "maps"))
        gpu.streams[stream_handle].enqueue(compute, self, *buffers)
        gpu.batches.append(shape)
        return True

    def _change(self):
        self.use()
        if self.pending:
            driver.gpu.refuse("an execution context changed before its stream was synchronised")
