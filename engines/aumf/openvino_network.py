"""One network on OpenVINO's CPU device."""

import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from engines import telemetry
from engines.boxes import Size
from engines.errors import InputError
from engines.picture import Floats, Pixels

telemetry.silence()
import openvino  # noqa: E402

MOST_SHAPES = 24


@cache
def _core() -> Any:
    # The bindings build their table of types on first use, and deadlock if two threads get there at once.
    _ = openvino.Tensor(np.zeros(1, np.uint8)).data
    return openvino.Core()


class OpenVinoNetwork:
    """Compiled for each input shape when that first comes, since a fixed shape runs faster than a free one."""

    def __init__(self, path: Path, threads: int) -> None:
        try:
            self._model = _core().read_model(path)
        except RuntimeError:
            raise InputError(f"{path} is damaged: run `plate-streamer export --model {path.parent}`") from None
        self._settings = {"INFERENCE_NUM_THREADS": threads, "NUM_STREAMS": threads, "ENABLE_CPU_PINNING": False}
        self._lock = threading.Lock()
        self._compiled = lru_cache(MOST_SHAPES)(self._compile)

    def __call__(self, picture: Pixels) -> Floats:
        """The output for one picture (H, W, 3)."""
        with self._lock:
            model, idle = self._compiled(picture.shape)
            request = idle.pop() if idle else model.create_infer_request()
        request.get_input_tensor().data[0] = picture
        request.infer(share_outputs=True)
        output = request.get_output_tensor().data[0].copy()
        idle.append(request)
        return output

    def compile_meanwhile(self, size: Size) -> None:
        """On another thread, so that the first picture of this size need not wait for it."""
        blank = np.zeros((size[1], size[0], 3), np.uint8)
        threading.Thread(target=self, args=(blank,), name="compile").start()

    def _compile(self, shape: tuple[int, ...]) -> tuple[Any, list[Any]]:
        model = self._model.clone()
        model.reshape([1, *shape])
        return _core().compile_model(model, "CPU", self._settings), []
