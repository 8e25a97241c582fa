"""The `calibrate` command."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from streamer.cli.common import print_line, progress_bar


def calibrate(
    data: Annotated[Path, Argument(metavar="DATA", help="Labelled pictures: COCO, YOLO, Pascal VOC or AOLP.")],
    out: Annotated[Path, Option("--out", metavar="FILE", help="The file to write.")] = Path("saliency.npz"),
    plate_class: Annotated[
        str | None, Option("--class", metavar="NAME", help="The plates' class, if the labels have several.")
    ] = None,
) -> None:
    """Refit the saliency engine's day and night weights and its SVM. Use the file with --saliency-model."""
    from engines.saliency.calibration.calibrate import calibrate_file

    with progress_bar("calibrating") as progress:
        summary = calibrate_file(data, out, plate_class, progress)
    print_line(json.dumps(summary))
