"""Drawn clips, and ways to run the product on them."""

import json
import signal
import subprocess
import threading
from functools import cache

import numpy as np

import streamer
from samples.render import HIDDEN, Car, Scene
from tests import rig

GATE = rig.SAMPLES / "gate.mp4"
SIZE = (768, 432)


@cache
def scene(size=SIZE, night=False):
    return Scene(size, night)


def drive(frames, start=HIDDEN, end=2.0, paint="navy", text="KT52 PLV", lane=0):
    """For each frame, the car in it."""
    return [[Car(paint, text, float(distance), lane)] for distance in np.geomspace(start, end, frames)]


def nobody(frames):
    return [[]] * frames


def pictures(story, size=SIZE, night=False):
    return (scene(size, night).frame(cars)[0] for cars in story)


def ffmpeg(*arguments):
    subprocess.run([rig.program("ffmpeg"), "-v", "error", "-y", *map(str, arguments)], check=True)
    return arguments[-1]


def events_of(*sources, **settings):
    with streamer.watch(*sources, **{"engine": "cpu"} | settings) as events:
        return list(events)


def in_the_toll_lane(seen):
    """The next lane has two more real plates: one at the left edge, and at 4K a far one above the cabinet."""

    def in_lane(event):
        right, bottom = np.divide(event["box"][2:], event["frame_size"])
        return right > 0.06 and not (right < 0.5 and bottom < 0.45)

    return [event for event in map(dict, seen) if in_lane(event)]


def of_type(events, kind):
    return [event for event in events if (event["type"] if isinstance(event, dict) else event.type) == kind]


class Product:
    """`plate-streamer run` in a process of its own, and what it has printed so far."""

    def __init__(self, *arguments, view=False):
        command = [*rig.COMMAND, "run", *map(str, arguments), *([] if view else ["--no-view"])]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.events, self.log = [], []
        self._readers = [
            threading.Thread(target=lambda: [self.events.append(json.loads(line)) for line in self.process.stdout]),
            threading.Thread(target=lambda: [self.log.append(line) for line in self.process.stderr]),
        ]
        for reader in self._readers:
            reader.start()

    def wait_for(self, kind, count=1, camera=None):
        def found():
            assert self.process.poll() is None, self.log
            events = [event for event in of_type(self.events, kind) if camera in (None, event["camera"])]
            return events[count - 1 :]

        return rig.wait_until(found)[0]

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait(20)
        for reader in self._readers:
            reader.join()
        return status

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)
