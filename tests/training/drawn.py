"""Small drawn pictures, and their labels in each format."""

import json
from random import Random

import cv2
import numpy as np

from engines.training.photo import Photo
from engines.training.synthetic import draw_plate, paste

WIDTH, HEIGHT = 128, 64


def draw(path, seed, plates=1):
    random = Random(seed)
    corners = np.array([[[random.randint(20, 130) for _ in range(3)] for _ in range(3)] for _ in range(2)], np.uint8)
    pixels, boxes = cv2.resize(corners, (WIDTH, HEIGHT)), []
    for row in range(plates):
        x, y = random.randint(4, 60), random.randint(3, 8) + 32 * ((row + seed) % 2)
        boxes.append((x, y, x + 60, y + 22))
        paste(pixels, draw_plate(random, two_rows=False), boxes[-1])
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), pixels)
    return Photo(path, tuple(boxes))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def coco(photos, name_of=lambda path: path.name, size=(WIDTH, HEIGHT), **others):
    images = [
        {"id": number, "file_name": name_of(photo.path), "width": size[0], "height": size[1]}
        for number, photo in enumerate(photos)
    ]
    annotations = [
        {"image_id": number, "category_id": 1, "bbox": [x1, y1, x2 - x1, y2 - y1]}
        for number, photo in enumerate(photos)
        for x1, y1, x2, y2 in photo.boxes
    ]
    document = {"images": images, "annotations": annotations, "categories": [{"id": 1, "name": "plate"}]}
    return json.dumps(document | others, indent=1)


def yolo(photo, number=0):
    return "".join(
        f"{number} {(x1 + x2) / 2 / WIDTH} {(y1 + y2) / 2 / HEIGHT} {(x2 - x1) / WIDTH} {(y2 - y1) / HEIGHT}\n"
        for x1, y1, x2, y2 in photo.boxes
    )


def voc(photo, name="licence"):
    objects = "".join(
        f"<object><name>{name}</name><bndbox>\n<xmin>{x1}</xmin><ymin>{y1}</ymin><xmax>{x2}</xmax><ymax>{y2}</ymax>\n"
        "</bndbox></object>\n"
        for x1, y1, x2, y2 in photo.boxes
    )
    size = f"<size><width>{WIDTH}</width><height>{HEIGHT}</height></size>"
    return f"<annotation>\n<filename>{photo.path.name}</filename>{size}\n{objects}</annotation>\n"


def yolo_folder(folder, **counts):
    """Pictures in a folder for each split; every fourth has no plate."""
    for offset, (split, count) in enumerate(counts.items()):
        for number in range(count):
            photo = draw(folder / split / f"{number}.png", 100 * offset + number, plates=int(number % 4 != 3))
            write(photo.path.with_suffix(".txt"), yolo(photo))
    return folder
