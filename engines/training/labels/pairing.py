"""Pairs a label with its picture when the path that it states, if any, is from another computer."""

from pathlib import Path, PurePosixPath

from engines.errors import InputError
from engines.training.labels.files import Tree, folded
from engines.training.labels.splits import split_named


def picture_for(tree: Tree, label: Path, stated: PurePosixPath, split: str | None, where: object) -> Path | None:
    """Of the pictures with the stated name, in no other split, the one whose path is most like the label's."""
    hints = {folded(part) for part in (*label.parent.parts, *stated.parts)}
    likeness = {}
    for path in tree.pictures_called(stated.stem):
        its_split = split_named(tree.names_on_the_way(path))
        if split is None or its_split in (None, split) or path.parent.name == stated.parent.name:
            parts = {folded(part) for part in path.parts}
            likeness[path] = (its_split == split, len(parts & hints), -len(parts - hints))
    best = [path for path, score in likeness.items() if score == max(likeness.values())]
    if len(best) > 1:
        raise InputError(f"{where}: the picture could be {best[0]} or {best[1]}")
    return best[0] if best else None
