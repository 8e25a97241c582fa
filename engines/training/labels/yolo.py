"""YOLO: a text file for each picture, with or without a data.yaml."""

import logging
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from engines.boxes import around
from engines.errors import InputError
from engines.training.labels.entry import Entry, Mark, numbers
from engines.training.labels.files import Tree, folded, lines_of, portable, read_bytes
from engines.training.labels.splits import split_named

log = logging.getLogger(__name__)

YAML_SUFFIXES = {".yaml", ".yml"}
NAME_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
LARGEST_FRACTION = 1.5  # a box may reach past the edge; anything beyond this is in pixels


@dataclass
class Reader:
    names: dict[str, str]
    has_keypoints: bool = False
    _listings: dict[Path, dict[str, Path]] = field(default_factory=dict)

    def entries(self, pictures: Sequence[tuple[Path, str | None]]) -> list[Entry]:
        """Nothing, if no picture has a label file."""
        files = [self._label_file(picture) for picture, _ in pictures]
        if not any(files):
            return []
        if bare := [picture for (picture, _), file in zip(pictures, files, strict=True) if not file]:
            log.warning("%d pictures have no label file and count as plate-free, such as %s", len(bare), bare[0])
        return [
            Entry(picture, file, [self._mark(*line) for line in lines_of(file)] if file else [], split, fractions=True)
            for (picture, split), file in zip(pictures, files, strict=True)
        ]

    def _label_file(self, picture: Path) -> Path | None:
        folders = [picture.parent, picture.parent / "labels"]
        if images := next((folder for folder in picture.parents if folder.name.lower() == "images"), None):
            labels = self._listing(images.parent).get("labels", images.parent / "labels")
            folders.insert(0, labels / picture.parent.relative_to(images))
        name = folded(picture.stem + ".txt")
        return next((self._listing(folder)[name] for folder in folders if name in self._listing(folder)), None)

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            self._listings[folder] = {folded(path.name): path for path in folder.glob("*")}
        return self._listings[folder]

    def _mark(self, where: str, line: str) -> Mark:
        number, *values = numbers(line.split(), where)
        if len(values) == 4 or (self.has_keypoints and len(values) > 4):
            values = values[:4]
            box = around(*values)
        elif len(values) >= 6 and len(values) % 2 == 0:  # an outline, or a rotated box's corners
            box = min(values[0::2]), min(values[1::2]), max(values[0::2]), max(values[1::2])
        else:
            raise InputError(f"{where}: {len(values) + 1} values, where class, x, y, width and height should be")
        if max(values) > LARGEST_FRACTION:
            raise InputError(f"{where}: {max(values):g} is not a share of the picture's side, from 0 to 1")
        key = f"{number:g}"
        if not key.isdigit() or (self.names and key not in self.names):
            raise InputError(f"{where}: there is no class {key}")
        return Mark(self.names.get(key, key), tuple(box), where)


def description_in(tree: Tree) -> Path | None:
    files = tree.ending(YAML_SUFFIXES)
    found = [path for path in files if path.stem.lower() in ("data", "dataset")]
    found = found or [path for path in files if b"names:" in read_bytes(path)]
    nearest = [path for path in found if len(path.parts) == min(len(other.parts) for other in found)]
    if len(nearest) > 1:
        raise InputError(f"{tree.root} holds both {nearest[0]} and {nearest[1]}: give one of them")
    return nearest[0] if nearest else None


def read_folder(tree: Tree) -> list[Entry]:
    lists = [path for path in tree.files if path.name.lower() in NAME_LISTS]
    names = {str(number): name for number, (_, name) in enumerate(lines_of(lists[0]))} if lists else {}
    return Reader(names).entries(_split_by_folder(tree))


def read_described(path: Path) -> list[Entry]:
    described = _load(path)
    names = described.get("names") or []
    if not isinstance(names, list | dict):
        names = [names]
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    reader = Reader({str(number): str(name).strip() for number, name in numbered}, "kpt_shape" in described)
    bases = [path.parent / portable(str(described.get("path") or ".")), path.parent]
    pictures: list[tuple[Path, str | None]] = []
    for key, value in described.items():
        if (split := split_named([key])) and value:
            for written in value if isinstance(value, list) else [value]:
                if source := _locate(str(written), bases):
                    pictures += [(picture, split) for picture in _pictures(source, bases)]
                else:
                    log.warning("%s: found no %s pictures at %s", path, split, written)
    entries = reader.entries(pictures or _split_by_folder(Tree(path.parent)))
    if not entries:
        raise InputError(f"{path}: found no pictures with label files")
    return entries


def _split_by_folder(tree: Tree) -> list[tuple[Path, str | None]]:
    return [(picture, split_named(tree.names_on_the_way(picture))) for picture in tree.pictures]


def _load(path: Path) -> dict[str, Any]:
    try:
        described = yaml.safe_load(read_bytes(path))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: not YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    if not isinstance(described, dict):
        raise InputError(f"{path}, line 1: expected keys such as train, val and names")
    return {str(key).lower(): value for key, value in described.items()}


def _locate(written: str, bases: Sequence[Path]) -> Path | None:
    """The path as written; else its longest ending that exists, as for Roboflow's ../ and another computer's paths."""
    parts = portable(written).parts
    for start in range(len(parts) or 1):
        for base in bases:
            if os.path.exists(path := os.path.normpath(base.joinpath(*parts[start:]))):
                return Path(path)
    return None


def _pictures(source: Path, bases: Sequence[Path]) -> Iterator[Path]:
    """Those in a folder, or those that a text file lists."""
    if source.is_dir():
        yield from Tree(source).pictures
        return
    for where, line in lines_of(source):
        picture = _locate(line, [source.parent, *bases])
        if picture is None:
            raise InputError(f"{where}: there is no picture {line!r}")
        yield picture
