"""A picture's labels as any format states them, and their check against the picture itself."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image

from engines.boxes import Edges, Size, extent
from engines.errors import InputError
from engines.training.photo import Photo

# For each EXIF orientation: swap the axes, then mirror x, then mirror y.
TURNS = {2: (0, 1, 0), 3: (0, 1, 1), 4: (0, 0, 1), 5: (1, 0, 0), 6: (1, 1, 0), 7: (1, 1, 1), 8: (1, 0, 1)}
SMALLEST_AREA = 1.0


@dataclass(frozen=True, slots=True)
class Mark:
    name: str  # of its class
    box: tuple[float, ...]  # x1, y1, x2, y2
    where: object  # prints as its file and line


@dataclass(slots=True)
class Entry:
    picture: Path
    where: object
    marks: list[Mark] = field(default_factory=list)
    split: str | None = None
    stated_size: Size | None = None  # of the picture, as the labelling program saw it
    fractions: bool = False  # boxes are shares of the picture's sides
    group: str | None = None  # pictures that must share a split
    light: str | None = None
    subset: str | None = None

    def photo(self, plate_classes: Collection[str]) -> Photo:
        stored, orientation = _header(self.picture)
        swapped = TURNS.get(orientation, (0,))[0]
        size = (stored[1], stored[0]) if swapped else stored
        if self.stated_size not in (None, size, stored):
            stated = "{}x{}".format(*self.stated_size or ())
            raise InputError(f"{self.where}: labels a picture of {stated}, but {self.picture} is {size[0]}x{size[1]}")
        boxes = []
        for mark in self.marks:
            if mark.name in plate_classes:
                box: Edges = [mark.box[i] * size[i % 2] for i in range(4)] if self.fractions else mark.box
                if self.stated_size == stored != size:  # drawn in a program that ignores EXIF
                    box = _turned(box, orientation, size)
                boxes.append(_inside(box, size, mark.where))
        return Photo(self.picture, tuple(dict.fromkeys(boxes)), self.light, self.subset)


def numbers(values: Iterable[Any], where: object) -> list[float]:
    parsed = []
    for value in values:
        try:
            number = float(value)
        except TypeError, ValueError, OverflowError:
            number = math.nan
        if not math.isfinite(number):
            raise InputError(f"{where}: {value!r:.40} is not a number")
        parsed.append(number)
    return parsed


def stated_size(width: Any, height: Any, where: object) -> Size | None:
    """Some programs write nothing, or zero."""
    sides = [round(side) for side in numbers((width or 0, height or 0), where)]
    return (sides[0], sides[1]) if all(sides) else None


def _header(path: Path) -> tuple[Size, int]:
    """The stored size and the EXIF orientation, without decoding the picture."""
    try:
        with Image.open(path) as image:
            exif = Image.Exif()
            exif.load(image.info.get("exif", b""))
            return image.size, exif.get(ExifTags.Base.Orientation, 1)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or 'not a picture, or a damaged one'}") from None


def _turned(box: Edges, orientation: int, upright: Size) -> Edges:
    swap, mirror_x, mirror_y = TURNS[orientation]
    x1, y1, x2, y2 = (box[1], box[0], box[3], box[2]) if swap else box
    if mirror_x:
        x1, x2 = upright[0] - x2, upright[0] - x1
    if mirror_y:
        y1, y2 = upright[1] - y2, upright[1] - y1
    return x1, y1, x2, y2


def _inside(box: Edges, size: Size, where: object) -> Edges:
    width, height = extent(box)
    if width <= 0 or height <= 0 or width * height < SMALLEST_AREA:
        raise InputError(f"{where}: the box is empty: {width:g} by {height:g} pixels")
    inside = tuple(min(max(box[i], 0.0), float(size[i % 2])) for i in range(4))
    if min(extent(inside)) <= 0:
        raise InputError(f"{where}: the box lies outside the {size[0]}x{size[1]} picture")
    return inside
