"""An order of engines behind one detector: the first that starts is used, and the next takes over if it fails."""

import logging
import pkgutil
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, cast

from engines.boxes import Plate
from engines.engine import Engine, EngineOptions, Look
from engines.errors import EngineError, InputError
from engines.picture import ArrayPicture, Floats, Picture, Pixels

log = logging.getLogger(__name__)

# In the order of `auto`. Each is imported only when it is tried.
ENGINES = {
    "tensorrt": "engines.aumf.tensorrt_engine:TensorRtEngine",
    "cpu": "engines.aumf.cpu_engine:CpuEngine",
    "saliency": "engines.saliency.engine:SaliencyEngine",
}
FIRST_RETRY_SECONDS = 30.0
LONGEST_RETRY_SECONDS = 3600.0
WHOLE_PICTURE = Look()


def engine_order(engine: str | Sequence[str]) -> list[str]:
    names = [name.strip().lower() for name in (engine.split(",") if isinstance(engine, str) else engine)]
    if names == ["auto"]:
        return list(ENGINES)
    for name in names or [""]:
        if name not in ENGINES:
            raise InputError(f"unknown engine {name!r}: use auto, or any of {', '.join(ENGINES)}")
    return list(dict.fromkeys(names))


def start_engine(name: str, options: EngineOptions) -> Engine[Any, Any]:
    try:
        return pkgutil.resolve_name(ENGINES[name])(options)
    except EngineError, InputError:
        raise
    except ImportError as error:
        # A module's name is often not its package's, so the fix does not guess at one.
        raise EngineError(_one_line(error), "pip install .  # in the plate-streamer folder") from error
    except Exception as error:
        raise EngineError(_one_line(error)) from error


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split()) or type(error).__name__


@dataclass(frozen=True, slots=True)
class Running:
    name: str
    engine: Engine[Any, Any]


@dataclass(slots=True)
class Job:
    """One picture on its way through the three steps. It keeps the picture, for the next engine if this one fails."""

    picture: Picture
    look: Look
    by: Running
    value: Any  # the engine's input, and after `infer` its result

    def heat(self) -> Floats:
        return self.by.engine.heat(self.value)


