"""Options and output that several commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

if TYPE_CHECKING:
    from engines import Detector

EngineOption = Annotated[
    str | None, Option("--engine", metavar="NAME", help="auto, tensorrt, cpu or saliency; or an order: cpu,saliency.")
]
ModelOption = Annotated[Path | None, Option("--model", metavar="DIR", help="A model written by `train`.")]
SaliencyModelOption = Annotated[
    Path | None, Option("--saliency-model", metavar="FILE", help="A file written by `calibrate`.")
]
SaliencyPresetOption = Annotated[str | None, Option("--saliency-preset", metavar="NAME", help="default or paper.")]
ConfidenceOption = Annotated[
    float | None, Option("--confidence", metavar="X", help="The least confidence of a plate, from 0 to 1 (0.5).")
]
ThreadsOption = Annotated[int | None, Option("--threads", metavar="N", help="Pictures analysed at once.")]
ConfigOption = Annotated[Path | None, Option("--config", metavar="FILE", help="Settings (./config.toml if present).")]
DataArgument = Annotated[
    Path, Argument(metavar="DATA", help="A COCO, YOLO, Pascal VOC or AOLP folder; or a COCO file or data.yaml.")
]
ClassOption = Annotated[
    str | None, Option("--class", metavar="NAME", help="The class of plates, if its name does not tell.")
]
DataDirOption = Annotated[Path | None, Option("--data-dir", metavar="DIR", help="The folder of the queue and crops.")]


def load_detector(
    engine: str | None,
    threads: int,
    confidence: float | None,
    model: Path | None,
    saliency_model: Path | None,
    saliency_preset: str | None,
) -> Detector:
    """With the library's own defaults for the options that were left out."""
    import engines

    given: dict[str, Any] = {"engine": engine, "confidence": confidence, "saliency_preset": saliency_preset}
    chosen = {key: value for key, value in given.items() if value is not None}
    return engines.load(threads=threads, model=model, saliency_model=saliency_model, **chosen)


@contextmanager
def train_extra() -> Iterator[None]:
    from engines.errors import InputError

    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f'{error.name} is not installed: run `pip install ".[train]"` in the plate-streamer folder'
        ) from None


def print_line(line: str) -> None:
    """One line of data, at once, so that a pipe's reader need not wait for the next."""
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


@contextmanager
def progress_bar(title: str, shown: bool = True) -> Iterator[Callable[[float, str], None]]:
    """Gives a function of the share done and a remark. Shows nothing unless stderr is a terminal."""
    if not shown or not sys.stderr.isatty():
        yield lambda done, remark: None
        return
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    columns = (*Progress.get_default_columns(), TextColumn("{task.fields[remark]}", markup=False))
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(title, total=1, remark="")
        yield lambda done, remark: bar.update(task, completed=done, remark=remark)
