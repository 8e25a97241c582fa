"""Which split a picture is in, where the labels do not say."""

import hashlib
import re
from collections.abc import Iterable

from engines.training.labels.entry import Entry
from engines.training.labels.files import read_bytes

SPLITS = ("train", "val", "test")
HELD_OUT = 0.15  # the share of val, and of test
SPLIT_NAME = re.compile(r"(?:(train)(?:ing)?|(val)(?:id|idation)?|(test)(?:ing)?)[-_]?\d*", re.IGNORECASE)


def split_named(names: Iterable[str]) -> str | None:
    """The split of the last name that is like train2017, Valid or test."""
    matches = [match for name in names if (match := SPLIT_NAME.fullmatch(name))]
    return next(word for word in matches[-1].groups() if word).lower() if matches else None


def share_out(entry: Entry) -> str:
    lot = _lot(entry)
    return "val" if lot < HELD_OUT else "test" if lot < 2 * HELD_OUT else "train"


def carve_val(entry: Entry) -> str:
    return "val" if _lot(entry) < HELD_OUT else "train"


def _lot(entry: Entry) -> float:
    """A number from 0 to 1 that copies of a picture share, and that no other picture's coming or going changes."""
    original, augmented, _ = entry.picture.name.partition(".rf.")  # Roboflow's copies: car_jpg.rf.<hash>.jpg
    group = entry.group or (original if augmented else None)
    digest = hashlib.sha256(group.encode() if group else read_bytes(entry.picture)).digest()
    return int.from_bytes(digest[:6]) / 2**48
