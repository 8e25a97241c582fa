"""Where an AUMF network goes wrong in the training pictures, so that lessons can dwell there."""

import copy
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

import torch
from scipy.special import expit

from engines.aumf.candidates import candidates
from engines.aumf.exposure import brightened
from engines.aumf.network import Aumf
from engines.aumf.windows import DEFAULT_SIZE, input_size
from engines.boxes import Edges, extent, iou, overlap
from engines.picture import ArrayPicture, whole
from engines.training import augment
from engines.training.photo import Photo, PhotoCache

FLOOR = -3.2  # the logit from which a place counts
MOST_FALSE_ALARMS = 30_000
FEW_FALSE_ALARMS = 2000
CLEAR_WIDTH = 32  # a narrower plate is drawn less often, since it may be missed for being a blur
EASY_PLATE = 0.25  # how often a plate that is always found is drawn, against one that never is


@dataclass(frozen=True)
class Place:
    photo: Photo
    box: Edges


class Mistakes:
    """Without a `finder` there are no false alarms, and no plate is harder than another."""

    def __init__(self, photos: Sequence[Photo], cache: PhotoCache, random: Random, finder: Aumf | None) -> None:
        self._photos, self._cache, self._random = photos, cache, random
        self._finder = finder and copy.deepcopy(finder).cpu().eval()
        self._plates = {Place(photo, box): _plate_weight(box, 0.7) for photo in photos for box in photo.boxes}
        self._false_alarms: deque[tuple[Place, float]] = deque(maxlen=MOST_FALSE_ALARMS)

    def search(self, pictures: int) -> None:
        """Try the finder on some pictures; on more, while there are few false alarms to draw from."""
        if self._finder:
            for _ in range(pictures * (3 if len(self._false_alarms) < FEW_FALSE_ALARMS else 1)):
                self._try(self._finder, self._random.choice(self._photos))

    def plates(self, count: int) -> list[Place]:
        return self._drawn(self._plates.items(), count)

    def false_alarms(self, count: int) -> list[Place]:
        return self._drawn(self._false_alarms, count)

    def _drawn(self, weighted: Collection[tuple[Place, float]], count: int) -> list[Place]:
        if not weighted:
            return []
        places, weights = zip(*weighted, strict=True)
        return self._random.choices(places, weights, k=count)

    @torch.no_grad()
    def _try(self, finder: Aumf, photo: Photo) -> None:
        picture = ArrayPicture(self._cache.pixels(photo))
        size = input_size(whole(picture), round(DEFAULT_SIZE * augment.log_uniform(self._random, 0.55, 1.3)))
        pixels = brightened(augment.relit(picture.region(whole(picture), size), (), self._random))
        maps = finder(torch.from_numpy(pixels[None]))[0].float().numpy()
        found = candidates(maps, whole(picture), FLOOR)
        for plate in photo.boxes:
            belief = max((expit(one.logit) for one in found if iou(one.box, plate) > 0.3), default=0)
            self._plates[Place(photo, plate)] = _plate_weight(plate, belief)
        for one in found[:10]:
            if min(extent(one.box)) > 3 and all(overlap(one.box, plate) < 0.2 for plate in photo.boxes):
                # Beside labelled plates, a strong answer is often a plate that nobody boxed.
                belief = min(expit(one.logit), 0.4 if photo.boxes else 1)
                self._false_alarms.append((Place(photo, one.box), belief**2))


def _plate_weight(box: Edges, belief: float) -> float:
    return min(max(extent(box)) / CLEAR_WIDTH, 1) * (1 - belief * (1 - EASY_PLATE))
