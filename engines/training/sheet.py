"""One picture of a detector's worst mistakes."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from engines.boxes import Edges, area, around, centre, extent, rounded
from engines.errors import InputError
from engines.picture import Pixels, read_picture
from engines.training.evaluation import Outcome
from engines.training.viewpoint import Viewpoint, within

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
TILE = (240, 160)
COLUMNS, ROWS = 6, 3  # for the misses, and again for the false alarms
LINE_HEIGHT = 20
CAPTION_LETTERS = 30
LABELLED, FOUND, WHITE = (80, 220, 80), (60, 60, 255), (255, 255, 255)


def check_sheet_path(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: the sheet's name must end in one of {', '.join(SUFFIXES)}")
    if not path.parent.is_dir():
        raise InputError(f"{path.parent}: no such folder")


def write_sheet(outcomes: Sequence[Outcome], path: Path) -> None:
    """The largest plates that were missed, then the most confident false alarms."""
    mistakes = [(outcome, *outcome.mistakes()) for outcome in outcomes]
    misses = sorted(((one, box) for one, missed, _ in mistakes for box in missed), key=lambda miss: -area(miss[1]))
    alarms = sorted(((one, plate) for one, _, wrong in mistakes for plate in wrong), key=lambda a: -a[1].confidence)
    most = COLUMNS * ROWS
    sheet = np.vstack(
        [
            _text(f"Missed plates: {len(misses)}, largest first. Green is labelled, red is found.", COLUMNS * TILE[0]),
            *_rows([_tile(one, box, f"{extent(box)[0]:.0f}px") for one, box in misses[:most]]),
            _text(f"False alarms: {len(alarms)}, most confident first.", COLUMNS * TILE[0]),
            *_rows([_tile(one, plate.box, f"{plate.confidence:.2f}") for one, plate in alarms[:most]]),
        ]
    )
    try:
        path.write_bytes(cv2.imencode(path.suffix.lower(), sheet)[1].tobytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _tile(outcome: Outcome, box: Edges, figure: str) -> Pixels:
    scale = max(2.5 * extent(box)[0] / TILE[0], 2.5 * extent(box)[1] / TILE[1], 0.25)
    window = rounded(around(*centre(box), TILE[0] * scale, TILE[1] * scale))
    boxes = [*outcome.truth, *(plate.box for plate in outcome.shown)]
    tile = Viewpoint().cut(read_picture(outcome.photo.path), window, TILE)
    placed = [within(each, window, TILE) for each in boxes]
    for index, (x1, y1, x2, y2) in enumerate(map(rounded, placed)):
        cv2.rectangle(tile, (x1, y1), (x2, y2), LABELLED if index < len(outcome.truth) else FOUND, 2)
    name = "/".join(outcome.photo.path.parts[-2:]).encode("ascii", "replace").decode()
    return np.vstack([tile, _text(f"{figure} {name[-CAPTION_LETTERS:]}", TILE[0])])


def _rows(tiles: list[Pixels]) -> list[Pixels]:
    tiles += [np.zeros_like(tiles[0]) for _ in range(-len(tiles) % COLUMNS)]
    return [np.hstack(tiles[start : start + COLUMNS]) for start in range(0, len(tiles), COLUMNS)]


def _text(text: str, width: int) -> Pixels:
    strip = np.zeros((LINE_HEIGHT, width, 3), np.uint8)
    return cv2.putText(strip, text, (3, LINE_HEIGHT - 6), cv2.FONT_HERSHEY_SIMPLEX, 0.4, WHITE, 1, cv2.LINE_AA)