class Detector:
    """Finds plates. Made by `load`; any thread may use it."""

    def __init__(self, order: Sequence[str], options: EngineOptions, confidence: float) -> None:
        self.confidence = confidence
        self._order, self._options = list(order), options
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._started: dict[str, Running] = {}  # every engine that has not failed, in use or standing by
        self._retry_seconds, self._last_failure = FIRST_RETRY_SECONDS, time.monotonic()
        self._retrying = False
        self._running = self._start_first()
        self._best = self._running.name

    @property
    def name(self) -> str:
        """The engine in use now."""
        return self._running.name

    @property
    def degraded(self) -> bool:
        """Whether a better engine failed while running, and is not back yet."""
        return self._running.name != self._best

    @property
    def batch_limit(self) -> int:
        return self._running.engine.batch_limit

    @property
    def takes_windows(self) -> bool:
        return self._running.engine.takes_windows

    def detect(self, picture: Pixels | Picture, look: Look = WHOLE_PICTURE) -> list[Plate]:
        """The plates in a BGR array or a `Picture`, best first."""
        job = self.prepare(cast(Picture, picture if hasattr(picture, "region") else ArrayPicture(picture)), look)
        self.infer([job])
        return self.decode(job)

    def prepare(self, picture: Picture, look: Look = WHOLE_PICTURE) -> Job:
        return self._with_fallback(lambda by: Job(picture, look, by, by.engine.prepare(picture, look)))

    def infer(self, jobs: Sequence[Job]) -> None:
        self._with_fallback(lambda by: self._infer(by, jobs))

    def decode(self, job: Job, confidence: float | None = None) -> list[Plate]:
        def attempt(by: Running) -> list[Plate]:
            if job.by is not by:
                self._infer(by, [job])
            return by.engine.decode(job.value)

        least = self.confidence if confidence is None else confidence
        return [plate for plate in self._with_fallback(attempt) if plate.confidence >= least]

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            started, self._started = self._started, {}
        _close_all(started.values())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @staticmethod
    def _infer(by: Running, jobs: Sequence[Job]) -> None:
        engine = by.engine
        inputs = [job.value if job.by is by else engine.prepare(job.picture, job.look) for job in jobs]
        batches = (inputs[start : start + engine.batch_limit] for start in range(0, len(inputs), engine.batch_limit))
        for job, result in zip(jobs, [result for batch in batches for result in engine.infer(batch)], strict=True):
            job.by, job.value = by, result

    def _start_first(self) -> Running:
        failures: list[tuple[str, Exception]] = []
        for name in self._order:
            try:
                running = self._start(name)
            except EngineError as error:
                failures.append((f"{name} cannot start", error))
            else:
                log.info("engine: %s%s", name, f" ({_summary(failures)})" if failures else "")
                return running
        raise _summary(failures)

    def _start(self, name: str) -> Running:
        if name not in self._started:
            self._started[name] = Running(name, start_engine(name, self._options))
        return self._started[name]

    def _with_fallback[Value](self, step: Callable[[Running], Value]) -> Value:
        while True:
            running = self._running
            try:
                return step(running)
            except InputError:
                raise
            except Exception as error:
                with self._lock:
                    if self._closed.is_set():
                        raise EngineError("the detector is closed") from error
                    if running is self._running:  # or else another thread has replaced it already
                        return self._hand_over(step, error)

    def _hand_over[Value](self, step: Callable[[Running], Value], error: Exception) -> Value:
        """Switch to the first later engine that can do the step. If none can, the picture may be at fault, so stay."""
        failures = [(f"{self.name} failed", error)]
        for name in self._order[self._order.index(self.name) + 1 :]:
            try:
                running = self._start(name)
                value = step(running)
            except Exception as later:
                failures.append((f"{name} failed" if name in self._started else f"{name} cannot start", later))
            else:
                log.warning("engine: %s (%s)", name, _summary(failures))
                self._step_down_to(running)
                return value
        raise _summary(failures) from error

    def _step_down_to(self, running: Running) -> None:
        self._running = running
        failed = [self._started.pop(name) for name in self._better_names() if name in self._started]
        # A failed engine can be slow to close.
        threading.Thread(target=_close_all, args=(failed,), name="engine-close", daemon=True).start()
        if not self._retrying:
            if time.monotonic() - self._last_failure > 2 * LONGEST_RETRY_SECONDS:
                self._retry_seconds = FIRST_RETRY_SECONDS
            self._retrying = True
            threading.Thread(target=self._retry, name="engine-retry", daemon=True).start()
        self._last_failure = time.monotonic()

    def _better_names(self) -> list[str]:
        """The engines above the one in use, but for those that did not start in the first place."""
        return self._order[self._order.index(self._best) : self._order.index(self.name)]

    def _retry(self) -> None:
        """Try the better engines again, ever less often, until the best is back."""
        while not self._closed.wait(self._retry_seconds):
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
            for name in self._better_names():
                if self._bring_back(name):
                    break
            with self._lock:
                self._retrying = self.degraded
                if not self._retrying:
                    return

    def _bring_back(self, name: str) -> bool:
        try:
            running = Running(name, start_engine(name, self._options))  # outside the lock, since it can take minutes
        except (EngineError, InputError) as error:
            log.debug("%s still cannot start: %s", name, error)
            return False
        with self._lock:
            if not self._closed.is_set():
                self._running = self._started[name] = running
                log.info("engine: %s is back", name)
                return True
        _close_all([running])
        return True


def _summary(failures: Sequence[tuple[str, Exception]]) -> EngineError:
    """Every engine's reason on one line, with the best engine's fix."""
    fixes = (error.fix for _, error in failures if isinstance(error, EngineError) and error.fix)
    return EngineError("; ".join(f"{what}: {_one_line(error)}" for what, error in failures), next(fixes, None))


def _close_all(engines: Iterable[Running]) -> None:
    for running in engines:
        try:
            running.engine.close()
        except Exception as error:
            log.debug("closing %s: %s", running.name, error)


def load(
    engine: str | Sequence[str] = "auto",
    *,
    threads: int = 1,
    confidence: float = 0.5,
    model: str | Path | None = None,
    saliency_model: str | Path | None = None,
    saliency_preset: str = "default",
) -> Detector:
    """Start the first of the named engines that works here. A single name never falls back.

    `threads` is how many pictures can be analysed at once, by as many of the caller's threads.
    """
    if not 0 <= confidence <= 1:
        raise InputError(f"confidence must be from 0 to 1, not {confidence}")
    if threads < 1:
        raise InputError(f"threads must be at least 1, not {threads}")
    folder, file = (Path(path) if path else None for path in (model, saliency_model))
    return Detector(engine_order(engine), EngineOptions(threads, folder, file, saliency_preset), confidence)
