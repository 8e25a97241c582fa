"""Times each interface on small and large inputs: `python -m benchmarks.interfaces DATA VIDEO`.

DATA is a labelled set of some thousands of pictures, and VIDEO a real clip of at least 15 s.
"""

import sys
import tempfile
import time
from pathlib import Path

import cv2
import httpx

import engines
from benchmarks import footage
from benchmarks.measuring import Measured, print_row, product
from engines.picture import pictures_in
from tests import rig
from tests.clips import ffmpeg

FRAMES = 375
X264 = ["-preset", "veryfast", "-bf", 0, "-g", 50]
ENCODINGS = {
    "360p H.264": (360, X264),
    "1080p H.264": (1080, X264),
    "4K H.264": (2160, X264),
    "1080p H.265": (1080, ["-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "keyint=50:log-level=none"]),
    "1080p MJPEG": (1080, ["-c:v", "mjpeg", "-q:v", 5]),
}


def seconds(*arguments):
    return Measured([*rig.COMMAND, *arguments]).finish()


def encoded(video, name):
    height, options = ENCODINGS[name]
    steps = ["-i", video, "-vf", f"fps=25,scale=-2:{height}", "-frames:v", FRAMES, *options]
    return footage.made(f"{video.stem} {name}.mkv", lambda path: ffmpeg(*steps, path))


def time_run(title, *arguments):
    with product(*arguments) as run:
        took = run.finish()
        print_row(title, f"{took:.1f} s, {len(run.events('plate.seen'))} visits")


def time_python():
    cv2.setNumThreads(0)
    for engine in ("cpu", "saliency"):
        with engines.load(engine) as detector:
            for size in ((640, 360), (3840, 2160)):
                frame = cv2.resize(cv2.imread(str(rig.SAMPLES / "two-cars.jpg")), size)
                detector.detect(frame)
                started = time.perf_counter()
                for _ in range(50):
                    detector.detect(frame)
                print_row(
                    f"Python `detect()`, {engine}, {size[1]}p, two plates",
                    f"{20 * (time.perf_counter() - started):.1f} ms",
                )


def time_http(clip):
    with product(clip, "--loop") as run, httpx.Client(base_url=run.url, timeout=30) as client:
        rig.wait_until(lambda: run.lines)
        [camera] = client.get("/api/cameras").json()
        for path in ("/api/cameras", "/api/events", "/metrics", f"/cameras/{camera['name']}/snapshot.jpg"):
            took = sorted(client.get(path).raise_for_status().elapsed.total_seconds() for _ in range(21))[10]
            print_row(f"HTTP `{path.replace(camera['name'], '{name}')}`", f"{1000 * took:.1f} ms")


def main():
    data, video = map(Path, sys.argv[1:])
    clips, pictures = {name: encoded(video, name) for name in ENCODINGS}, pictures_in(data)[:5000]
    print_row("interface", "time")
    print_row("---", "--:")
    print_row("`--help`", f"{seconds('--help'):.2f} s")
    print_row("`detect`, 1 picture", f"{seconds('detect', pictures[0]):.2f} s")
    print_row(f"`detect`, {len(pictures):,} pictures", f"{seconds('detect', *pictures):.1f} s")
    print_row("`evaluate`, `val` split", f"{seconds('evaluate', data, '--split', 'val'):.1f} s")
    time_python()
    for name, clip in clips.items():
        time_run(f"`run`, {FRAMES} frames of {name}", clip)
    with tempfile.TemporaryDirectory() as folder:
        time_run("the 1080p H.264 with `--save`", clips["1080p H.264"], "--save", f"{folder}/out.mp4")
    time_run("the 1080p H.264 with `--every-frame`", clips["1080p H.264"], "--every-frame")
    time_run("the 1080p H.264 with `--engine saliency`", clips["1080p H.264"], "--engine", "saliency")
    time_http(clips["1080p H.264"])


if __name__ == "__main__":
    main()
