"""The product against a YOLO11n script, in turn on the same streams: `python -m benchmarks.speed [PART...]`.

Needs ffmpeg and mediamtx, and an otherwise idle machine. The first run installs the peer into benchmarks/.work.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path

import cv2
import httpx
import numpy as np

import engines
from benchmarks import footage
from benchmarks.footage import FPS, WORK
from benchmarks.measuring import Measured, print_row, product
from benchmarks.plot import write_plot
from tests import rig
from tests.clips import ffmpeg
from tests.rtsp import RtspServer

PEER = [WORK / "peer/bin/python", Path(__file__).with_name("peer.py")]
# ultralytics asks for torchvision's version and never calls it here, so that goes in without its own torch.
PEER_PACKAGES = (
    [
        "torch",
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
HELD_LATENESS_SECONDS = 2.0  # one keyframe interval; so that a standing backlog cannot pass for keeping up
MOST_ATTEMPTS = 5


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
    more, less = (ours, theirs) if more_is_better else (theirs, ours)
    print_row(figure, f"{ours:.3g}{unit}", f"{theirs:.3g}{unit}", f"{more / less:.1f}×" if less else "")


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
    theirs = frames / peer(clip, threads=os.process_cpu_count()).finish()
    compare("a file with constant traffic, frames a second, start-up included", ours, theirs, "", more_is_better=True)


def live(server):
    scenes = {
        "traffic": "constant traffic",
        "still": "a still scene",
        "parked": "a parked car",
        "constant-rate": "a still scene at a constant bit rate",
    }
    urls = [server.publish(footage.clip(name), name) for name in scenes]
    time.sleep(0.5)
    with ExitStack() as runs, ThreadPoolExecutor(len(urls)) as pool:  # together they need a fifth of two cores
        started = [runs.enter_context(product(url)) for url in urls]
        time.sleep(SETTLING_SECONDS + 2)
        shares = list(pool.map(lambda run: run.cores_used(LOOP_SECONDS), started))
    for words, url, ours in zip(scenes.values(), urls, shares, strict=True):
        with peer(url) as run:
            rig.wait_until(lambda run=run: len(run.lines) > 3 * FPS)
            before, cores = len(run.lines), run.cores_used(LOOP_SECONDS)
            # Where it cannot keep up, what all the frames would cost it.
            theirs = cores * max(1, FPS * LOOP_SECONDS / (len(run.lines) - before))
        compare(f"share of a core for a camera with {words}", 100 * ours, 100 * theirs, "%")


def _our_load(urls, first_seen):
    """`first_seen` keeps when each stream's car was first reported, under the lightest load."""
    with product(*urls) as run:
        time.sleep(SETTLING_SECONDS + len(urls) / 10)
        before, began = httpx.get(f"{run.url}/api/cameras", timeout=30).json(), time.time()
        cores = run.cores_used(FIFTH_LOOP_SECONDS)
        after, seconds = httpx.get(f"{run.url}/api/cameras", timeout=30).json(), time.time() - began
        seen = run.events("plate.seen", began - 1)
    kept = min(b["frames"] - b["dropped"] - a["frames"] + a["dropped"] for a, b in zip(before, after, strict=True))
    right, lateness, half = 0, 0, FIFTH_LOOP_SECONDS / 2
    for url, camera in zip(urls, after, strict=True):
        times = [at for at, event in seen if event["camera"] == camera["name"]]
        right += bool(times) and all(np.diff(times) > half)  # one car passes in a loop
        for at in times:
            lateness = max(lateness, (at - first_seen.setdefault(url, at) + half) % FIFTH_LOOP_SECONDS - half)
    share = kept / (FPS * seconds)
    print(f"least share of frames {share:.1%}, {right} with one visit, at most {lateness:.2f} s late", file=sys.stderr)
    return cores, share >= HELD_SHARE and right == len(urls) and lateness <= HELD_LATENESS_SECONDS


def _peer_load(urls):
    with peer(*urls, threads=os.process_cpu_count() if len(urls) == 1 else 1) as run:
        time.sleep(6)
        began, cores = time.time(), run.cores_used(FIFTH_LOOP_SECONDS)
        frames = Counter(line for at, line in list(run.lines) if began <= at < began + FIFTH_LOOP_SECONDS)
        return cores, len(frames) == len(urls) and min(frames.values()) >= HELD_SHARE * FPS * FIFTH_LOOP_SECONDS


def _search(side, load, streams, count):
    """The cores used by each count that was held. Goes to what the CPU predicts, and bisects after a failure."""
    curve, failed = {}, math.inf
    for _ in range(MOST_ATTEMPTS):
        cores, held = load(list(islice(cycle(streams), count)))
        print(f"{side}: {count} cameras, {cores:.2f} cores, held: {held}", file=sys.stderr)
        if held:
            curve[count] = cores
        else:
            failed = count
        most = max(curve, default=0)
        if failed - most <= 1:
            break
        count = (
            (most + failed) // 2
            if failed < math.inf
            else max(int(0.9 * os.process_cpu_count() * most / cores), most + 1)
        )
    return curve


def capacity(server):
    streams = []
    for number in range(5):  # so that a fifth of the cameras have traffic at any time
        time.sleep(bool(number) * (FIFTH_LOOP_SECONDS / 5 + 0.4))  # and their keyframes are spread too
        streams.append(server.publish(footage.clip("fifth"), f"fifth-{number}"))
    sides = (("plate-streamer", partial(_our_load, first_seen={}), 10), ("YOLO11n script", _peer_load, 1))
    curves = {side: _search(side, load, streams, first) for side, load, first in sides}
    ours, theirs = (max(curve, default=0) for curve in curves.values())
    compare("cameras held, each with traffic a fifth of the time", ours, theirs, "", more_is_better=True)
    write_plot(curves, os.process_cpu_count(), WORK / "cameras.svg")


def delay(server):
    urls = []
    for number in range(6):
        urls.append(server.publish(footage.clip("traffic"), f"busy-{number}"))
        time.sleep(0.507)
    with product(urls[0]) as run:
        time.sleep(SETTLING_SECONDS)
        one = run.megabytes()
    with product(*urls, program=[sys.executable, "-m", "benchmarks.stopwatch"]) as run:
        time.sleep(60)
        further = (run.megabytes() - one) / (len(urls) - 1)
    delays = [event for _, event in run.events("delay") if event["stream_time"] > 3]  # past the start-up
    for key, words in (("from_frame", "decoded frame"), ("from_packet", "packet")):
        median, worst = np.percentile([1000 * event[key] for event in delays], [50, 99])
        figure = f"confirming {words} to `plate.seen` on disk, {len(urls)} busy cameras, {len(delays)} visits"
        print_row(figure, f"median {median:.1f} ms, 99th percentile {worst:.0f} ms", "", "")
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
