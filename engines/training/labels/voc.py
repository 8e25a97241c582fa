"""Pascal VOC: an XML file for each picture."""

import logging
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from engines.errors import InputError
from engines.training.labels.entry import Entry, Mark, numbers, stated_size
from engines.training.labels.files import Tree, folded, lines_of, portable, read_bytes
from engines.training.labels.pairing import picture_for
from engines.training.labels.splits import split_named

log = logging.getLogger(__name__)

EDGES = ("xmin", "ymin", "xmax", "ymax")


def files_in(tree: Tree) -> list[Path]:
    return [path for path in tree.ending({".xml"}) if tree.pictures_called(path.stem) or _names_a_picture(path)]


def read(files: Sequence[Path], tree: Tree) -> list[Entry]:
    listed = _image_sets(tree)
    entries = [
        _entry(path, tree, listed.get(folded(path.stem)) or split_named(tree.names_on_the_way(path))) for path in files
    ]
    if left := sorted(set(tree.pictures) - {entry.picture for entry in entries}):
        log.warning(
            "left out %d pictures that have no XML file, such as %s (an empty one means no plates)", len(left), left[0]
        )
    return entries


def _names_a_picture(path: Path) -> bool:
    return b"<annotation" in read_bytes(path)


def _image_sets(tree: Tree) -> dict[str, str]:
    """Each picture's split, by the lists in ImageSets/Main."""
    lists = {
        path.stem.lower(): path for path in tree.ending({".txt"}) if "imagesets" in map(str.lower, path.parts[-3:])
    }
    order = (("trainval", "train"), ("test", "test"), ("val", "val"), ("train", "train"))  # the later list wins
    return {folded(line): split for name, split in order if name in lists for _, line in lines_of(lists[name])}


def _parse(path: Path) -> tuple[Element, dict[Element, str]]:
    """The document, and each element's file and line."""
    builder, parser, places = TreeBuilder(), expat.ParserCreate(), {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        places[builder.start(tag.rpartition(":")[2].lower(), attributes)] = f"{path}, line {parser.CurrentLineNumber}"

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, builder.end, builder.data
    data = read_bytes(path)
    try:
        parser.Parse(data if data.strip() else b"<annotation/>", True)
    except expat.ExpatError as error:
        raise InputError(f"{path}, line {error.lineno}: not XML: {expat.ErrorString(error.code)}") from None
    except (ValueError, LookupError) as error:
        raise InputError(f"{path}, line 1: {error}: save it as UTF-8") from None
    return builder.close(), places


def _entry(path: Path, tree: Tree, split: str | None) -> Entry:
    root, places = _parse(path)
    if root.tag != "annotation":
        raise InputError(f"{places[root]}: not Pascal VOC, which starts with <annotation>")
    # Files are renamed in pairs more often than <filename> is corrected.
    stated = portable(root.findtext("filename") or "")
    namesake = stated if folded(stated.stem) == folded(path.stem) else PurePosixPath(path.name)
    picture = picture_for(tree, path, namesake, split, path) or picture_for(tree, path, stated, split, path)
    if picture is None:
        raise InputError(f"{path}: its picture is not in {tree.root}")
    size = root.find("size")
    entry = Entry(picture, places[root if size is None else size], split=split)
    entry.stated_size = stated_size(root.findtext("size/width"), root.findtext("size/height"), entry.where)
    for thing in root.iter("object"):
        box = []
        for edge in EDGES:
            element = thing.find(f"bndbox/{edge}")
            if element is None:
                raise InputError(f"{places[thing]}: the object has no <bndbox> with <{edge}>")
            box += numbers([element.text or ""], places[element])
        entry.marks.append(Mark((thing.findtext("name") or "").strip(), tuple(box), places[thing]))
    return entry
