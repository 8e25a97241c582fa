"""The `calibrate` command."""

import json
from pathlib import Path
from typing import Annotated

from typer import Option

from streamer.cli.common import ClassOption, DataArgument, print_line, progress_bar, train_extra


def calibrate(
    data: DataArgument,
    out: Annotated[Path, Option("--out", metavar="FILE", help="The file to write.")] = Path("saliency.npz"),
    plate_class: ClassOption = None,
) -> None:
    """Refit the saliency engine's day and night weights and its SVM. Use the file with --saliency-model."""
    with train_extra():
        from engines.saliency.calibration.calibrate import calibrate_file

    with progress_bar("calibrating") as progress:
        summary = calibrate_file(data, out, plate_class, progress)
    print_line(json.dumps(summary))
