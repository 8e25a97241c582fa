"""What fusion and the attention gates each add: equal short runs of the compact network, scored on `val`.

For each seed, all four variants train on the very same batches. There is no second look and no quantisation.
The batches of one seed are kept in memory: 3.6 MB a step.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import cv2
import torch
from torch import Tensor

from engines.aumf.candidates import candidates
from engines.aumf.engine import sigmoid
from engines.aumf.network import PRESETS, Architecture, Aumf
from engines.aumf.windows import input_size
from engines.boxes import Plate, clipped, distinct
from engines.picture import ArrayPicture, whole
from engines.training.aumf_lessons import AumfLessons
from engines.training.fitting import fit
from engines.training.labels import read_labels
from engines.training.metrics import BoxScore
from engines.training.photo import Photo, PhotoCache

COMPACT = PRESETS["compact"]
VARIANTS = {
    "neither": replace(COMPACT, fusions=0, gates=False),
    "fusion": replace(COMPACT, gates=False),
    "gates": replace(COMPACT, fusions=0),
    "fusion and gates": COMPACT,
}
RATE = 0.004
LOGIT_FLOOR = -3.0


def trained(architecture: Architecture, batches: Sequence[tuple[Tensor, Tensor]], seed: int) -> Aumf:
    torch.manual_seed(seed)
    coming = iter(batches)

    def loss_of(network: Aumf) -> Tensor:
        batch = next(coming)
        return AumfLessons.loss(network(batch[0]).float(), batch)

    with tempfile.TemporaryDirectory() as folder:
        return fit(
            Aumf(architecture),
            loss_of,
            seconds=0,
            steps=len(batches),
            rate=RATE,
            orthogonalised=True,
            checkpoint=Path(folder) / "checkpoint.pt",
            report=lambda done, loss: None,
        )


@torch.no_grad()
def average_precision(network: Aumf, photos: Sequence[Photo], cache: PhotoCache) -> float:
    score = BoxScore()
    for photo in photos:
        picture = ArrayPicture(cache.pixels(photo))
        maps = network(torch.from_numpy(picture.region(whole(picture), input_size(whole(picture)))[None]))[0].numpy()
        found = candidates(maps, whole(picture), LOGIT_FLOOR)
        plates = distinct(Plate(clipped(one.box, picture.size), float(sigmoid(one.logit))) for one in found)
        score.add(plates, photo.boxes)
    return score.figures(0)["ap"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    train, val = read_labels(arguments.data, "train"), read_labels(arguments.data, "val")
    scores: dict[str, list[float]] = {name: [] for name in VARIANTS}
    for seed in range(arguments.seeds):
        lessons = AumfLessons(train, PhotoCache(), Random(seed), COMPACT, torch.device("cpu"))
        batches = [lessons.batch() for _ in range(arguments.steps)]
        del lessons  # and its decoded pictures
        cache = PhotoCache()
        for name, architecture in VARIANTS.items():
            scores[name].append(average_precision(trained(architecture, batches, seed), val, cache))
            print(f"seed {seed}, {name}: AP {scores[name][-1]:.3f} at {time.process_time():.0f} CPU s", file=sys.stderr)
        del batches
    print("| variant | parameters | AP of each seed | mean |\n|---|--:|--:|--:|")
    for name, each in scores.items():
        parameters = sum(weight.numel() for weight in Aumf(VARIANTS[name]).parameters())
        print(f"| {name} | {parameters:,} | {', '.join(f'{ap:.3f}' for ap in each)} | {statistics.mean(each):.3f} |")


if __name__ == "__main__":
    main()
