"""All that one batch needs on the GPU. With two lanes, one batch is copied while the other is computed."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from engines.aumf import cuda
from engines.aumf.tensorrt_build import INPUT, OUTPUT, PROFILES, Profile
from engines.aumf.tensorrt_library import Library
from engines.picture import Floats, Pixels


class Lane:
    """Only for the GPU thread. Between `start` and `finish`, its context and buffers belong to the GPU."""

    def __init__(self, library: Library, engine: Any) -> None:
        self._checked = library.checked
        self.stream = cuda.Stream()
        self._context = self._checked(engine.create_execution_context(), "reserve GPU memory")
        self._profile = PROFILES[0]  # as in every new context
        self.input_shape: tuple[int, ...] = ()
        self._output_shape: tuple[int, ...] = ()
        longest_output = 0
        for profile in reversed(PROFILES):
            self._reshape(profile, profile.largest)
            longest_output = max(longest_output, math.prod(self._output_shape))
        self._input = cuda.Buffer(max(math.prod(profile.largest) for profile in PROFILES), np.uint8, self.stream)
        self._output = cuda.Buffer(longest_output, np.float32, self.stream)

    def start(self, profile: Profile, pictures: Sequence[Pixels]) -> None:
        """Sets the GPU to work on pictures of one shape, and does not wait."""
        self._reshape(profile, (len(pictures), *pictures[0].shape))
        for name, buffer in ((INPUT, self._input), (OUTPUT, self._output)):
            self._checked(self._context.set_tensor_address(name, buffer.address), f"place {name}")
        self._input.start_upload(pictures)
        self._checked(self._context.execute_async_v3(self.stream.handle), "run the network")
        self._output.start_download(self._output_shape)

    def finish(self) -> Floats:
        """The batch's maps (N, C, H/stride, W/stride)."""
        return self._output.downloaded(self._output_shape)

    def _reshape(self, profile: Profile, shape: tuple[int, ...]) -> None:
        context = self._context
        if profile is not self._profile:
            switched = context.set_optimization_profile_async(PROFILES.index(profile), self.stream.handle)
            self._checked(switched, "change profile")
            self.stream.wait()
            self._profile, self.input_shape = profile, ()
        if shape != self.input_shape:
            self._checked(context.set_input_shape(INPUT, shape), f"take an input of shape {shape}")
            self.input_shape, self._output_shape = shape, tuple(context.get_tensor_shape(OUTPUT))
