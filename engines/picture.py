"""What an engine looks at: something that gives any region of itself, at any size, as BGR."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from engines.boxes import Box, Size, clipped
from engines.errors import InputError

type Pixels = NDArray[Any]  # uint8; OpenCV's own annotations allow nothing narrower
type Floats = NDArray[Any]

PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff", ".avif"}
PADDING_GREY = 114


class Picture(Protocol):
    @property
    def size(self) -> Size: ...

    def region(self, box: Box, size: Size) -> Pixels:
        """The part inside `box`, which lies within the picture, resized to `size`. Not to be written to."""
        ...


class ArrayPicture:
    """A uint8 array in BGR, BGRA or grey."""

    def __init__(self, pixels: Pixels) -> None:
        if not isinstance(pixels, np.ndarray):
            raise InputError(f"a picture must be a NumPy array, not {type(pixels).__name__}")
        shaped = pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (1, 3, 4))
        if pixels.dtype != np.uint8 or not shaped or not pixels.size:
            raise InputError(f"a picture must be uint8 BGR, BGRA or grey, not {pixels.dtype} of shape {pixels.shape}")
        self.pixels = pixels
        self.size = (pixels.shape[1], pixels.shape[0])

    def region(self, box: Box, size: Size) -> Pixels:
        part = resize(self.pixels[box[1] : box[3], box[0] : box[2]], size)
        if part.ndim == 2:
            return cv2.cvtColor(part, cv2.COLOR_GRAY2BGR)
        return cv2.cvtColor(part, cv2.COLOR_BGRA2BGR) if part.shape[2] == 4 else part


def needs_halving(sides: Sequence[float], size: Size) -> bool:
    """Whether a reduction is so large that bilinear sampling alone would skip most pixels."""
    return sides[0] > 3.5 * size[0] and sides[1] > 3.5 * size[1]


def resize(pixels: Pixels, size: Size) -> Pixels:
    """Bilinear, with one halving step for large reductions: nearly as smooth as area averaging, and far faster."""
    if needs_halving(pixels.shape[1::-1], size):
        pixels = cv2.resize(pixels, (2 * size[0], 2 * size[1]))
    return cv2.resize(pixels, size)


def whole(picture: Picture) -> Box:
    return (0, 0, *picture.size)


def padded_region(picture: Picture, box: Box, size: Size) -> Pixels:
    """Like `Picture.region`, for a box that may reach past the picture's edges."""
    inside = clipped(box, picture.size)
    if inside == box:
        return picture.region(box, size)
    scale = (size[0] / (box[2] - box[0]), size[1] / (box[3] - box[1]))
    x1, y1, x2, y2 = clipped([(inside[i] - box[i % 2]) * scale[i % 2] for i in range(4)], size)
    canvas = np.full((size[1], size[0], 3), PADDING_GREY, np.uint8)
    canvas[y1:y2, x1:x2] = picture.region(inside, (x2 - x1, y2 - y1))
    return canvas


def read_picture(path: Path) -> Pixels:
    """A picture file as upright BGR: EXIF rotation is applied."""
    try:
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except cv2.error:
        pixels = None
    if pixels is None:
        raise InputError(f"{path}: not a picture, or a damaged one")
    return pixels


def pictures_in(folder: Path) -> list[Path]:
    """Every picture file in and below a folder, in name order, without hidden ones."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in PICTURE_SUFFIXES)
    return sorted(path for path in found if not path.name.startswith("."))


def encode_jpeg(pixels: Pixels, quality: int = 90) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
