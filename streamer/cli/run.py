"""`plate-streamer run`."""

import logging
import os
import shlex
import signal
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from streamer.cli import common

if TYPE_CHECKING:
    from streamer.run import Run

log = logging.getLogger(__name__)

STALLED_READER_SECONDS = 0.7


def run(
    sources: Annotated[
        list[str] | None, Argument(metavar="[SOURCE]...", help="An rtsp:// or http:// URL, a device or a video file.")
    ] = None,
    config_file: common.ConfigOption = None,
    engine: common.EngineOption = None,
    model: common.ModelOption = None,
    saliency_model: common.SaliencyModelOption = None,
    confidence: common.ConfidenceOption = None,
    threads: common.ThreadsOption = None,
    data_dir: common.DataDirOption = None,
    port: Annotated[int | None, Option(metavar="N", help="The live page's port (8420, or the next free one).")] = None,
    no_view: Annotated[bool, Option("--no-view", help="Serve no live page.")] = False,
    every_frame: Annotated[bool, Option("--every-frame", help="Analyse all of each frame; print its plates.")] = False,
    loop: Annotated[bool, Option("--loop", help="Play files again and again in real time, as cameras.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Record the annotated video as MP4.")] = None,
    deliver: Annotated[bool, Option("--deliver", help="Send the events of files to the sinks too.")] = False,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="Spread the cameras over a Ray cluster.")] = None,
) -> None:
    """Watch cameras or video files, and print their events as JSON Lines."""
    stop_asked = threading.Event()
    stoppers: list[Callable[[], None]] = [stop_asked.set]

    def stop(*_: object) -> None:
        for stopper in stoppers:
            stopper()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)

    from streamer.config import Config
    from streamer.run import Run

    config = Config.load(config_file)
    view = dict(config.view) | ({"enabled": False} if no_view else {}) | ({} if port is None else {"port": port})
    config = config.overridden(
        sources or (),
        engine=engine,
        model=model,
        saliency_model=saliency_model,
        confidence=confidence,
        threads=threads,
        data_dir=data_dir,
        every_frame=every_frame or None,
        view=view,
    )
    if loop:
        config = config.overridden(camera=[c.model_copy(update={"loop": c.url.kind == "file"}) for c in config.camera])
    with Run(config, deliver=deliver, save=save, cluster=cluster) as started:
        stoppers.append(started.stop)
        if stop_asked.is_set():
            started.stop()
        if started.view_url:
            log.info("live view: %s", started.view_url)
        _print_events(started, stop_asked, has_end=not any(camera.live for camera in config.camera))
        if config.is_replay:
            log.info("to list these events: plate-streamer events --data-dir %s", shlex.quote(str(started.data_dir)))


def _print_events(run: Run, stop_asked: threading.Event, has_end: bool) -> None:
    """Prints on a thread of its own, so that a reader that stalls cannot keep the command from stopping."""
    errors: list[Exception] = []

    def print_all() -> None:
        try:
            for event in run:
                common.print_line(event.to_json())
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        except Exception as error:
            errors.append(error)
        run.stop()

    printer = threading.Thread(target=print_all, name="stdout", daemon=True)
    with common.progress_bar("watching", shown=has_end) as show:
        printer.start()
        while not run.wait(0.2):
            show(run.pipeline.progress(), "")
    while printer.is_alive():
        asked = stop_asked.is_set()
        printer.join(STALLED_READER_SECONDS)
        if asked and printer.is_alive():
            os._exit(0)  # every event is in the queue; an ordinary exit would wait to flush stdout
    if errors:
        raise errors[0]
