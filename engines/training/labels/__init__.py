"""Reads labelled pictures as people have them: COCO, YOLO, Pascal VOC or AOLP."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path

from engines.errors import InputError
from engines.training.labels import aolp, coco, voc, yolo
from engines.training.labels.entry import Entry
from engines.training.labels.files import Tree, read_bytes
from engines.training.labels.splits import SPLITS, carve_val, share_out
from engines.training.photo import Photo

log = logging.getLogger(__name__)

PLATE_CLASS = re.compile(
    r"(?<!tem)(?<!name)(?<!name[-_ ])plate|licen[cs]e|^lp$|^plat(?![a-z])|"
    r"placa|plaka|plaque|matr[ií]cula|kennzeichen|kenteken|targa|车牌|車牌",
    re.IGNORECASE,
)
NOT_PLATE_CLASS = re.compile(r"char|digit|letter|text", re.IGNORECASE)  # such as plate_character
VEHICLE_CLASS = re.compile(r"(car|vehicle|truck|bus|van|motor ?(cycle|bike))s?", re.IGNORECASE)


class Labels:
    """A folder of labelled pictures, or one COCO or YOLO file, divided into train, val and test."""

    def __init__(self, data: Path, plate_class: str | None = None) -> None:
        self.data = data
        entries, val_may_be_carved = _read(data)
        if not entries:
            raise InputError(f"{data} lists no pictures")
        self._plate_classes = _plate_classes(data, entries, plate_class)
        self._entries = _each_picture_once(entries)
        named = {entry.split for entry in self._entries}
        self.has_own_splits = bool(named & {"val", "test"})
        for entry in self._entries:
            if entry.split is None or not self.has_own_splits:
                entry.split = share_out(entry)
            elif entry.split == "train" and "val" not in named and val_may_be_carved:
                entry.split = carve_val(entry)

    def count(self, split: str) -> int:
        return sum(split in (entry.split, "all") for entry in self._entries)

    def photos(self, split: str) -> list[Photo]:
        """The pictures of train, val, test or all, with their boxes checked."""
        if split not in (*SPLITS, "all"):
            raise InputError(f"unknown split {split!r}: use {', '.join(SPLITS)} or all")
        if not self.count(split):
            others = ", ".join(f"{self.count(other)} in {other}" for other in SPLITS if self.count(other))
            raise InputError(f"{self.data} has no {split} pictures, only {others}")
        return [entry.photo(self._plate_classes) for entry in self._entries if split in (entry.split, "all")]


def read_labels(data: Path, split: str) -> list[Photo]:
    return Labels(data).photos(split)


def _read(data: Path) -> tuple[list[Entry], bool]:
    """The entries, and whether a missing val may be taken from train. AOLP trains on all of its 85%."""
    if not data.exists():
        raise InputError(f"{data}: no such file or folder")
    data = data.resolve() if ".." in data.parts else data.absolute()
    if data.is_file():
        if data.suffix.lower() == ".json":
            return coco.read([data], Tree(coco.root_of(data))), True
        if data.suffix.lower() in yolo.YAML_SUFFIXES:
            return yolo.read_described(data), True
        raise InputError(f"{data}: give a folder, a COCO .json file or a YOLO data.yaml")
    tree = Tree(data)
    if folders := aolp.label_folders(tree):
        return aolp.read(folders), False
    if description := yolo.description_in(tree):
        return yolo.read_described(description), True
    if files := coco.files_in(tree):
        return coco.read(files, tree), True
    if files := voc.files_in(tree):
        return voc.read(files, tree), True
    if entries := yolo.read_folder(tree):
        return entries, True
    for path in tree.ending({".json"}):
        if not read_bytes(path).strip():
            raise InputError(f"{path} is empty")
    raise InputError(f"{data} holds no pictures with COCO, YOLO, Pascal VOC or AOLP labels")


def _plate_classes(data: Path, entries: Sequence[Entry], chosen: str | None) -> set[str]:
    classes = {mark.name for entry in entries for mark in entry.marks}
    if chosen is not None:
        plates = {name for name in classes if name.casefold() == chosen.casefold()}
    else:
        plates = {name for name in classes if PLATE_CLASS.search(name) and not NOT_PLATE_CLASS.search(name)}
        if (
            not plates
            and len({name.casefold() for name in classes}) <= 1
            and not any(map(VEHICLE_CLASS.fullmatch, classes))
        ):
            return classes
    if not plates:
        problem = "cannot tell which class is the plate" if chosen is None else f"no label has the class {chosen!r}"
        raise InputError(f"{data}: {problem}: give --class with one of {_listed(classes)}")
    if classes - plates:
        log.info("plates are %s; left out: %s", _listed(plates), _listed(classes - plates))
    return plates


def _listed(names: set[str]) -> str:
    return ", ".join(map(repr, sorted(names)[:20])) + (", ..." if len(names) > 20 else "")


def _each_picture_once(entries: Sequence[Entry]) -> list[Entry]:
    """A picture that is listed in several splits stays in the first, so that none is both learnt and scored."""
    order = [*SPLITS, None]
    kept: dict[Path, Entry] = {}
    for entry in sorted(entries, key=lambda entry: order.index(entry.split)):
        first = kept.setdefault(entry.picture, entry)
        if first is not entry and first.split == entry.split:
            known = {(mark.name, mark.box) for mark in first.marks}
            first.marks += [mark for mark in entry.marks if (mark.name, mark.box) not in known]
    return list(kept.values())
