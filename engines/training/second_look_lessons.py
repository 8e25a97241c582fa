"""What the second look trains on: plates, the AUMF network's own false alarms, and drawn decoys."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from engines.aumf.exposure import brightened
from engines.aumf.network import Aumf
from engines.aumf.windows import WINDOW_SIZE, moves_between, window_around
from engines.boxes import Edges, around, centre, extent, overlap
from engines.picture import PADDING_GREY, Pixels
from engines.training import augment
from engines.training.fitting import TAUGHT_SHARE
from engines.training.mistakes import Mistakes, Place
from engines.training.photo import Photo, PhotoCache
from engines.training.supply import Batch
from engines.training.synthetic import Drawings, paste
from engines.training.viewpoint import Viewpoint, within

PLATES, FALSE_ALARMS, DECOYS = 32, 26, 6  # windows in a batch
CUT_OFF_SHARE = 0.08  # of windows, through which the edge of the frame is made to run
TEMPERATURE = 2  # softens the teacher's verdicts, so that its doubts are learnt too (Hinton et al., 2015)


class SecondLookLessons:
    def __init__(self, photos: Sequence[Photo], cache: PhotoCache, random: Random, finder: Aumf) -> None:
        self._photos, self._cache, self._random = photos, cache, random
        self._mistakes = Mistakes(photos, cache, random, finder)
        self._drawings = Drawings(random)

    def batch(self, multiple: int = 1) -> Batch:
        """Windows, plates first; the plates' moves; and which windows may hold a plate that nobody boxed."""
        self._mistakes.search(2 * multiple)
        alarms = self._mistakes.false_alarms(multiple * FALSE_ALARMS)
        plates, moves = zip(*map(self._plate, self._mistakes.plates(multiple * PLATES)), strict=True)
        windows = [*plates, *(self._spoilt(self._window(alarm, 0.06)[0]) for alarm in alarms)]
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

    def _plate(self, plate: Place) -> tuple[Pixels, Edges]:
        """A window on a candidate near the plate, and the moves from that candidate to the plate."""
        random = self._random
        window, candidate, box = self._window(plate, random.choice([0.04, 0.08, 0.14, 0.24]))
        if random.random() < 0.06:
            augment.repaint(window, box, self._drawings, random)
        return self._spoilt(window, [box]), moves_between(candidate, box)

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
        window, candidate, _ = self._window(Place(photo, box), 0)
        decoy, (x, y), (width, height) = self._drawings.decoy(), centre(candidate), extent(candidate)
        length = width * max(decoy.shape[1] / decoy.shape[0] / (extent(box)[0] / extent(box)[1]), 1)
        x += random.uniform(-0.5, 0.5) * (length - width)
        paste(window, decoy, around(x, y, length, height), random.uniform(0.7, 1.05))
        return self._spoilt(window)

    def _window(self, place: Place, spread: float) -> tuple[Pixels, Edges, Edges]:
        """The window on a candidate about `spread` away from a place; in its pixels, the candidate and the place."""
        random, view = self._random, Viewpoint.at_random(self._random)
        box = list(view.box(place.box))
        edge, frame_edge = random.randrange(4), None
        if random.random() < CUT_OFF_SHARE:
            outwards, pick = (-1, max) if edge < 2 else (1, min)
            frame_edge = box[edge] + outwards * extent(box)[edge % 2] * random.uniform(-0.4, 0.4)
            box[edge] = pick(box[edge], frame_edge)
        candidate = _jittered(box, random, spread)
        window = window_around(candidate)
        pixels = view.cut(self._cache.pixels(place.photo), window, WINDOW_SIZE)
        if frame_edge is not None:
            line = max(0, round(within([frame_edge] * 4, window, WINDOW_SIZE)[edge]))
            lines = pixels if edge % 2 else pixels.swapaxes(0, 1)
            lines[slice(line) if edge < 2 else slice(line, None)] = PADDING_GREY
        return pixels, within(candidate, window, WINDOW_SIZE), within(box, window, WINDOW_SIZE)

    def _spoilt(self, window: Pixels, plates: Sequence[Edges] = ()) -> Pixels:
        return brightened(augment.degraded(augment.relit(window, plates, self._random), self._random, detail=2.6))


def _jittered(box: Edges, random: Random, spread: float) -> Edges:
    (x, y), (width, height) = centre(box), extent(box)
    return around(
        x + width * random.gauss(0, 0.6 * spread),
        y + height * random.gauss(0, spread),
        max(3, width * random.lognormvariate(0, 1.2 * spread)),
        max(2, height * random.lognormvariate(0, 1.4 * spread)),
    )
