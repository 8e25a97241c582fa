"""From the FP16 ONNX graph to a plan: a TensorRT engine for this GPU, as bytes."""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from engines.aumf.tensorrt_library import Library, load_library
from engines.aumf.tensorrt_process import run_python
from engines.aumf.windows import SIDE_STEP
from engines.errors import EngineError

INPUT, OUTPUT = "pictures", "maps"
BUILD_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Profile:
    """A range of input shapes. TensorRT reserves memory for the largest, and picks its kernels for the usual one."""

    batch_limit: int
    longest_side: int
    usual: tuple[int, int, int, int]

    @property
    def largest(self) -> tuple[int, int, int, int]:
        return self.batch_limit, self.longest_side, self.longest_side, 3


# Small inputs cost mostly kernel launches, so they go in batches. The two need about the same memory, and share it.
PROFILES = (Profile(8, 768, usual=(4, 320, 576, 3)), Profile(1, 2048, usual=(1, 640, 1152, 3)))


def profile_for(shape: tuple[int, ...]) -> Profile | None:
    """The first profile that takes a picture of shape (H, W, 3)."""
    return next((profile for profile in PROFILES if max(shape[:2]) <= profile.longest_side), None)


def build_plan(library: Library, graph: Path) -> bytes:
    """Builds in a child, which Ctrl-C can stop, and which gives the builder's memory back when it ends."""
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder, "plan")
        try:
            run_python("-m", __name__, library.name, str(graph), str(plan), seconds=BUILD_SECONDS)
        except EngineError as error:
            raise EngineError(
                f"the build failed: {error}", "nvidia-smi  # check the driver and the free memory"
            ) from None
        return plan.read_bytes()


def _build(library: Library, graph: bytes) -> bytes:
    trt = library.api
    builder = trt.Builder(library.logger)
    # The graph's own types set the precision: TensorRT 11 has no FP16 flag.
    flags = 1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED)
    network = library.checked(builder.create_network(flags), "create a network")
    parser = trt.OnnxParser(network, library.logger)
    library.checked(parser.parse(graph), "read the model")
    config = library.checked(builder.create_builder_config(), "configure its builder")
    for profile in PROFILES:
        shapes = library.checked(builder.create_optimization_profile(), "create a profile")
        shapes.set_shape(INPUT, (1, SIDE_STEP, SIDE_STEP, 3), profile.usual, profile.largest)
        library.checked(config.add_optimization_profile(shapes) >= 0, "add a profile")
    return bytes(library.checked(builder.build_serialized_network(network, config), "build the model"))


if __name__ == "__main__":
    name, source, target = sys.argv[1:]
    try:
        Path(target).write_bytes(_build(load_library(name), Path(source).read_bytes()))
    except EngineError as failure:
        sys.exit(str(failure))
