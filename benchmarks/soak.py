"""Eight cameras whose servers are killed and frozen at random: `python -m benchmarks.soak [MINUTES]`."""

import random
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime
from itertools import pairwise

import httpx

from benchmarks import footage
from benchmarks.measuring import product
from samples.render import write_clip
from tests.clips import SIZE, drive, nobody
from tests.rtsp import RtspServer

FPS, LOOP_SECONDS = 10, 12
PASS = (6.0, 9.0)  # when, in a loop, the car is in view
SLACK_SECONDS = 1.5  # for a publisher's start and the way through the server
RECOVERY_SECONDS = 8 + 2  # with one keyframe interval


class Site:
    """One server with two cameras, and the spans in which they were certainly connected."""

    def __init__(self, server, clip, number):
        self.server, self.cameras = server, {f"site-{number}-{side}": server.publish(clip, side) for side in "ab"}
        self.spans, self.faults = [], []
        self._random, self._published = random.Random(number), time.time()

    def misbehave(self, until):
        while True:
            back = time.time()
            time.sleep(max(0, min(self._random.uniform(20, 150), until - back)))
            self.spans.append((back + RECOVERY_SECONDS, time.time(), self._published))
            if until - time.time() < 60:
                if time.time() >= until:
                    return
                continue
            frozen, began = self._random.random() < 0.5, time.time()
            (self.server.freeze if frozen else self.server.kill)()
            time.sleep(self._random.uniform(1, 30))
            (self.server.thaw if frozen else self.server.start)()
            self._published = self._published if frozen else time.time()
            self.faults.append((began, time.time()))

    def passes(self):
        for first, last, published in self.spans:
            for loop in range(int(last - published) // LOOP_SECONDS + 1):
                start, end = (published + loop * LOOP_SECONDS + edge for edge in PASS)
                if first < start - SLACK_SECONDS and end + SLACK_SECONDS < last:
                    yield start - SLACK_SECONDS, end + SLACK_SECONDS


def times(run, kind, camera):
    return [datetime.fromisoformat(e["time"]).timestamp() for _, e in run.events(kind) if e["camera"] == camera]


def report(run, sites):
    visits, extra, noticed, returned = [], 0, [], []
    for site in sites:
        for camera in site.cameras:
            seen, offline, online = (
                times(run, kind, camera) for kind in ("plate.seen", "camera.offline", "camera.online")
            )
            passes = list(site.passes())
            visits += [sum(start <= at <= end for at in seen) for start, end in passes]
            whole = [(a[1], b[0]) for a, b in pairwise(passes) if b[0] - a[1] < LOOP_SECONDS]
            extra += sum(start < at < end for start, end in whole for at in seen)
            for began, ended in site.faults:
                if lost := [at for at in offline if began <= at <= ended + 1]:
                    noticed.append(lost[0] - began)
                    returned.append(min(at for at in online if at > lost[0]) - ended)
    print(f"{sum(len(site.faults) for site in sites)} faults; offline within {max(noticed, default=0):.1f} s,", end=" ")
    print(f"back within {max(returned, default=0):.1f} s")
    print(
        f"{len(visits)} vehicles passed a connected camera: {visits.count(1)} had one visit, {visits.count(0)} none;",
        end=" ",
    )
    print(f"{extra} visits between vehicles")
    return visits.count(1) == len(visits) and not extra


def main():
    minutes = float(sys.argv[1]) if sys.argv[1:] else 30
    story = nobody(int(PASS[0] * FPS)) + drive(30, 22, 4) + nobody(int((LOOP_SECONDS - PASS[1]) * FPS))
    clip = footage.made(
        "soak.mkv", lambda path: write_clip(path, footage.filmed(story, SIZE, FPS), FPS, options=footage.VARIABLE_RATE)
    )
    with ExitStack() as parts:
        sites = [Site(parts.enter_context(RtspServer(footage.WORK)), clip, number) for number in range(4)]
        cameras = [
            f'[[camera]]\nname = "{name}"\nurl = "{url}"\n' for site in sites for name, url in site.cameras.items()
        ]
        (footage.WORK / "soak.toml").write_text("".join(cameras))
        run = parts.enter_context(product("--config", footage.WORK / "soak.toml"))
        until = time.time() + 60 * minutes
        trouble = parts.enter_context(ThreadPoolExecutor(len(sites))).map(lambda site: site.misbehave(until), sites)
        time.sleep(15)
        viewer = parts.enter_context(socket.create_connection(("127.0.0.1", httpx.URL(run.url).port)))  # never reads
        viewer.sendall(b"GET /cameras/site-0-a/live.mjpg HTTP/1.1\r\nHost: localhost\r\n\r\n")
        while (left := until - time.time()) > 1:
            time.sleep(left % 300 if left % 300 > 1 else 300)
            usage = f"{run.megabytes():.0f} MB, {run.process.num_threads()} threads, {run.process.num_fds()} open files"
            print(f"minute {minutes - (until - time.time()) / 60:.0f}: {usage}", flush=True)
        list(trouble)
        live = [camera["state"] for camera in httpx.get(f"{run.url}/api/cameras", timeout=30).json()].count("live")
        print(f"{live} of {len(cameras)} cameras are live")
        sys.exit(0 if report(run, sites) and live == len(cameras) else 1)


if __name__ == "__main__":
    main()
