"""Finds a data set's files, wherever and however their names were written."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path, PurePosixPath

from engines.aumf.model import WEIGHTS
from engines.errors import InputError
from engines.picture import PICTURE_SUFFIXES


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def lines_of(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is neither blank nor a comment, after its file and number."""
    try:
        text = read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield f"{path}, line {number}", line.strip()


def folded(name: str) -> str:
    """Names that Windows or macOS hold equal fold to the same text."""
    return unicodedata.normalize("NFC", name).casefold()


def portable(written: str) -> PurePosixPath:
    return PurePosixPath(written.strip().replace("\\", "/"))


class Tree:
    """The files below a folder, without hidden ones and trained models. Links are followed."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def files(self) -> list[Path]:
        found, seen = [], set()
        for folder, folders, names in os.walk(self.root, followlinks=True):
            if os.path.realpath(folder) in seen or (WEIGHTS in names and folder != str(self.root)):
                folders.clear()
                continue
            seen.add(os.path.realpath(folder))
            folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
            found += [Path(folder, name) for name in sorted(names) if not name.startswith(".")]
        return found

    def ending(self, suffixes: Collection[str]) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    @cached_property
    def pictures(self) -> list[Path]:
        return self.ending(PICTURE_SUFFIXES)

    def pictures_called(self, stem: str) -> list[Path]:
        return self._by_stem.get(folded(stem), [])

    def names_on_the_way(self, path: Path) -> list[str]:
        """The folders from the root, itself included, down to a file."""
        return [self.root.name, *path.parent.parts[len(self.root.parts) :]]

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        by_stem = defaultdict(list)
        for path in self.pictures:
            by_stem[folded(path.stem)].append(path)
        return by_stem
