"""What the live view costs, and how late its picture is: `python -m benchmarks.view`. Needs ffmpeg and Chromium."""

import json
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
from websockets.sync.client import connect

from tests import rig
from tests.view.browser import chromium

SECONDS = 6  # the clip's length too, so that every phase sees the same frames
SETTLING_SECONDS = 0.7
REQUEST = b"GET /cameras/gate/live.mjpg HTTP/1.1\r\nHost: localhost\r\n\r\n"
DELAYS_IN_PAGE = """seconds => new Promise(done => {
    const canvas = document.querySelector("#large canvas"), delays = [];
    new MutationObserver(() => {
        const captured = 1000 * canvas.dataset.captured;
        requestAnimationFrame(() => delays.push(Date.now() - captured));
    }).observe(canvas, {attributeFilter: ["data-captured"]});
    setTimeout(() => done(delays), 1000 * seconds);
})"""

Viewer = Callable[[int], Iterator[None]]  # of a port; yields for each frame


def as_the_page(port: int) -> Iterator[None]:
    with connect(f"ws://127.0.0.1:{port}/page-link", proxy=None, close_timeout=0.1) as link:
        link.send(json.dumps({"watch": [{"camera": "gate", "width": 1280}]}))
        for message in link:
            if isinstance(message, bytes):
                link.send('{"shown": "gate"}')
                yield


def as_mjpeg(port: int) -> Iterator[None]:
    with socket.create_connection(("127.0.0.1", port)) as link, link.makefile("rb") as stream:
        link.sendall(REQUEST)
        for line in stream:
            if line.startswith(b"Content-Length"):
                stream.read(int(line.split()[1]))
                yield


@contextmanager
def product(clip: Path, name: str, *options: str) -> Iterator[psutil.Process]:
    command = [*rig.COMMAND, "run", str(clip), "--loop", "--engine", "cpu", "--threads", "1", *options]
    command += ["--data-dir", str(clip.with_name(name))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        try:
            assert run.stdout and run.stdout.readline(), "the product did not start"
            yield psutil.Process(run.pid)
        finally:
            run.terminate()


def shares_of_a_core(*processes: psutil.Process) -> list[float]:
    time.sleep(SETTLING_SECONDS)
    for process in processes:
        process.cpu_percent()
    time.sleep(SECONDS)
    return [process.cpu_percent() for process in processes]


def watched(process: psutil.Process, port: int, viewer: Viewer, count: int) -> dict[str, float]:
    arrivals: list[list[float]] = [[] for _ in range(count)]
    over = threading.Event()

    def watch(times: list[float]) -> None:
        for _ in viewer(port):
            times.append(time.monotonic())
            if over.is_set():
                return

    for times in arrivals:
        threading.Thread(target=watch, args=(times,), daemon=True).start()
    rig.wait_until(lambda: all(arrivals))
    [cpu] = shares_of_a_core(process)
    start = time.monotonic() - SECONDS
    over.set()
    slowest = min(sum(moment > start for moment in times) for times in arrivals)
    return {"percent_of_a_core": cpu, "slowest_viewer_fps": round(slowest / SECONDS, 1)}


def delay_beside_a_stalled_viewer(port: int) -> dict[str, float]:
    with chromium() as browser, socket.create_connection(("127.0.0.1", port)) as stalled:
        stalled.sendall(REQUEST)
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(f"http://127.0.0.1:{port}")
        page.locator("#large canvas").wait_for()
        time.sleep(SETTLING_SECONDS)
        delays = page.evaluate(DELAYS_IN_PAGE, SECONDS)
    return {
        "median_ms": round(statistics.median(delays)),
        "p95_ms": round(statistics.quantiles(delays, n=20)[-1]),
        "fps": round(len(delays) / SECONDS, 1),
    }


def report(case: str, **figures: float) -> None:
    print(json.dumps({"case": case} | figures), flush=True)


def main() -> None:
    print(f"load average {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores", file=sys.stderr)
    with ExitStack() as stack:
        clip, port = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "gate.mp4", rig.free_port()
        cut = ["ffmpeg", "-v", "error", "-i", str(rig.SAMPLES / "gate.mp4"), "-frames:v", str(25 * SECONDS)]
        subprocess.run([*cut, "-c", "copy", str(clip)], check=True)
        process = stack.enter_context(product(clip, "with-view", "--port", str(port)))
        socket.create_connection(("127.0.0.1", port)).close()  # the worse case: the web server is loaded
        with product(clip, "without-view", "--no-view") as plain:
            time.sleep(1)
            without, unwatched = shares_of_a_core(plain, process)
        report("--no-view", percent_of_a_core=without)
        report("nobody watching", percent_of_a_core=unwatched)
        for name, viewer in (("page", as_the_page), ("mjpeg", as_mjpeg)):
            one, ten = (watched(process, port, viewer, count) for count in (1, 10))
            report(f"1 {name} viewer", **one)
            report(f"10 {name} viewers", **ten, times_one=round(ten["percent_of_a_core"] / one["percent_of_a_core"], 2))
        report("frame to Chromium, beside a stalled viewer", **delay_beside_a_stalled_viewer(port))


if __name__ == "__main__":
    main()
