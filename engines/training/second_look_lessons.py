"""What the second look trains on: plates, the AUMF network's own false alarms, and drawn decoys."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from scipy.special import expit
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from engines.aumf.candidates import candidates
from engines.aumf.exposure import brightened
from engines.aumf.network import Aumf
from engines.aumf.windows import DEFAULT_SIZE, WINDOW_SIZE, input_size, moves_between, window_around
from engines.boxes import Edges, around, centre, extent, overlap
from engines.picture import ArrayPicture, Pixels, whole
from engines.training import augment
from engines.training.fitting import TAUGHT_SHARE
from engines.training.photo import Photo, PhotoCache
from engines.training.supply import Batch
from engines.training.synthetic import Drawings, paste

PLATES, FALSE_ALARMS, DECOYS = 32, 26, 6  # windows in a batch
MINING_FLOOR = -3.2
MOST_FALSE_ALARMS = 30_000
TEMPERATURE = 2  # softens the teacher's verdicts, so that its doubts are learnt too (Hinton et al., 2015)


@dataclass(frozen=True)
class FalseAlarm:
    photo: Photo
    box: Edges
    difficulty: float


class SecondLookLessons:
    def __init__(self, photos: Sequence[Photo], cache: PhotoCache, random: Random, finder: Aumf) -> None:
        self._photos, self._cache, self._random = photos, cache, random
        self._finder = finder.eval()
        self._with_plates = [photo for photo in photos if photo.boxes]
        self._drawings = Drawings(random)
        self._false_alarms: list[FalseAlarm] = []

    def batch(self, multiple: int = 1) -> Batch:
        """Windows, plates first; the plates' moves; and which windows may hold a plate that nobody boxed."""
        random = self._random
        for _ in range(multiple * (2 if len(self._false_alarms) > 2000 else 6)):
            self._mine(random.choice(self._photos))
        difficulties = [alarm.difficulty for alarm in self._false_alarms]
        alarms = random.choices(self._false_alarms, difficulties, k=multiple * FALSE_ALARMS) if difficulties else []
        plates, moves = zip(*(self._plate() for _ in range(multiple * PLATES)), strict=True)
        windows = [*plates, *(self._window(alarm.photo, _jittered(alarm.box, random, 0.06))[0] for alarm in alarms)]
        windows += [self._decoy() for _ in range(multiple * (FALSE_ALARMS + DECOYS) - len(alarms))]
        doubtful = torch.zeros(len(windows))
        doubtful[len(plates) : len(plates) + len(alarms)] = torch.tensor([bool(alarm.photo.boxes) for alarm in alarms])
        return torch.from_numpy(np.stack(windows)), torch.tensor(moves, dtype=torch.float32), doubtful

    @staticmethod
    def loss(output: Tensor, batch: Batch, taught: Tensor | None = None) -> Tensor:
        _, moves, doubtful = batch
        logits, plates = output[:, 0], len(moves)

        def misplacement(wanted: Tensor) -> Tensor:
            return 6 * smooth_l1_loss(output[:plates, 1:], wanted, beta=0.02)

        truth = (torch.arange(len(output), device=output.device) < plates) * 0.99 + 0.003
        weights = 1 - 0.8 * doubtful * logits.detach().sigmoid()  # what looks very like a plate there often is one
        loss = binary_cross_entropy_with_logits(logits, truth, weights) + misplacement(moves)
        if taught is None:
            return loss
        verdict = binary_cross_entropy_with_logits(logits / TEMPERATURE, (taught[:, 0] / TEMPERATURE).sigmoid())
        return loss.lerp(TEMPERATURE**2 * verdict + misplacement(taught[:plates, 1:]), TAUGHT_SHARE)

    @torch.no_grad()
    def _mine(self, photo: Photo) -> None:
        picture = ArrayPicture(self._cache.pixels(photo))
        size = input_size(whole(picture), round(DEFAULT_SIZE * augment.log_uniform(self._random, 0.55, 1.3)))
        pixels = brightened(augment.relit(picture.region(whole(picture), size), (), self._random))
        maps = self._finder(torch.from_numpy(pixels[None]))[0].float().numpy()
        for found in candidates(maps, whole(picture), MINING_FLOOR)[:10]:
            if min(extent(found.box)) > 3 and all(overlap(found.box, plate) < 0.2 for plate in photo.boxes):
                belief = min(expit(found.logit), 0.4 if photo.boxes else 1)
                self._false_alarms.append(FalseAlarm(photo, found.box, belief**2))
        del self._false_alarms[:-MOST_FALSE_ALARMS]

    def _plate(self) -> tuple[Pixels, Edges]:
        random = self._random
        photo = random.choice(self._with_plates)
        plate = random.choices(photo.boxes, [min(extent(box)[0], 40) for box in photo.boxes])[0]
        return self._window(photo, _jittered(plate, random, random.choice([0.05, 0.1, 0.16, 0.24])), plate)

    def _decoy(self) -> Pixels:
        """A drawn sign or caption, anywhere but on a plate."""
        random = self._random
        photo = random.choice(self._photos)
        height, width = self._cache.pixels(photo).shape[:2]
        box_width = augment.log_uniform(random, 0.04, 0.25) * width
        x, y = random.uniform(0.05, 0.95) * width, random.uniform(0.02, 0.98) * height
        box = around(x, y, box_width, box_width / random.uniform(1.6, 5))
        if any(overlap(box, plate) for plate in photo.boxes):
            return np.full((*WINDOW_SIZE[::-1], 3), random.randrange(256), np.uint8)
        return self._window(photo, box, decoy=self._drawings.decoy())[0]

    def _window(
        self, photo: Photo, candidate: Edges, plate: Edges | None = None, decoy: Pixels | None = None
    ) -> tuple[Pixels, Edges]:
        """The window around a candidate, augmented, and the moves from the candidate to `plate`."""
        random = self._random
        window, boxes = augment.cut(
            self._cache.pixels(photo), [candidate, plate or candidate], window_around(candidate), WINDOW_SIZE
        )
        if decoy is not None:
            (x, y), (width, height) = centre(boxes[0]), extent(boxes[0])
            natural = height * decoy.shape[1] / decoy.shape[0] / (extent(candidate)[0] / extent(candidate)[1])
            length = max(natural * width / height, width)
            x += random.uniform(-0.5, 0.5) * (length - width)
            paste(window, decoy, around(x, y, length, height), random.uniform(0.7, 1.05))
        elif plate and random.random() < 0.06:
            augment.repaint(window, boxes[1], self._drawings, random)
        if random.random() < 0.35:
            window, boxes = augment.mirrored(window, boxes)
        if random.random() < 0.3:
            window, (boxes[1],) = augment.slanted(window, boxes[1:], random)
        window = augment.degraded(augment.relit(window, boxes[1:], random), random, detail=2.6)
        return brightened(window), moves_between(*boxes)


def _jittered(box: Edges, random: Random, spread: float) -> Edges:
    (x, y), (width, height) = centre(box), extent(box)
    return around(
        x + width * random.gauss(0, 0.6 * spread),
        y + height * random.gauss(0, spread),
        max(3, width * random.lognormvariate(0, 1.2 * spread)),
        max(2, height * random.lognormvariate(0, 1.4 * spread)),
    )
