"""`plate-streamer detect`."""

import json
import logging
import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from streamer.cli import common

log = logging.getLogger(__name__)


def detect(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Pictures, and folders of them.")],
    engine: common.EngineOption = None,
    model: common.ModelOption = None,
    saliency_model: common.SaliencyModelOption = None,
    saliency_preset: common.SaliencyPresetOption = None,
    confidence: common.ConfidenceOption = None,
    size: Annotated[
        int | None, Option(metavar="N", min=128, max=4096, help="Raise it from 576 to find smaller plates.")
    ] = None,
    threads: common.ThreadsOption = None,
    save: Annotated[Path | None, Option(metavar="DIR", help="Write annotated copies here.")] = None,
    explain: Annotated[bool, Option("--explain", help="With --save, also show what the engine sees.")] = False,
) -> None:
    """Find the plates in pictures, and print a line of JSON for each picture."""
    import engines
    from streamer import stills

    files = stills.listed(paths)
    threads = min(os.process_cpu_count() or 1, len(files)) if threads is None else threads
    detector = common.load_detector(engine, threads, confidence, model, saliency_model, saliency_preset)
    failed = False
    with detector, common.progress_bar("detecting", shown=len(files) > 1) as show:
        results = stills.detect_all(detector, files, engines.Look(size=size), threads, save, explain)
        for count, (file, found) in enumerate(zip(files, results, strict=True), 1):
            if isinstance(found, engines.InputError):
                log.error("plate-streamer: %s", found)
                failed = True
            else:
                plates = [{"box": plate.box, "confidence": plate.confidence} for plate in found]
                common.print_line(json.dumps({"file": str(file), "plates": plates}))
            show(count / len(files), "")
    raise Exit(int(failed))
