"""The preprocess, infer and postprocess stages, which all cameras share."""

import itertools
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, PriorityQueue, Queue

from engines.detector import Detector, Job
from streamer.histogram import Histogram
from streamer.pipeline.attention import Plan
from streamer.pipeline.camera import Camera
from streamer.pipeline.frame import Frame
from streamer.pipeline.inbox import Notice

HEAD_START_SECONDS = 0.1  # of a camera with a plate in view; bounded, so that none starves


@dataclass(frozen=True, slots=True)
class Work:
    camera: Camera
    frame: Frame
    plan: Plan
    job: Job


class Stages:
    def __init__(self, detector: Detector, threads: int, on_change: Callable[[Exception | None], None]) -> None:
        """`on_change` is called when a source's state changes, and with the error when a stage dies."""
        self.times = {stage: Histogram() for stage in ("preprocess", "infer", "postprocess")}
        self._detector, self._on_change = detector, on_change
        self._order = itertools.count()
        room = max(threads, detector.batch_limit)
        self._ready: PriorityQueue[tuple[float, int, Camera | None]] = PriorityQueue()  # each camera at most once
        self._prepared: Queue[Work | None] = Queue(room)
        self._inferred: Queue[Work | None] = Queue(room)
        # A GPU needs two, so that one batch is copied while another is inferred.
        infer_threads = max(threads, 2 if detector.batch_limit > 1 else 1)
        self._pools = [
            (self._start(self._preprocess, threads), lambda: self._ready.put((-1, next(self._order), None))),
            (self._start(self._infer, infer_threads), lambda: self._prepared.put(None)),
            (self._start(self._postprocess, threads), lambda: self._inferred.put(None)),
        ]

    def offer(self, camera: Camera) -> None:
        self._ready.put((time.monotonic() - HEAD_START_SECONDS * camera.follows_a_plate, next(self._order), camera))

    def stop(self) -> None:
        """Returns once the frames that are under way have been through every stage."""
        for threads, end_one in self._pools:
            for _ in threads:
                end_one()
            for thread in threads:
                thread.join()

    def _start(self, step: Callable[[], bool], count: int) -> list[threading.Thread]:
        def run() -> None:
            going = True
            while going:
                try:
                    going = step()
                except Exception as error:  # the thread stays, so that no hand-over blocks while all else stops
                    self._on_change(error)

        threads = [threading.Thread(target=run, name=step.__name__.strip("_"), daemon=True) for _ in range(count)]
        for thread in threads:
            thread.start()
        return threads

    def _preprocess(self) -> bool:
        camera = self._ready.get()[2]
        if camera is None:
            return False
        item, started = camera.inbox.take(), time.monotonic()
        if isinstance(item, Notice):
            camera.note(item)
            self._on_change(None)
        elif item:
            plan = camera.plan(item, self._detector.takes_windows)
            if plan.look:
                work = Work(camera, item, plan, self._detector.prepare(item, plan.look))
                self.times["preprocess"].add(time.monotonic() - started)
                self._prepared.put(work)
                return True
            camera.conclude(item, plan)
        camera.inbox.done()
        return True

    def _infer(self) -> bool:
        taken = [self._prepared.get()]
        with suppress(Empty):  # only what is waiting already
            while taken[-1] and len(taken) < self._detector.batch_limit:
                taken.append(self._prepared.get_nowait())
        if taken[-1] is None and len(taken) > 1:
            self._prepared.put(taken.pop())  # so that a failing batch cannot swallow the order to stop
        batch, started = [work for work in taken if work], time.monotonic()
        if batch:
            self._detector.infer([work.job for work in batch])
            self.times["infer"].add(time.monotonic() - started)
        for work in batch:
            self._inferred.put(work)
        return bool(batch)

    def _postprocess(self) -> bool:
        work = self._inferred.get()
        if work is None:
            return False
        camera, started = work.camera, time.monotonic()
        plates = self._detector.decode(work.job, camera.visits.least_confidence)
        camera.visits.engine = work.job.by.name
        camera.conclude(work.frame, work.plan, plates, work.job.heat() if camera.wants_heat else None)
        self.times["postprocess"].add(time.monotonic() - started)
        camera.inbox.done()
        return True
