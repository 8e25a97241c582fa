"""Reads labelled pictures."""

import json
from collections import defaultdict
from pathlib import Path

from engines.training.photo import Photo


def read_labels(data: Path, split: str) -> list[Photo]:
    coco, boxes = json.loads((data / f"{split}.json").read_bytes()), defaultdict(list)
    for label in coco["annotations"]:
        x, y, width, height = label["bbox"]
        boxes[label["image_id"]].append((x, y, x + width, y + height))
    return [Photo(data / i["file_name"], tuple(boxes[i["id"]]), i.get("light")) for i in coco["images"]]
