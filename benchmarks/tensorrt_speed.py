"""The TensorRT row of docs/gpu.md, with the CPU engine's beside it, for whoever has an NVIDIA GPU."""

import argparse
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

import cv2

import engines
from engines.aumf.cuda import gpu_name
from engines.aumf.model import Model
from engines.aumf.tensorrt_engine import build_ahead
from engines.aumf.tensorrt_library import installed_name, load_library
from engines.picture import Pixels, read_picture

PICTURE = Path(__file__).parent.parent / "samples" / "gate-day.jpg"
FRAME = (1920, 1080)
CALLERS = 8


def durations(detector: engines.Detector, frame: Pixels, seconds: float) -> list[float]:
    times = [time.perf_counter()]
    while times[-1] < times[0] + seconds:
        if not detector.detect(frame):
            sys.exit(f"{detector.name} did not find the plate")
        times.append(time.perf_counter())
    return [end - start for start, end in pairwise(times)]


def row(engine: str, label: str, frame: Pixels, seconds: float) -> str:
    with engines.load(engine) as detector:
        durations(detector, frame, seconds / 5)
        alone = statistics.median(durations(detector, frame, seconds))
    with engines.load(engine, threads=CALLERS) as detector, ThreadPoolExecutor(CALLERS) as pool:
        for span in (seconds / 5, seconds):  # the first is to warm up
            start, cpu_start = time.perf_counter(), time.process_time()
            frames = sum(map(len, pool.map(partial(durations, detector, frame), [span] * CALLERS)))
        wall, cpu = time.perf_counter() - start, time.process_time() - cpu_start
    return f"| {label} | {1000 * alone:.2f} | {frames / wall:.0f} | {1000 * cpu / frames:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of each measurement")
    seconds = parser.parse_args().seconds
    try:
        build_ahead(Model.open(None))
    except engines.EngineError as error:
        sys.exit(f"tensorrt cannot start: {error}" + (f"\nfix: {error.fix}" if error.fix else ""))
    library = load_library(installed_name())
    frame = cv2.resize(read_picture(PICTURE), FRAME)
    print(
        f"| engine | ms a frame, one caller | frames a second, {CALLERS} callers | CPU ms a frame, {CALLERS} callers |"
    )
    print("|---|---|---|---|")
    print(row("tensorrt", f"{library.name} {library.version}, {gpu_name()}", frame, seconds))
    print(row("cpu", "cpu, same machine", frame, seconds))


if __name__ == "__main__":
    main()
