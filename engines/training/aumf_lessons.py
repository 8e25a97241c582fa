"""What the AUMF network trains on: mosaics of labelled pictures, their target maps, and the loss."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from engines.aumf.exposure import brightened
from engines.aumf.network import Architecture, Aumf
from engines.aumf.windows import input_size
from engines.boxes import Edges, Size, area, around, centre, extent, intersection, rounded
from engines.picture import Floats, Pixels
from engines.training import augment
from engines.training.fitting import TAUGHT_SHARE
from engines.training.mistakes import Mistakes, Place
from engines.training.photo import Photo, PhotoCache
from engines.training.supply import Batch
from engines.training.synthetic import Drawings, paste
from engines.training.viewpoint import Viewpoint, within

# Crop size, crops in a batch, and how often. Small crops hold more plates for their cost; large ones teach close-ups.
BATCHES = (((256, 192), 24, 0.75), ((384, 320), 10, 0.25))
SMALLEST_PLATE = 10
PLATE_TILES, FALSE_ALARM_TILES = 0.6, 0.25  # the shares of tiles that are aimed at each; the rest fall anywhere


class AumfLessons:
    """They dwell on the mistakes of an `earlier` network, if there is one.

    `harshness` is the share of crops that may be relit, degraded or seen from elsewhere.
    """

    def __init__(
        self,
        photos: Sequence[Photo],
        cache: PhotoCache,
        random: Random,
        architecture: Architecture,
        device: torch.device,
        earlier: Aumf | None = None,
        harshness: float = 1,
    ) -> None:
        self._photos, self._cache, self._random = photos, cache, random
        self._architecture, self._device, self._harshness = architecture, device, harshness
        self._mistakes = Mistakes(photos, cache, random, earlier)
        self._plates: list[Place] = []
        self._false_alarms: list[Place] = []
        self._drawings = Drawings(random)

    def batch(self, multiple: int = 1) -> Batch:
        """Crops, and the maps that the network should give for them."""
        architecture = self._architecture
        size, count, _ = self._random.choices(BATCHES, [share for *_, share in BATCHES])[0]
        if architecture.compact:
            count *= multiple
        elif self._device.type == "cpu":
            count //= 5  # full-size maps cost a CPU seconds a batch
        self._mistakes.search(multiple)
        crops, labels = zip(*(self.mosaic(size) for _ in range(count)), strict=True)
        if architecture.compact:
            targets = [target_maps(boxes, size, architecture.stride) for boxes in labels]
        else:
            targets = [plate_mask(boxes, size) for boxes in labels]
        return torch.from_numpy(np.stack(crops)), torch.from_numpy(np.stack(targets))

    @staticmethod
    def loss(output: Tensor, batch: Batch, taught: Tensor | None = None) -> Tensor:
        targets = batch[1]
        if output.shape[1] == 1:
            return binary_cross_entropy_with_logits(output[:, 0], targets)
        loss = compact_loss(output, targets)
        if taught is None:
            return loss
        answers = torch.cat([taught[:, :1].sigmoid(), targets[:, 1:3], taught[:, 1:]], 1)
        return loss.lerp(compact_loss(output, answers), TAUGHT_SHARE)

    def mosaic(self, size: Size) -> tuple[Pixels, list[tuple[Edges, bool]]]:
        """A crop, and its plates, each with whether enough of it shows to be learnt from."""
        random, (width, height) = self._random, size
        columns, rows = random.choice([(1, 1), (1, 1), (2, 1), (1, 2), (2, 2), (2, 2)])
        xs = [0, round(width * random.uniform(0.35, 0.65)), width] if columns == 2 else [0, width]
        ys = [0, round(height * random.uniform(0.35, 0.65)), height] if rows == 2 else [0, height]
        canvas = np.empty((height, width, 3), np.uint8)
        labels: list[tuple[Edges, bool]] = []
        for left, right in pairwise(xs):
            for top, bottom in pairwise(ys):
                w, h = right - left, bottom - top
                canvas[top:bottom, left:right], boxes = self._tile((w, h))
                for box in boxes:
                    shown = (max(box[0], 0), max(box[1], 0), min(box[2], w), min(box[3], h))
                    if area(shown) > 0:
                        clear = area(shown) > 0.55 * area(box) and max(extent(shown)) >= 0.7 * SMALLEST_PLATE
                        labels.append(([shown[i] + (left, top)[i % 2] for i in range(4)], clear))
        if self._harsh():
            canvas = augment.degraded(canvas, random, detail=1.7)
        # A dim part of a bright frame stays dim.
        return brightened(canvas) if random.random() < 0.6 else canvas, labels

    def _tile(self, size: Size) -> tuple[Pixels, list[Edges]]:
        random = self._random
        photo, aim, is_plate = self._subject()
        pixels = self._cache.pixels(photo)
        view = Viewpoint.at_random(random) if self._harsh() else Viewpoint(random.choice([1, 1, 1, -1]))
        window = self._window(pixels, view, aim and view.box(aim), is_plate, size)
        tile = view.cut(pixels, window, size)
        boxes = [within(view.box(box), window, size) for box in photo.boxes]
        for box in boxes:
            if random.random() < 0.08 and area(box) < size[0] * size[1]:
                augment.repaint(tile, box, self._drawings, random)
        if random.random() < 0.25:
            self._add_decoy(tile, boxes)
        return augment.relit(tile, boxes, random) if self._harsh() else tile, boxes

    def _harsh(self) -> bool:
        return self._random.random() < self._harshness

    def _subject(self) -> tuple[Photo, Edges | None, bool]:
        """A picture, the place in it that a tile must show, and whether that is a plate."""
        # Each draw costs a pass over all the places, so they are drawn many at a time.
        self._plates = self._plates or self._mistakes.plates(128)
        self._false_alarms = self._false_alarms or self._mistakes.false_alarms(64)
        kind = self._random.random()
        places = self._plates if kind < PLATE_TILES else self._false_alarms
        if not places or kind > PLATE_TILES + FALSE_ALARM_TILES:
            return self._random.choice(self._photos), None, False
        place = places.pop()
        return place.photo, place.box, kind < PLATE_TILES

    def _window(self, pixels: Pixels, view: Viewpoint, aim: Edges | None, is_plate: bool, size: Size) -> Edges:
        random, picture = self._random, (0, 0, pixels.shape[1], pixels.shape[0])
        scale = input_size(picture)[0] / picture[2] * augment.log_uniform(random, 0.45, 1.5)
        if aim:
            if is_plate and random.random() < 0.7:
                widest = random.choice([24, 40, 100, size[0]])
                scale = min(augment.log_uniform(random, SMALLEST_PLATE, widest) / max(extent(aim)), 3)
            scale = min(scale, 0.95 * size[0] / extent(aim)[0], 0.95 * size[1] / extent(aim)[1])
        stretch = augment.log_uniform(random, *random.choice([(0.8, 1.25)] * 3 + [(0.7, 1.4)]))
        spans = (max(size[0] / scale, 2), max(size[1] / scale * stretch, 2))
        corner, seen = [], view.box(picture)
        for axis, span in enumerate(spans):
            low, high = sorted((seen[axis], seen[axis + 2] - span))
            start = random.uniform(low, high)
            if aim:
                slack = 0.2 * extent(aim)[axis]
                start = min(max(random.uniform(aim[axis + 2] - span - slack, aim[axis] + slack), low), high)
            corner.append(start)
        return corner[0], corner[1], corner[0] + spans[0], corner[1] + spans[1]

    def _add_decoy(self, tile: Pixels, plates: Sequence[Edges]) -> None:
        random, decoy = self._random, self._drawings.decoy()
        height = augment.log_uniform(random, 5, 30)
        x, y = random.uniform(0, tile.shape[1]), random.uniform(0, tile.shape[0])
        box = around(x, y, height * decoy.shape[1] / decoy.shape[0], height)
        if not any(intersection(box, plate) for plate in plates):
            paste(tile, decoy, box, random.uniform(0.7, 1.05))


def plate_mask(labels: Sequence[tuple[Edges, bool]], size: Size) -> Floats:
    mask = np.zeros((size[1], size[0]), np.float32)
    for box, _ in labels:
        x1, y1, x2, y2 = rounded(box)
        mask[y1:y2, x1:x2] = 1
    return mask


def target_maps(labels: Sequence[tuple[Edges, bool]], size: Size, stride: int) -> Floats:
    """Seven maps: the mask of plates' middles, its weight, the box's weight, and the four box values."""
    maps = np.zeros((7, size[1] // stride, size[0] // stride), np.float32)
    maps[1] = 1
    for box, clear in sorted(labels, key=lambda label: (label[1], -area(label[0]))):
        (x, y), (width, height) = (np.divide(pair, stride) for pair in (centre(box), extent(box)))
        dx, dy = x - np.arange(maps.shape[2]) - 0.5, y - np.arange(maps.shape[1])[:, None] - 0.5
        rim = (abs(dx) <= max(width * 0.45, 0.9)) & (abs(dy) <= max(height * 0.45, 0.9)) & (maps[0] == 0)
        maps[1, rim] = 0
        if clear:
            middle = (abs(dx) <= max(width * 0.22, 0.55)) & (abs(dy) <= max(height * 0.22, 0.55))
            maps[0, middle], maps[1, middle] = 1, 1.5 / math.sqrt(max(middle.sum(), 1))
            plate = rim | middle
            maps[2, plate] = (1 + 2 * middle[plate]) / (plate.sum() + 2 * middle.sum())
            for values, wanted in zip(maps[3:], (dx, dy, math.log(width), math.log(height)), strict=True):
                np.copyto(values, wanted, where=plate)
    return maps


def compact_loss(maps: Tensor, targets: Tensor) -> Tensor:
    mask, mask_weight, box_weight = targets[:, 0], targets[:, 1], targets[:, 2]
    # Focal weighting spends the training on the places where the network fires wrongly.
    focus = (maps[:, 0].sigmoid() - mask).abs() ** (2 - mask)
    mask_loss = binary_cross_entropy_with_logits(maps[:, 0], mask, reduction="none") * focus * mask_weight
    sides = targets[:, 5:7].exp().clamp(min=0.8)
    errors = (maps[:, 1:3] - targets[:, 3:5]).abs() / sides * 1.5 + (maps[:, 3:5] - targets[:, 5:7]).abs()
    return (0.5 * mask_loss.sum() + (errors.sum(1) * box_weight).sum()) / box_weight.sum().clamp(min=len(maps) / 2)
