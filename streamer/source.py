"""Where a camera's video comes from: a stream's URL, a device or a file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from engines.errors import InputError
from engines.picture import PICTURE_SUFFIXES
from streamer.secret_url import LONGEST_URL, SecretUrl

STREAM_SCHEMES = ("rtsp", "rtsps", "http", "https")
# Anything that may be a mistyped URL, and so may hold a password.
_LIKE_A_URL = re.compile(r"^(rtsp|http)s?\W|:/|:\\\\|^//|:.*@|@.*[/:]|=|^\d+(\.\d+){3}([:/]|$)", re.I | re.S)


@dataclass(frozen=True)
class Source:
    kind: Literal["stream", "device", "file"]
    place: SecretUrl | Path

    @classmethod
    def parse(cls, text: str, folder: Path = Path()) -> Self:
        text = text.strip()
        if not text:
            raise ValueError("the source is empty")
        if re.fullmatch(r"[0-9]{1,3}", text):
            return cls("device", Path(f"/dev/video{int(text)}"))
        if text.startswith(("/dev/video", "/dev/v4l/")):
            return cls("device", Path(text))
        path = folder / Path(text).expanduser() if text.startswith("~/") else folder / text
        if looks_like_url(text) and ("://" in text or not _exists(path)):
            if not re.match(r"\w+://", text):
                raise ValueError("the source is neither a file nor a URL that starts with rtsp:// or http://")
            return cls("stream", SecretUrl(text).checked(*STREAM_SCHEMES))
        return cls("file", path)

    @property
    def short_name(self) -> str:
        return self.place.host if isinstance(self.place, SecretUrl) else self.place.stem

    def check(self) -> None:
        """Refuse at once a file that cannot be a video."""
        if self.kind != "file" or not isinstance(path := self.place, Path):
            return
        if not _exists(path):
            raise InputError(f"{path}: no such file")
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name a video, or use `detect` for pictures")
        if path.suffix.lower() in PICTURE_SUFFIXES:
            raise InputError(f"{path}: this is a picture; use `plate-streamer detect`")
        if path.is_file() and not path.stat().st_size:
            raise InputError(f"{path}: the file is empty")

    def __str__(self) -> str:
        return str(self.place)


def looks_like_url(text: str) -> bool:
    return bool(_LIKE_A_URL.search(text[:LONGEST_URL]))


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # too long for a name, or in a folder that we may not read
        return False
