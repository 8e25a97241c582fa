"""The product against a YOLO11n script, in turn on the same streams: `python -m benchmarks.speed [PART...]`.

Needs ffmpeg and mediamtx, and an otherwise idle machine. The first run installs the peer into benchmarks/.work.
"""

import argparse
import statistics
import subprocess
import sys
import time
from collections import Counter
from datetime import datetime
from functools import cache
from pathlib import Path

import cv2
import httpx
import numpy as np

import engines
from benchmarks import footage
from benchmarks.footage import FPS, WORK
from benchmarks.measuring import Measured, print_row, product
from benchmarks.plot import write_plot
from streamer.cores import usable_cores
from tests import rig
from tests.clips import ffmpeg
from tests.rtsp import RtspServer

PEER = [WORK / "peer/bin/python", Path(__file__).with_name("peer.py")]
# ultralytics asks for torchvision's version and never calls it here, so that goes in without its own torch.
PEER_PACKAGES = (
    [
        "torch==2.13.0",
        "opencv-python-headless",
        "openvino",
        "nncf",
        "onnx",
        "pyyaml",
        "pillow",
        "requests",
        "matplotlib",
    ],
    ["--no-deps", "ultralytics", "torchvision"],
)
SETTLING_SECONDS = 18  # a still camera dozes from its fourth keyframe, and takes a few more to learn its clock
LOOP_SECONDS, FIFTH_LOOP_SECONDS = 12, 20
HELD_SHARE = 0.98  # of every camera's frames


@cache
def peer_model():
    """The faster of the peer's two forms, and its milliseconds for a frame."""
    if not (WORK / "int8.xml").exists():
        subprocess.run([sys.executable, "-m", "venv", WORK / "peer"], check=True)
        for packages in PEER_PACKAGES:
            subprocess.run([PEER[0], "-m", "pip", "install", "-q", *packages], check=True)
        subprocess.run([*PEER, "build", WORK, footage.picture()], check=True, stdout=sys.stderr)
    forms = [WORK / "default.xml", WORK / "int8.xml"]
    times = {form: float(subprocess.check_output([*PEER, "detect", form, footage.picture()])) for form in forms}
    print({form.stem: round(ms, 1) for form, ms in times.items()}, file=sys.stderr)
    return min(times.items(), key=lambda item: item[1])


def peer(*sources, threads=1):
    return Measured([*PEER, "watch", peer_model()[0], threads, *sources])


def compare(figure, ours, theirs, unit, more_is_better=False):
    ratio = ours / theirs if more_is_better else theirs / ours
    print_row(figure, f"{ours:.3g}{unit}", f"{theirs:.3g}{unit}", f"{ratio:.1f}×")


def detect(_):
    cv2.setNumThreads(0)
    theirs, frame, times = peer_model()[1], cv2.imread(str(footage.picture())), []
    with engines.load("cpu") as detector:
        for _ in range(500):
            started = time.perf_counter()
            assert detector.detect(frame)
            times.append(time.perf_counter() - started)
    compare("`detect()` on a 1080p frame with one plate, one thread", 1000 * statistics.median(times), theirs, " ms")


def file(_):
    loops = 8
    clip = footage.made(
        "long.mkv", lambda path: ffmpeg("-stream_loop", loops - 1, "-i", footage.clip("traffic"), "-c", "copy", path)
    )
    frames = loops * LOOP_SECONDS * FPS
    with product(clip) as run:
        ours = frames / run.finish()
        assert len(run.events("plate.seen")) == 4 * loops
    theirs = frames / peer(clip, threads=usable_cores()).finish()
    compare("a file with constant traffic, frames a second, start-up included", ours, theirs, "", more_is_better=True)


def live(_):
    scenes = {
        "traffic": "constant traffic",
        "still": "a still scene",
        "parked": "a parked car",
        "constant-rate": "a still scene at a constant bit rate",
    }
    for name, words in scenes.items():
        with RtspServer(WORK) as server:
            url = server.publish(footage.clip(name))
            time.sleep(0.5)
            with peer(url) as run:
                rig.wait_until(lambda run=run: len(run.lines) > 3 * FPS)
                before, cores = len(run.lines), run.cores_used(LOOP_SECONDS)
                # Where it cannot keep up, what all the frames would cost it.
                theirs = cores * max(1, FPS * LOOP_SECONDS / (len(run.lines) - before))
            with product(url) as run:
                time.sleep(SETTLING_SECONDS)
                compare(
                    f"share of a core for a camera with {words}", 100 * run.cores_used(LOOP_SECONDS), 100 * theirs, "%"
                )


