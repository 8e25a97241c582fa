"""The real server and event queue, in front of cameras that do as the test says."""

import itertools
import threading
import time
import uuid
from dataclasses import replace
from datetime import UTC, datetime

import cv2
import httpx
import numpy as np

from engines.picture import ArrayPicture, encode_jpeg
from streamer.events.event import Draft, Event
from streamer.events.hub import EventHub
from streamer.events.settings import Outputs
from streamer.histogram import Histogram
from streamer.pipeline.monitor import CameraStatus, Shot, Status
from streamer.view.server import ViewServer
from streamer.view.settings import ViewSettings
from tests import rig

SIZE = (160, 90)
AWKWARD_NAMES = ["../x", "a/b#+", "<script>alert(1)</script>", "Tor Süd", '"?%2F\\']


def flat(level, size=SIZE):
    return np.full((size[1], size[0], 3), level, np.uint8)


def decoded(picture):
    return cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_COLOR)


def shot_of(pixels, stream_time=0.0, marks=(), zones=None, masks=None, heat=None):
    return Shot(ArrayPicture(pixels), time.time(), stream_time, marks, zones or {}, masks or {}, heat)


class ScriptedCameras:
    """A Monitor. While a camera is live and watched it gives ten frames a second, each of a new grey."""

    def __init__(self, names):
        self.cameras = {
            name: CameraStatus(name, "rtsp://camera/***", "live", engine="cpu", frame_size=SIZE, fps_in=10)
            for name in names
        }
        self.stage_times = {"infer": Histogram()}
        self.degraded, self.failure, self.frozen = False, None, False
        self.subscriptions = []
        self.picture = lambda number: flat(40 + number * 7 % 160)
        self._stop = threading.Event()
        threading.Thread(target=self._play, daemon=True).start()

    def status(self):
        return Status(list(self.cameras.values()), self.stage_times, self.degraded, self.failure)

    def subscribe(self, camera, on_shot, heat=False):
        self.subscriptions.append(entry := (camera, on_shot, heat))
        return lambda: self.subscriptions.remove(entry)

    def change(self, name, **fields):
        self.cameras[name] = replace(self.cameras[name], **fields)

    def stop(self):
        self._stop.set()

    def _play(self):
        for number in itertools.count():
            if self._stop.wait(0.1):
                return
            subscriptions = list(self.subscriptions)
            heat = any(heat for *_, heat in subscriptions)
            for name, on_shot, _ in subscriptions:
                if self.cameras[name].state == "live" and not self.frozen:
                    seen = ((0, 0, *SIZE), np.ones((9, 16), np.float32)) if heat else None
                    on_shot(shot_of(self.picture(number), number / 10, heat=seen))


class View:
    def __init__(self, folder, names, **settings):
        self.monitor = ScriptedCameras(names)
        self.hub = EventHub(folder, Outputs(), names, deliver=False)
        self.server = ViewServer(ViewSettings(**{"port": 0} | settings))
        self.server.start(self.monitor, self.hub)
        self.port = self.server.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        self.get = self.client.get

    def arrive(self, camera="gate", count=1):
        """The last visit's name, once all are stored."""
        for _ in range(count):
            visit = uuid.uuid4().hex[:12]
            self._emit("plate.seen", camera, visit, crop=encode_jpeg(flat(60, (40, 10))), confidence=0.8)
        rig.wait_until(lambda: self.hub.queue.read(visit=visit))
        return visit

    def leave(self, visit, camera="gate"):
        pictures = {"crop": encode_jpeg(flat(200, (80, 20))), "scene": encode_jpeg(flat(120))}
        self._emit("plate.gone", camera, visit, **pictures, confidence=0.97, duration=2.5, reason="left")
        rig.wait_until(lambda: self.hub.queue.read(visit=visit, types=["plate.gone"]))

    def close(self):
        self.client.close()
        self.server.close()
        self.monitor.stop()
        self.hub.close()

    def _emit(self, kind, camera, visit, crop, scene=None, **fields):
        where = {"box": (40, 40, 80, 50), "frame_size": SIZE, "engine": "cpu"}
        event = Event(type=kind, camera=camera, visit=visit, time=datetime.now(UTC), **where, **fields)
        self.hub.emit(Draft(event, crop, scene))
