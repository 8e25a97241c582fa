"""One run: the pipeline, the queue, the sinks and the view, started and stopped together."""

import itertools
import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from engines import InputError
from streamer.config import Config
from streamer.events.event import Draft, Event
from streamer.events.hub import EventHub, QueueInUse
from streamer.events.queue import EventQueue
from streamer.events.settings import default_data_dir
from streamer.feed import Feed
from streamer.memory import return_free_memory
from streamer.pipeline.pipeline import Pipeline

log = logging.getLogger(__name__)

TRIM_SECONDS = 20


class Run:
    """Running from the moment it is made. Iterating gives its events, and ends after the last."""

    def __init__(
        self, config: Config, *, deliver: bool = False, save: Path | None = None, cluster: str | None = None
    ) -> None:
        if not config.camera:
            raise InputError("no source: name a camera's URL or a video file, or add a [[camera]] to config.toml")
        if save and len(config.camera) > 1:
            raise InputError("--save records one camera, and several are given")
        for camera in config.camera:
            camera.url.check()
        self.view_url: str | None = None
        self._config, self._interrupted = config, False
        self._error: Exception | None = None
        with ExitStack() as parts:  # closed in reverse: the pipeline first, so that its last events are stored
            self._start(parts, deliver, save, cluster)
            self._parts = parts.pop_all()
        self._events = iter(self._feed)
        self._keeper = threading.Thread(target=self._close_when_finished, name="run", daemon=True)
        self._keeper.start()

    @property
    def data_dir(self) -> Path:
        """The folder that events' `crop` and `scene` are relative to."""
        return self._hub.queue.folder

    def stop(self) -> None:
        """Begin to stop, from any thread or a signal handler. Open visits' `plate.gone` events are still to come."""
        self._interrupted = True
        self._hub.hurry()
        self.pipeline.finished.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether everything has stopped."""
        self._keeper.join(seconds)
        return not self._keeper.is_alive()

    def close(self) -> None:
        self.stop()
        self.wait()
        self._reader.close()

    def __iter__(self) -> Iterator[Event]:
        return self

    def __next__(self) -> Event:
        event = next(self._events, None)
        if event is None:
            raise self._error or StopIteration
        return event

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, parts: ExitStack, deliver: bool, save: Path | None, cluster: str | None) -> None:
        config, view = self._config, None
        if config.view.enabled:
            from streamer.view.server import ViewServer

            view = ViewServer(config.view)
            parts.callback(view.close)
        if cluster:
            from streamer.cluster import Cluster

            self.pipeline: Pipeline | Cluster = Cluster(cluster, config, self._emit, self._close_visits)
        else:
            self.pipeline = Pipeline(config, self._emit)
        with ExitStack() as unless_started:
            unless_started.callback(self.pipeline.stop)
            self._open_queue(deliver or not config.is_replay)
            parts.callback(lambda: self._hub.close(drain=config.is_replay and not self._interrupted))
            if save:
                from streamer.view.recording import Recording

                recording = Recording(save, live=config.camera[0].live)
                parts.callback(recording.close)
                self.pipeline.subscribe(config.camera[0].name, recording.add)
            if view:
                view.start(self.pipeline, self._hub)
                parts.callback(view.close)
                self.view_url = view.url
            parts.push(unless_started.pop_all())
        parts.callback(self._feed.release)
        self.pipeline.start()

    def _open_queue(self, deliver: bool) -> None:
        config = self._config
        folder = config.data_dir or default_data_dir(config.is_replay)
        names = [] if config.is_replay else [camera.name for camera in config.camera]  # for Home Assistant
        for count in itertools.count(2):
            try:
                self._reader = EventQueue(folder)
                self._feed = Feed(self._reader, lossless=not any(camera.live for camera in config.camera))
                self._hub = EventHub(folder, config, names, deliver, on_stored=self._feed.note_stored)
                return
            except QueueInUse:
                self._reader.close()
                if config.data_dir or not config.is_replay:
                    raise
                folder = default_data_dir(replay=True).with_name(f"replay-{count}")

    def _emit(self, draft: Draft) -> None:
        if draft.event.type == "frame":
            self._feed.add_frame(draft.event)
        else:
            self._feed.expect_stored()
            self._hub.emit(draft)

    def _close_visits(self, cameras: list[str]) -> None:
        self._hub.close_visits(cameras, "camera_lost")

    def _close_when_finished(self) -> None:
        while not self.pipeline.finished.wait(TRIM_SECONDS):
            return_free_memory()
        try:
            self._parts.close()
            self._error = self.pipeline.error()
            if problem := self._hub.problem():
                self._error = InputError(problem)
        except Exception as error:
            self._error = error
        finally:
            self._feed.end()


def watch(
    *sources: str | int | Path, config: Config | Path | str | None = None, deliver: bool = False, **settings: Any
) -> Run:
    """Watch cameras or files. Use the result in a `with`, and iterate over it for the events.

    `settings` are those of the settings file, and override `config`, which is a `Config` or a file's path.
    There is no live view unless `config` or `view=` asks for one.
    """
    if not isinstance(config, Config):
        config = Config.load(config) if config else Config()
    if "view" not in config.model_fields_set:
        settings.setdefault("view", {"enabled": False})
    return Run(config.overridden(sources, **settings), deliver=deliver)
