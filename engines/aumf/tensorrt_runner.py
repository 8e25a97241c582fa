"""The one thread that owns the GPU. It batches whatever pictures are waiting, and never waits for more."""

import atexit
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

from engines.aumf import cuda
from engines.aumf.tensorrt_build import Profile
from engines.aumf.tensorrt_lane import Lane
from engines.aumf.tensorrt_library import Library
from engines.errors import EngineError
from engines.picture import Floats, Pixels

LANES = 2
POLL_SECONDS = 0.0002
LOAD_SECONDS = 300.0  # TensorRT for RTX compiles its kernels while loading
ANSWER_SECONDS = 60.0
CLOSE_SECONDS = 10.0


class UnusablePlanError(EngineError):
    """TensorRT will not load the plan."""


@dataclass(frozen=True, slots=True, eq=False)
class Request:
    profile: Profile
    pixels: Pixels
    maps: Future[Floats] = field(default_factory=Future)


class Runner:
    """Any thread may call `run`, several at once. After one failure, every call fails with the same reason."""

    def __init__(self, library: Library, plan: bytes) -> None:
        self._changed = threading.Condition()
        self._waiting: list[Request] = []
        self._unanswered: set[Request] = set()  # waiting, or on the GPU
        self._loaded = False
        self._stopped: EngineError | None = None
        self._thread = threading.Thread(target=self._own_gpu, args=(library, plan), name="gpu", daemon=True)
        self._thread.start()
        atexit.register(self.close)
        with self._changed:
            if not self._changed.wait_for(lambda: self._loaded or self._stopped, LOAD_SECONDS):
                self._stop(EngineError(f"the engine did not load in {LOAD_SECONDS:g} s"))
        if failure := self._stopped:
            self.close()
            raise failure

    def run(self, pictures: Sequence[tuple[Profile, Pixels]]) -> list[Floats]:
        """The maps of each picture."""
        requests = [Request(profile, pixels) for profile, pixels in pictures]
        with self._changed:
            if self._stopped:
                raise EngineError(str(self._stopped))
            self._waiting += requests
            self._unanswered.update(requests)
            self._changed.notify_all()
        try:
            return [request.maps.result(ANSWER_SECONDS) for request in requests]
        except TimeoutError:
            self._stop(EngineError(f"the GPU gave no answer in {ANSWER_SECONDS:g} s"))
            raise EngineError(str(self._stopped)) from None

    def close(self) -> None:
        self._stop(EngineError("the engine is closed"))
        self._thread.join(CLOSE_SECONDS)  # a hung GPU must not hold up the caller
        atexit.unregister(self.close)

    def _stop(self, reason: EngineError) -> None:
        with self._changed:
            self._stopped = self._stopped or reason
            while self._unanswered:
                self._unanswered.pop().maps.set_exception(EngineError(str(self._stopped)))
            self._waiting.clear()
            self._changed.notify_all()

    def _own_gpu(self, library: Library, plan: bytes) -> None:
        try:
            with cuda.primary_context():
                self._load_and_serve(library, plan)
        except Exception as error:
            self._stop(_detached(error))

    def _load_and_serve(self, library: Library, plan: bytes) -> None:
        """Lets no error out, so that every GPU object is freed when it returns: in this thread, inside the context."""
        lanes: list[Lane] = []
        try:
            runtime = library.api.Runtime(library.logger)
            engine = library.checked(runtime.deserialize_cuda_engine(plan), "load the engine", UnusablePlanError)
            lanes.extend(Lane(library, engine) for _ in range(LANES))
            with self._changed:
                self._loaded = True
                self._changed.notify_all()
            self._serve(lanes)
        except Exception as error:
            self._stop(_detached(error))
        while lanes:  # before their engine, and only once the GPU has let go of their buffers
            with suppress(Exception):
                lanes[-1].stream.wait()
            lanes.pop()

    def _serve(self, lanes: Sequence[Lane]) -> None:
        busy: dict[Lane, list[Request]] = {}
        while not self._stopped:
            idle = [lane for lane in lanes if lane not in busy]
            if idle and (batch := self._next_batch(wait=not busy)):
                # A change of shape slows TensorRT's next run.
                shape = (len(batch), *batch[0].pixels.shape)
                lane = next((lane for lane in idle if lane.input_shape == shape), idle[0])
                lane.start(batch[0].profile, [request.pixels for request in batch])
                busy[lane] = batch
            elif done := next((lane for lane in busy if lane.stream.is_done()), None):
                self._answer(busy.pop(done), done.finish())
            else:
                time.sleep(POLL_SECONDS)  # waiting on the stream would spin a core, and hold up the next batch's copy

    def _next_batch(self, wait: bool) -> list[Request]:
        """The oldest request, and as many others of its shape as fit."""
        with self._changed:
            if wait:
                self._changed.wait_for(lambda: self._waiting or self._stopped)
            if not self._waiting:
                return []
            first = self._waiting[0]
            alike = [request for request in self._waiting if request.pixels.shape == first.pixels.shape]
            batch = alike[: first.profile.batch_limit]
            self._waiting = [request for request in self._waiting if request not in batch]
            return batch

    def _answer(self, batch: Sequence[Request], maps: Floats) -> None:
        with self._changed:
            if not self._stopped:
                for request, its_maps in zip(batch, maps, strict=True):
                    self._unanswered.remove(request)
                    request.maps.set_result(its_maps)


def _detached(error: Exception) -> EngineError:
    """The error without its traceback, which would carry GPU objects into another thread."""
    kind = type(error) if isinstance(error, EngineError) else EngineError
    return kind(str(error) or type(error).__name__)
