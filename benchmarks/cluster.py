"""What a camera costs the driver, and how soon the cameras of a lost machine are live elsewhere.

sudo python -m benchmarks.cluster [cost | failover]

The cluster is real, and each of its machines is a network namespace of this one, with no route out.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

import psutil

from tests import rig
from tests.cluster.machines import HEAD, QUICK_TO_NOTICE, Driver, Machines

GATE = rig.SAMPLES / "gate.mp4"
GATE_SECONDS = 13
GROUPS = 2
MANY = 202


@dataclass(frozen=True)
class Cost:
    """For each second."""

    cpu_ms: float  # of the command and its relay
    ray_ms: float  # of Ray's own processes on the head
    kilobytes: float  # that reach the head
    visits: float


def cpu_seconds(pids: set[int]) -> float:
    return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)  # Linux's CPU clock of a process, in nanoseconds


def measure(machines: Machines, run: Driver, seconds: float, watched: tuple[str, int] | None = None) -> Cost:
    ours = {run.process.pid, *(child.pid for child in psutil.Process(run.process.pid).children())}
    rays = set(machines.pids(HEAD)) - ours

    def totals() -> list[float]:
        visits = len(run.events(type="plate.gone"))
        return [1000 * cpu_seconds(ours), 1000 * cpu_seconds(rays), machines.bytes_moved(HEAD)[0] / 1000, visits]

    with run.watching(*watched) if watched else nullcontext():
        time.sleep(2)
        before = totals()
        time.sleep(seconds)
        return Cost(*((end - start) / seconds for start, end in zip(before, totals(), strict=True)))


def still_clip(machines: Machines, picture: str, width: int) -> Path:
    clip = machines.folder / f"{Path(picture).stem}.mp4"
    recipe = ["-loop", "1", "-framerate", "1", "-i", str(rig.SAMPLES / picture), "-t", "60", "-vf", f"scale={width}:-2"]
    subprocess.run(["ffmpeg", "-v", "error", *recipe, "-pix_fmt", "yuv420p", "-preset", "ultrafast", clip], check=True)
    return clip


def cameras(machines: Machines, *clips: Path) -> Driver:
    run = Driver(machines, Path(mkdtemp(dir=machines.folder)), *clips, "--loop", "--threads", 1)
    run.wait_until(lambda: len(run.places()) == len(clips))
    time.sleep(3)
    assert all(camera["state"] == "live" for camera in run.cameras().values())
    return run


def start_cluster(machines: Machines, workers: int, head_settings: dict[str, str] = QUICK_TO_NOTICE) -> None:
    machines.start_ray(HEAD, 0, env=head_settings)
    for number in range(workers):
        machines.start_ray(2 + number, 1)


def cost() -> None:
    with Machines() as machines:
        start_cluster(machines, GROUPS)
        # Nothing of an unwatched camera's video reaches the driver, so tiny pictures cost it what large ones do.
        empty = still_clip(machines, "empty.jpg", 160)
        with cameras(machines, *[empty] * GROUPS) as run:
            few = measure(machines, run, 10)
        with cameras(machines, *[empty] * MANY) as run:
            many = measure(machines, run, 10)
            memory = [psutil.Process(run.process.pid), *psutil.Process(run.process.pid).children()]
            megabytes = sum(process.memory_info().rss for process in memory) / 1e6
        with cameras(machines, GATE, empty) as run:
            busy = measure(machines, run, 2 * GATE_SECONDS)
            tile, full = (measure(machines, run, GATE_SECONDS, ("gate", width)) for width in (320, 1280))
    for what, more, less, count in (
        ("a group, for each second", few, Cost(0, 0, 0, 0), GROUPS),
        ("an unwatched camera, for each second", many, few, MANY - GROUPS),
        ("a visit", busy, few, busy.visits),
        ("a camera watched as a tile, for each second", tile, busy, 1),
        ("a camera watched at full size, for each second", full, busy, 1),
    ):
        cpu_ms, kilobytes = (more.cpu_ms - less.cpu_ms) / count, (more.kilobytes - less.kilobytes) / count
        print(f"{what}: {cpu_ms:.3f} ms of CPU, {kilobytes:.2f} kB received")
    print(f"with {MANY} cameras: {megabytes:.0f} MB of memory")
    print(f"Ray's own processes on the head: {many.ray_ms:.0f} ms a second, {full.ray_ms:.0f} with a camera watched")


def seconds_to_return(machines: Machines, run: Driver, mishap: Callable[[int], object]) -> float:
    returns, began = len(run.events(type="camera.online")), time.monotonic()
    mishap(run.places()["gate-day"])
    run.wait_until(lambda: len(run.events(type="camera.online")) > returns)
    return time.monotonic() - began


def failover() -> None:
    for label, settings in (("the documented health checks", QUICK_TO_NOTICE), ("Ray's own health checks", {})):
        with Machines() as machines:
            start_cluster(machines, 3, settings)
            mishaps: dict[str, Callable[[int], object]] = {
                "the actor is killed": lambda number: os.kill(machines.actors(number)[0], signal.SIGKILL),
                "every process of the machine is killed": machines.kill,
                "the machine is unplugged": machines.unplug,
            }
            with cameras(machines, still_clip(machines, "gate-day.jpg", 1280)) as run:
                for what, mishap in mishaps.items():
                    print(f"{label}; {what}: live after {seconds_to_return(machines, run, mishap):.1f} s", flush=True)
                began = time.monotonic()
                print(f"Ctrl-C: exit status {run.interrupt()} after {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    for name, part in {"cost": cost, "failover": failover}.items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            part()
