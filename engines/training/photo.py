"""A labelled picture, and a memory of decoded ones."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from engines.boxes import Edges
from engines.picture import Pixels, read_picture

MEMORY_BYTES = 4 * 2**30


@dataclass(frozen=True)
class Photo:
    path: Path
    boxes: tuple[Edges, ...]  # in pixels of the upright picture
    light: str | None = None  # day, night or mono, where the labels say
    subset: str | None = None


class PhotoCache:
    """Keeps decoded pictures until its memory is used, and reads the rest from disk each time."""

    def __init__(self) -> None:
        self._pixels: dict[Path, Pixels] = {}
        self._room = MEMORY_BYTES

    def fill(self, photos: Iterable[Photo]) -> None:
        """Decode ahead, so that forked workers share one copy and keep none of their own."""
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda photo: self._room > 0 and self.pixels(photo).size, photos))
        self._room = 0

    def pixels(self, photo: Photo) -> Pixels:
        pixels = self._pixels.get(photo.path)
        if pixels is None:
            pixels = read_picture(photo.path)
            if self._room > 0:
                self._pixels[photo.path] = pixels
                self._room -= pixels.nbytes
        return pixels
