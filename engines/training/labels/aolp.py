"""AOLP (Hsu et al., 2013), split 85/15 within each subset as Yao et al. split it."""

import hashlib
import math
import re
from collections.abc import Sequence
from pathlib import Path

from engines.errors import InputError
from engines.training.labels.entry import Entry, Mark, numbers
from engines.training.labels.files import Tree, folded, lines_of

LABEL_FOLDER = "groundtruth_localization"
TEST_PERCENT = 15


def label_folders(tree: Tree) -> list[Path]:
    return sorted({path.parent for path in tree.files if path.parent.name.lower() == LABEL_FOLDER})


def read(folders: Sequence[Path]) -> list[Entry]:
    return [entry for folder in folders for entry in _subset(folder)]


def _subset(labels: Path) -> list[Entry]:
    name = re.sub(r"(?i)^subset_?", "", labels.parent.name).upper()
    pictures = [path for path in Tree(labels.parent).pictures if path.parent.name.lower() in ("image", "images")]
    entries = {folded(path.stem): Entry(path, path, split="train", subset=name) for path in pictures}
    unlabelled = set(entries)
    for path in Tree(labels).ending({".txt"}):
        stem = folded(path.stem) if folded(path.stem) in entries else folded(path.stem).rpartition("_")[0]
        if stem not in entries:
            raise InputError(f"{path}: its picture is not in {labels.parent / 'Image'}")
        entries[stem].marks += _marks(path)
        unlabelled.discard(stem)
    if unlabelled:
        raise InputError(f"{entries[min(unlabelled)].picture} has no label file in {labels}")
    shuffled = sorted(entries, key=lambda stem: hashlib.sha256(f"{name}/{stem}".encode()).digest())
    for stem in shuffled[: math.ceil(len(shuffled) * TEST_PERCENT / 100)]:
        entries[stem].split = "test"
    return list(entries.values())


def _marks(path: Path) -> list[Mark]:
    lines = list(lines_of(path))
    values = [value for where, line in lines for value in numbers(line.split(), where)]
    if not values:
        return []
    if len(values) != 4:
        raise InputError(f"{lines[-1][0]}: {len(values)} numbers, where x1, y1, x2 and y2 should be")
    (x1, x2), (y1, y2) = sorted(values[0::2]), sorted(values[1::2])  # either pair of opposite corners
    return [Mark("plate", (x1, y1, x2, y2), lines[0][0])]
