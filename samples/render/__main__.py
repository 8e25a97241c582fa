"""Draws the sample pictures, the clip and their truth.json."""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from samples.render import story
from samples.render.clip import write_clip
from samples.render.pixels import Array


def save_pictures(folder: Path) -> dict[str, Any]:
    truth = {}
    for name, (picture, boxes) in story.pictures().items():
        Image.fromarray(picture[..., ::-1]).save(folder / name, quality=86, optimize=True)
        truth[name] = boxes
    return truth


def save_clip(path: Path) -> dict[str, Any]:
    in_view: dict[str, list[float]] = defaultdict(list)

    def frames() -> Iterator[Array]:
        for number, (picture, boxes) in enumerate(story.clip()):
            for drive, box in zip(story.DRIVES, boxes, strict=True):
                if box:
                    in_view[drive.car.plate_text].append(number / story.FPS)
            yield picture

    write_clip(path, frames(), story.FPS, options={"preset": "medium", "crf": "26", "sc_threshold": "0"})
    visits = [{"plate": text, "first": seconds[0], "last": seconds[-1]} for text, seconds in in_view.items()]
    return {"fps": story.FPS, "seconds": story.SECONDS, "visits": visits}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m samples.render", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent.parent, help="default: samples/")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    truth = {"pictures": save_pictures(folder), "clips": {"gate.mp4": save_clip(folder / "gate.mp4")}}
    text = re.sub(r"\[[\d,\s]+\]", lambda box: json.dumps(json.loads(box[0])), json.dumps(truth, indent=2))
    (folder / "truth.json").write_text(text + "\n")


if __name__ == "__main__":
    main()
