"""Runs a command, and notes when each line came and what the process used."""

import json
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager

import psutil

from tests import rig


class Measured:
    def __init__(self, command):
        self.started = time.time()
        self.lines = []  # each with its time
        self._child = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.process = psutil.Process(self._child.pid)
        self._reader = threading.Thread(
            target=lambda: [self.lines.append((time.time(), line)) for line in self._child.stdout]
        )
        self._reader.start()

    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    def megabytes(self):
        return self.process.memory_info().rss / 1e6

    def cores_used(self, seconds):
        before = self.cpu_seconds()
        time.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds

    def events(self, kind, since=0):
        parsed = ((at, json.loads(line)) for at, line in self.lines if at >= since)
        return [(at, event) for at, event in parsed if event["type"] == kind]

    def finish(self):
        """The seconds from start to exit."""
        status = self._child.wait()
        seconds = time.time() - self.started
        self._reader.join()
        assert status == 0, f"{self._child.args} failed"
        return seconds

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._child.terminate()
        self._child.wait()
        self._reader.join()


@contextmanager
def product(*arguments, program=rig.COMMAND):
    """`plate-streamer run` with a queue of its own, and its page served but unwatched."""
    port = rig.free_port()
    command = [*program, "run", *arguments, "--port", port]
    with tempfile.TemporaryDirectory() as folder, Measured([*command, "--data-dir", folder]) as run:
        run.url = f"http://127.0.0.1:{port}"
        yield run


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
