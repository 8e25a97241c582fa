"""The saliency paper's Tables 1 and 2 for both presets, and day/night weights against one fixed set.

Only pictures whose plates are all at least 50 px wide are scored. A picture is accurate if each of its plates is
found at IoU 0.5 and nothing else is. With --video, it times decoding and detection on every frame instead.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import av
import cv2
import numpy as np

import engines
from engines.boxes import Edges, Plate, extent
from engines.engine import EngineOptions, Look
from engines.picture import ArrayPicture, Pixels, read_picture
from engines.saliency.engine import SaliencyEngine
from engines.saliency.presets import PRESETS
from engines.saliency.search import in_picture
from engines.training.evaluation import light_of
from engines.training.labels import read_labels
from engines.training.metrics import BoxScore, match
from engines.training.photo import Photo
from streamer.pipeline.frame import Frame

NARROWEST, LARGE, FRONTAL_ASPECT = 50, 100, 2.5
NOISE_VARIANCE = 0.1  # of values from 0 to 1, as in the paper
CONFIDENCE = 0.5
Change = Callable[[Pixels], Pixels]


@dataclass(frozen=True)
class Outcome:
    truth: Sequence[Edges]
    night: bool
    plates: list[Plate]
    proposed: int  # plates that a candidate matches before tightening

    @property
    def accurate(self) -> bool:
        claims = match([plate.box for plate in self.plates], self.truth)
        return len(claims) == len(self.truth) and None not in claims

    @property
    def large_and_frontal(self) -> bool:
        return all(width >= max(LARGE, FRONTAL_ASPECT * height) for width, height in map(extent, self.truth))


def noisy(pixels: Pixels) -> Pixels:
    noise = np.random.default_rng(int(pixels.sum())).normal(0, 255 * NOISE_VARIANCE**0.5, pixels.shape)
    return (pixels + noise).clip(0, 255).astype(np.uint8)


def grey(pixels: Pixels) -> Pixels:
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)


def darkened(pixels: Pixels) -> Pixels:
    noise = np.random.default_rng(int(pixels.sum())).normal(0, 3, pixels.shape)
    return (pixels * 0.25 + noise).clip(0, 255).astype(np.uint8)


def observe(engine: SaliencyEngine, photos: Sequence[Photo], change: Change = np.asarray) -> list[Outcome]:
    outcomes = []
    for photo in photos:
        pixels = read_picture(photo.path)
        seen = engine.prepare(ArrayPicture(change(pixels)), Look())
        [result] = engine.infer([seen])
        plates = [plate for plate in engine.decode(result) if plate.confidence >= CONFIDENCE]
        claims = match(in_picture(result.attention.candidates, seen.size, seen.region), photo.boxes)
        night = (photo.light or light_of(pixels)) != "day"
        outcomes.append(Outcome(photo.boxes, night, plates, sum(claim is not None for claim in claims)))
    return outcomes


def box_figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    score = BoxScore()
    for outcome in outcomes:
        score.add(outcome.plates, outcome.truth)
    return score.figures(CONFIDENCE)


def accuracy(outcomes: Sequence[Outcome]) -> str:
    return f"{100 * np.mean([one.accurate for one in outcomes]):.1f}" if outcomes else "-"


def groups(outcomes: Sequence[Outcome]) -> dict[str, Sequence[Outcome]]:
    return {
        "day": [one for one in outcomes if not one.night],
        "night": [one for one in outcomes if one.night],
        "all": outcomes,
        "large, frontal": [one for one in outcomes if one.large_and_frontal],
    }


def print_table(title: str, heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n{title}\n")
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(row) + " |", flush=True)


def print_accuracy(title: str, by_preset: dict[str, list[Outcome]]) -> None:
    heading = [f"{name} ({len(group)})" for name, group in groups(by_preset["default"]).items()]
    rows = [
        [name, *map(accuracy, groups(outcomes).values())]
        + [f"{box_figures(outcomes)[figure]:.3f}" for figure in ("precision", "recall", "f")]
        for name, outcomes in by_preset.items()
    ]
    print_table(f"{title}: accuracy in % (pictures)", ["preset", *heading, "precision", "recall", "F"], rows)


def print_weights(photos: Sequence[Photo], model: Path | None) -> None:
    def cell(outcomes: Sequence[Outcome]) -> str:
        proposed = sum(one.proposed for one in outcomes) / max(1, sum(len(one.truth) for one in outcomes))
        return f"{proposed:.3f} / {box_figures(outcomes)['f']:.3f}"

    rows = []
    for name in PRESETS:
        engine = SaliencyEngine(EngineOptions(saliency_model=model, saliency_preset=name))
        day, night = engine.model.weights_for(engine.preset)
        equal = (1 / 3, 1 / 3, 1 / 3)
        for label, weights in (("day/night", (day, night)), ("day only", (day, day)), ("equal", (equal, equal))):
            engine.preset = replace(engine.preset, weights=weights)
            plain = groups(observe(engine, photos))
            sets = (plain["day"], plain["night"], observe(engine, photos, darkened), observe(engine, photos, grey))
            rows.append([name, label, *map(cell, sets)])
    heading = ["preset", "weights", "day", "night", "darkened copies", "grey copies"]
    print_table("Weights: share of plates that a candidate matches / F", heading, rows)


def print_speed(video: Path, model: Path | None) -> None:
    with engines.load("saliency", saliency_model=model) as detector, av.open(video) as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        codec.thread_count = 1
        frames, wall, cpu = 0, time.perf_counter(), time.process_time()
        for decoded in container.decode(stream):
            detector.detect(Frame(decoded, 0, 0))
            frames += 1
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        print(f"{codec.width}x{codec.height}: {1000 * cpu / frames:.1f} CPU ms a frame, {frames / wall:.1f} fps")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("data", type=Path, nargs="?", help="labelled pictures")
    source.add_argument("--video", type=Path, help="a video file to time; set OPENBLAS_NUM_THREADS=1")
    parser.add_argument("--split", default="test")
    parser.add_argument("--model", type=Path, help="a file written by calibrate")
    options = parser.parse_args()
    cv2.setNumThreads(0)
    if options.video:
        print_speed(options.video, options.model)
        return
    photos = read_labels(options.data, options.split)
    photos = [one for one in photos if one.boxes and min(extent(box)[0] for box in one.boxes) >= NARROWEST]
    presets = {name: SaliencyEngine(EngineOptions(1, None, options.model, name)) for name in PRESETS}
    for title, change in (("Table 1, clean", np.asarray), ("Table 2, with noise", noisy), ("Grey copies", grey)):
        print_accuracy(title, {name: observe(engine, photos, change) for name, engine in presets.items()})
    print_weights(photos, options.model)


if __name__ == "__main__":
    main()