def _our_load(urls):
    with product(*urls) as run:
        time.sleep(SETTLING_SECONDS + len(urls) / 10)
        before, began = httpx.get(f"{run.url}/api/cameras", timeout=30).json(), time.time()
        cores = run.cores_used(FIFTH_LOOP_SECONDS)
        after, seconds = httpx.get(f"{run.url}/api/cameras", timeout=30).json(), time.time() - began
        kept = [b["frames"] - b["dropped"] - a["frames"] + a["dropped"] for a, b in zip(before, after, strict=True)]
        # One car passes each camera in a loop.
        visited = {event["camera"] for _, event in run.events("plate.seen", began - 1)}
        return cores, min(kept) >= HELD_SHARE * FPS * seconds and len(visited) == len(urls)


def _peer_load(urls):
    with peer(*urls, threads=usable_cores() if len(urls) == 1 else 1) as run:
        time.sleep(6)
        began, cores = time.time(), run.cores_used(FIFTH_LOOP_SECONDS)
        frames = Counter(line for at, line in list(run.lines) if began <= at < began + FIFTH_LOOP_SECONDS)
        return cores, len(frames) == len(urls) and min(frames.values()) >= HELD_SHARE * FPS * FIFTH_LOOP_SECONDS


def capacity(server):
    """Raises the count to what the last one's CPU predicts, then lowers it until every camera keeps up."""
    paths = []
    for number in range(5):  # so that a fifth of the cameras have traffic at any time
        paths.append(server.publish(footage.clip("fifth"), f"fifth-{number}"))
        time.sleep(FIFTH_LOOP_SECONDS / 5 + 0.4)  # and their keyframes are spread too
    curves = {}
    for side, load, counts in (("plate-streamer", _our_load, [10, 20]), ("YOLO11n script", _peer_load, [1])):

        def attempt(count, side=side, load=load):
            cores, held = load([paths[number % 5] for number in range(count)])
            print(f"{side}: {count} cameras, {cores:.2f} cores, held: {held}", file=sys.stderr)
            curves.setdefault(side, {}).update({count: cores} if held else {})
            return cores

        cores = [attempt(count) for count in counts][-1]
        count = int(0.9 * usable_cores() * counts[-1] / cores)
        while count > counts[-1] and (attempt(count), count not in curves[side])[1]:
            count -= max(1, count // 10)
    ours, theirs = (max(curve) for curve in curves.values())
    compare("cameras held, each with traffic a fifth of the time", ours, theirs, "", more_is_better=True)
    write_plot(curves, usable_cores(), WORK / "cameras.svg")


def delay(server):
    urls = []
    for number in range(6):
        urls.append(server.publish(footage.clip("traffic"), f"busy-{number}"))
        time.sleep(0.507)
    with product(urls[0]) as run:
        time.sleep(SETTLING_SECONDS)
        one = run.megabytes()
    with product(*urls) as run:
        time.sleep(60)
        seen, further = run.events("plate.seen", run.started + 6), (run.megabytes() - one) / (len(urls) - 1)
    delays = [1000 * (at - datetime.fromisoformat(event["time"]).timestamp()) for at, event in seen]
    median, worst = np.percentile(delays, [50, 99])
    figure = f"confirming packet to `plate.seen` on disk and printed, {len(urls)} busy cameras, {len(delays)} visits"
    print_row(figure, f"median {median:.0f} ms, 99th percentile {worst:.0f} ms", "", "")
    print_row("memory", f"{one:.0f} MB for one camera, {further:.0f} MB for each further one", "", "")


def start(_):
    waits = []
    for _ in range(5):
        with product(footage.clip("traffic"), "--every-frame") as run:
            waits.append(rig.wait_until(lambda run=run: run.lines)[0][0] - run.started)
    print_row("start to first analysed frame", f"{statistics.median(waits):.2f} s", "", "")


PARTS = {part.__name__: part for part in (detect, file, live, capacity, delay, start)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = [PARTS[name] for name in parser.parse_args().parts or PARTS]
    for name in footage.STORIES:
        footage.clip(name)
    print_row("figure", "plate-streamer", "YOLO11n script", "ratio")
    print_row("---", "--:", "--:", "--:")
    for part in parts:
        with RtspServer(WORK) as server:
            part(server)


if __name__ == "__main__":
    main()
