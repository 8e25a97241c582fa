"""Cameras, an engine and the stages between them, from start to stop."""

import logging
import os
import threading
import time
from collections.abc import Callable

import cv2

import engines
from engines import EngineError, InputError
from streamer.config import Config
from streamer.events.event import Draft
from streamer.histogram import Histogram
from streamer.pipeline.camera import Camera
from streamer.pipeline.monitor import Shot, Status
from streamer.pipeline.stages import Stages

log = logging.getLogger(__name__)

MOST_DEFAULT_THREADS = 8
MOST_DECODER_THREADS = 4
CAPTURE_STOP_SECONDS = 0.3


class Pipeline:
    """A `Monitor`. It calls `emit`, from its own threads, with each camera's events in order."""

    def __init__(self, config: Config, emit: Callable[[Draft], None]) -> None:
        cv2.setNumThreads(0)  # the stages are the parallelism
        cores, count = os.process_cpu_count() or 1, len(config.camera)
        decoder_threads = min(max(cores // count, 1), MOST_DECODER_THREADS)
        self._cameras = {
            settings.name: Camera(settings, config, emit, self._offer, decoder_threads) for settings in config.camera
        }
        self.finished = threading.Event()  # every source has ended, or a stage has died
        self._failure: Exception | None = None
        threads = config.threads or min(cores, count, MOST_DEFAULT_THREADS)
        self._detector = engines.load(**config.engine_settings(), threads=threads)
        self._stages = Stages(self._detector, threads, self._note_change)

    def start(self) -> None:
        for camera in self._cameras.values():
            camera.capture.thread.start()

    def stop(self) -> None:
        """Closes every open visit."""
        for camera in self._cameras.values():
            camera.capture.stop()
            camera.inbox.close()
        self._stages.stop()
        deadline = time.monotonic() + CAPTURE_STOP_SECONDS
        for camera in self._cameras.values():
            camera.visits.close_all("stopped")
            if camera.capture.thread.is_alive():
                camera.capture.thread.join(max(0, deadline - time.monotonic()))
        self._detector.close()

    def error(self) -> Exception | None:
        """Why a stage died, or why files could not be read to their ends."""
        ended = (camera for camera in self._cameras.values() if camera.state == "ended" and camera.reason)
        faults = "; ".join(f"{camera.settings.url}: {camera.reason}" for camera in ended)
        return self._failure or (InputError(faults) if faults else None)

    def progress(self) -> float:
        return sum(camera.capture.progress for camera in self._cameras.values()) / len(self._cameras)

    def status(self) -> Status:
        cameras = self._cameras.values()
        capture = sum((camera.capture.times for camera in cameras), Histogram())
        return Status(
            [camera.status(self._detector.name) for camera in cameras],
            {"capture": capture, **self._stages.times},
            self._detector.degraded,
            str(self._failure) if self._failure else None,
        )

    def subscribe(self, camera: str, on_shot: Callable[[Shot], None], heat: bool = False) -> Callable[[], None]:
        return self._cameras[camera].subscribe(on_shot, heat)

    def _offer(self, camera: Camera) -> None:
        self._stages.offer(camera)

    def _note_change(self, error: Exception | None) -> None:
        if error and not self._failure:
            self._failure = error
            if not isinstance(error, EngineError | InputError):
                log.error("a stage failed", exc_info=error)
        if self._failure or all(camera.state == "ended" for camera in self._cameras.values()):
            self.finished.set()
