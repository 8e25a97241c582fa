"""COCO detection files: one for all pictures, or one a split."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engines.errors import InputError
from engines.training.labels.entry import Entry, Mark, numbers, stated_size
from engines.training.labels.files import Tree, portable, read_bytes
from engines.training.labels.pairing import picture_for
from engines.training.labels.splits import split_named


@dataclass(frozen=True, slots=True)
class Place:
    """An item of one of a file's lists. Its line is worked out only if a message needs it."""

    path: Path
    section: str
    index: int

    def __str__(self) -> str:
        text, gap = _text(self.path), re.compile(r"[\s,]*")
        opening = re.search(rf'"{self.section}"\s*:\s*\[', text)
        start = end = opening.end() if opening else 0
        for _ in range(self.index + 1):
            start = gap.match(text, end).end()  # type: ignore[union-attr]
            try:
                end = json.JSONDecoder().raw_decode(text, start)[1]
            except ValueError:
                break
        line = text.count("\n", 0, start) + 1
        return f"{self.path}, line {line} ({self.section}[{self.index}])"


def root_of(file: Path) -> Path:
    return file.parent.parent if file.parent.name.lower() in ("annotations", "labels") else file.parent


def files_in(tree: Tree) -> list[Path]:
    files = [path for path in tree.ending({".json"}) if re.search(r'"(images|annotations)"\s*:\s*\[', _text(path))]
    # COCO's own layout keeps captions and keypoints of the same pictures beside the boxes.
    return [path for path in files if not path.name.startswith(("captions_", "person_keypoints_"))]


def read(files: Sequence[Path], tree: Tree) -> list[Entry]:
    return [entry for path in files for entry in _entries(path, tree)]


def _text(path: Path) -> str:
    data = read_bytes(path)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None


def _entries(path: Path, tree: Tree) -> list[Entry]:
    try:
        document = json.loads(_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        document = None
    if not isinstance(document, dict) or not {"images", "annotations"} <= document.keys():
        raise InputError(f'{path} is not a COCO file: it needs the lists "images" and "annotations"')

    def items(section: str, *keys: str) -> Iterator[tuple[Place, dict[str, Any]]]:
        if not isinstance(document.get(section, []), list):
            raise InputError(f'{path}: "{section}" is not a list')
        for index, item in enumerate(document.get(section, [])):
            place = Place(path, section, index)
            for key in keys:
                if not isinstance(item, dict) or item.get(key) is None:
                    raise InputError(f'{place}: "{key}" is missing')
            yield place, item

    split = split_named([*tree.names_on_the_way(path), *re.split(r"[-_. ]", path.stem)])
    names = {_id(one["id"]): _id(one.get("name") or one["id"]) for _, one in items("categories", "id")}
    entries: dict[str, Entry] = {}
    for place, image in items("images", "id", "file_name"):
        if _id(image["id"]) in entries:
            raise InputError(f"{place}: another picture has the id {image['id']!r}")
        entries[_id(image["id"])] = Entry(
            _picture(tree, path, str(image["file_name"]), split, place),
            place,
            split=split,
            stated_size=stated_size(image.get("width"), image.get("height"), place),
            group=_optional(image, "group"),
            light=_optional(image, "light"),
            subset=_optional(image, "source"),
        )
    for place, label in items("annotations", "image_id", "bbox"):
        entry, category = entries.get(_id(label["image_id"])), _id(label.get("category_id"))
        if entry is None:
            raise InputError(f"{place}: no picture has the id {label['image_id']!r}")
        if len(names) > 1 and category not in names:
            raise InputError(f"{place}: no category has the id {category}")
        if not isinstance(label["bbox"], list) or len(label["bbox"]) != 4:
            raise InputError(f'{place}: "bbox" must be [x, y, width, height]')
        x, y, width, height = numbers(label["bbox"], place)
        if label.get("iscrowd") != 1:
            entry.marks.append(Mark(names.get(category, category), (x, y, x + width, y + height), place))
    return list(entries.values())


def _id(value: Any) -> str:
    """7, 7.0 and "7" are one id."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _optional(image: dict[str, Any], key: str) -> str | None:
    return None if image.get(key) is None else str(image[key])


def _picture(tree: Tree, path: Path, name: str, split: str | None, place: Place) -> Path:
    beside = path.parent / portable(name)
    picture = beside if os.path.isfile(beside) else picture_for(tree, path, portable(name), split, place)
    if picture is None:
        raise InputError(f"{place}: the picture {name!r} is not in {tree.root}")
    return picture
