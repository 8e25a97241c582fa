"""Finds the plates in many picture files at once."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from engines import Detector, InputError, Look, Plate
from engines.detector import Job
from engines.picture import ArrayPicture, Pixels, encode_jpeg, pictures_in, read_picture, resize, whole
from streamer.source import looks_like_url


def listed(paths: Sequence[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        if not os.path.exists(path):
            if looks_like_url(str(path)):
                raise InputError("`detect` reads picture files and folders: use `run` for a camera's URL")
            raise InputError(f"{path}: no such file or folder")
        found = pictures_in(path) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: there are no pictures in this folder")
        files += found
    return files


def detect_all(
    detector: Detector, files: Sequence[Path], look: Look, threads: int, save: Path | None, explain: bool
) -> Iterator[list[Plate] | InputError]:
    """Each file's plates, or why it has none, in order."""
    cv2.setNumThreads(0)
    copies = _copies(files, save) if save else {}

    def detect(file: Path) -> list[Plate] | InputError:
        try:
            job = detector.prepare(ArrayPicture(read_picture(file)), look)
        except InputError as error:
            return error
        detector.infer([job])
        plates = detector.decode(job)
        if copy := copies.get(file):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(encode_jpeg(_annotated(job, plates, explain)))
        return plates

    with ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[list[Plate] | InputError]] = deque()  # few, so that stopping early is quick
        for file in files:
            waiting.append(pool.submit(detect, file))
            if len(waiting) > 4 * threads:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _copies(files: Sequence[Path], folder: Path) -> dict[Path, Path]:
    """Where each annotated copy goes: no two in one place, and none over a picture that is being read."""
    places = {file: Path(os.path.abspath(file)) for file in files}
    root = os.path.commonpath([place.parent for place in places.values()])
    originals = {file.resolve() for file in files}
    copies: dict[Path, Path] = {}
    taken: set[Path] = set()
    for file, place in places.items():
        copy = (folder / place.relative_to(root)).with_suffix(".jpg")
        while copy in taken:
            copy = copy.with_suffix(f"{file.suffix}.jpg")
        if copy.resolve() in originals:
            raise InputError(f"--save {folder} would overwrite {copy}: choose another folder")
        copies[file] = copy
        taken.add(copy)
    return copies


def _annotated(job: Job, plates: Sequence[Plate], explain: bool) -> Pixels:
    from streamer.pipeline.monitor import Mark, Shot
    from streamer.view.overlay import annotate

    panels = getattr(job.by.engine, "explain", None) if explain else None
    heat = (whole(job.picture), job.heat()) if explain and not panels else None
    marks = [Mark(plate.box, plate.confidence, None) for plate in plates]
    result = annotate(Shot(job.picture, 0, 0, marks, {}, {}, heat), heat=True)
    if not panels:
        return result
    beside = panels(job.value)
    return np.hstack([result, resize(beside, (max(1, len(result) * beside.shape[1] // len(beside)), len(result)))])
