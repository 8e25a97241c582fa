"""An order of engines behind one detector: the first that starts is used, and the next takes over if it fails."""

import logging
import pkgutil
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from engines.boxes import Plate
from engines.engine import Engine, EngineOptions, Look
from engines.errors import EngineError, InputError
from engines.picture import ArrayPicture, Floats, Picture, Pixels

log = logging.getLogger(__name__)
Value = TypeVar("Value")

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
    except (EngineError, InputError):
        raise
    except ImportError as error:
        raise EngineError(_one_line(error), f"pip install {error.name}" if error.name else None) from error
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
        self._started: list[Running] = []  # every engine that has not failed, in use or standing by
        self._retry_seconds = FIRST_RETRY_SECONDS
        self._running = self._start_first_of(self._order, [])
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
        job = self.prepare(picture if hasattr(picture, "region") else ArrayPicture(picture), look)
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
            while self._started:
                self._started.pop().engine.close()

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

    def _with_fallback(self, step: Callable[[Running], Value]) -> Value:
        while True:
            running = self._running
            try:
                return step(running)
            except InputError:
                raise
            except Exception as error:
                self._replace(running, error)

    def _replace(self, failed: Running, error: Exception) -> None:
        with self._lock:
            if self._closed.is_set():
                raise EngineError("the detector is closed") from error
            if failed is not self._running:
                return  # another thread met the same failure first
            was_best = not self.degraded
            later = self._order[self._order.index(failed.name) + 1 :]
            self._running = self._start_first_of(later, [f"{failed.name} failed: {_one_line(error)}"], logging.WARNING)
            self._started.remove(failed)
        threading.Thread(target=self._retry, args=(failed, was_best), name="engine-retry", daemon=True).start()

    def _start_first_of(self, names: Sequence[str], reasons: list[str], level: int = logging.INFO) -> Running:
        fix = None
        for name in names:
            try:
                running = self._start(name)
            except EngineError as error:
                reasons.append(f"{name} cannot start: {error}")
                fix = fix or error.fix
            else:
                log.log(level, "engine: %s%s", name, f" ({'; '.join(reasons)})" if reasons else "")
                return running
        raise EngineError("; ".join(reasons), fix)

    def _start(self, name: str) -> Running:
        running = next((standby for standby in self._started if standby.name == name), None)
        if running is None:
            running = Running(name, start_engine(name, self._options))
            self._started.append(running)
        return running

    def _retry(self, failed: Running, was_best: bool) -> None:
        """Free a failed engine, and try the best one again, ever less often, until it starts."""
        try:
            failed.engine.close()
        except Exception as error:
            log.debug("closing %s: %s", failed.name, error)
        while was_best and not self._closed.wait(self._retry_seconds):
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
            try:
                running = Running(self._best, start_engine(self._best, self._options))
            except (EngineError, InputError) as error:
                log.debug("%s still cannot start: %s", self._best, error)
                continue
            with self._lock:
                if self._closed.is_set():
                    running.engine.close()
                    return
                self._started.append(running)
                self._running = running
            log.info("engine: %s is back", running.name)
            return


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
