"""Cameras spread over a Ray cluster. Ray places the groups, restarts them and carries their reports.

Only a child process, the relay, imports Ray: a process that joins a cluster gets Ray's warnings on its stdout, loses
its signal handlers, files its command line (passwords and all) with the head, and is ended when the head is lost.
"""

import logging
import math
import os
import pickle
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.util import find_spec
from multiprocessing.connection import Connection, Pipe
from multiprocessing.reduction import recv_handle, send_handle
from typing import Any

from engines import EngineError, InputError
from streamer.config import Config
from streamer.events.event import Draft
from streamer.histogram import Histogram
from streamer.pipeline.monitor import Shot, Status
from streamer.pipeline.travel import LOST, FarCamera, Orders, Report, Worker, travelling

log = logging.getLogger(__name__)

CORES_A_GROUP = 4
RESERVED_CPU = 0.01  # next to nothing, so that the nodes that are left always have room for a lost one's groups
CONNECT_SECONDS = 30
SILENT_SECONDS = 15.0  # after which a worker that owes a report is given up
RETRY_SECONDS = 0.5
STOP_SECONDS = 1.3
ADDRESS = re.compile(r"auto|(?P<host>[\w.-]+|\[[0-9a-f:]+\]):(?P<port>\d{1,5})", re.A | re.I)


class Cluster:
    """Offers what `Pipeline` does."""

    def __init__(
        self, address: str, config: Config, emit: Callable[[Draft], None], close_visits: Callable[[list[str]], None]
    ) -> None:
        if not find_spec("ray"):
            raise InputError('--cluster needs Ray: run `pip install ".[cluster]"` in the plate-streamer folder')
        if not (parts := ADDRESS.fullmatch(address)) or int(parts["port"] or 0) >= 2**16:
            raise InputError("--cluster takes the head's HOST:PORT, as in 10.0.0.1:6379, or auto")
        if device := next((camera.url for camera in config.camera if camera.url.kind == "device"), None):
            raise InputError(f"{device}: a device cannot move between machines; run it without --cluster")
        self.finished = threading.Event()
        self._address, self._config, self._close_visits = address, config, close_visits
        self._cameras = {settings.name: FarCamera(settings, emit) for settings in config.camera}
        self._groups: list[Group] = []
        self._failure: Exception | None = None
        self._stopping = threading.Event()
        self._relay: subprocess.Popen[bytes] | None = None
        self._thread = threading.Thread(target=self._run, name="cluster", daemon=True)

    def start(self) -> None:
        """Returns at once. If the cluster cannot be joined, `finished` is set and `error` says why."""
        self._control, theirs = Pipe()
        with theirs:
            self._relay = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, self._address],
                env=os.environ | {"RAY_USAGE_STATS_ENABLED": "0"},
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C must leave it to carry the last reports
            )
        self._thread.start()

    def stop(self) -> None:
        """Closes every open visit."""
        self._stopping.set()
        if self._relay:
            deadline = time.monotonic() + STOP_SECONDS
            while any(group.running for group in self._groups) and time.monotonic() < deadline:
                time.sleep(0.01)
            self._relay.kill()  # and Ray ends the actors that it owned
            self._relay.wait()
            self._thread.join()
            self._control.close()

    def error(self) -> Exception | None:
        ended = (camera for camera in self.status().cameras if camera.state == "ended" and camera.reason)
        faults = "; ".join(f"{camera.source}: {camera.reason}" for camera in ended)
        return self._failure or (InputError(faults) if faults else None)

    def progress(self) -> float:
        return sum(camera.progress for camera in self._cameras.values()) / len(self._cameras)

    def status(self) -> Status:
        times: dict[str, Histogram] = {}
        for group in self._groups:
            times = _summed(times, group.stage_times)
        cameras = [camera.status for camera in self._cameras.values()]
        degraded = any(group.degraded for group in self._groups)
        return Status(cameras, times, degraded, str(self._failure) if self._failure else None)

    def subscribe(self, camera: str, on_shot: Callable[[Shot], None], heat: bool = False) -> Callable[[], None]:
        return self._cameras[camera].subscribe(on_shot, heat)

    def _run(self) -> None:
        threads = []
        try:
            cameras, room = list(self._cameras.values()), _received(self._control)
            count = min(room, len(cameras))
            self._groups = [Group(self._config, cameras[n::count], self._close_visits) for n in range(count)]
            for group in self._groups:
                line, theirs = Pipe()
                with theirs:
                    send_handle(self._control, theirs.fileno(), 0)
                threads.append(threading.Thread(target=self._run_group, args=(group, line), name="group", daemon=True))
                threads[-1].start()
        except EOFError, ConnectionError:
            self._fail(InputError(f"no Ray cluster answers at {self._address}"))
        except Exception as error:
            self._fail(error)
        for thread in threads:
            thread.join()
        self.finished.set()

    def _run_group(self, group: Group, line: Connection) -> None:
        try:
            group.run(line, self._stopping)
        except EOFError, ConnectionError:
            self._fail(EngineError(f"the Ray cluster at {self._address} is lost: its head or this node has stopped"))
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        if not self._stopping.is_set():
            self._failure = self._failure or error
        self.finished.set()


class Group:
    """The driver's end of one actor: it asks for report after report, and starts the cameras again after a loss."""

    def __init__(self, config: Config, cameras: list[FarCamera], close_visits: Callable[[list[str]], None]) -> None:
        self.running = self.degraded = False
        self.stage_times: Mapping[str, Histogram] = {}
        self._config, self._close_visits = config, close_visits
        self._cameras = {camera.settings.name: camera for camera in cameras}

    def run(self, line: Connection, stopping: threading.Event) -> None:
        with line:
            while left := [camera.settings for camera in self._cameras.values() if camera.status.state != "ended"]:
                try:
                    if stopping.is_set() or self._follow_worker(line, travelling(self._config, left), stopping):
                        return
                finally:
                    if self.running:  # it sent no last report
                        self._close_visits(list(self._cameras))
                    self.running = False
                if not stopping.is_set():
                    self._lose()
                    stopping.wait(RETRY_SECONDS)

    def _follow_worker(self, line: Connection, config: Config, stopping: threading.Event) -> bool:
        """Whether the worker lasted until its cameras ended or were stopped."""
        names, earlier_times = ", ".join(camera.name for camera in config.camera), self.stage_times
        # A start has no time limit: it may wait for a node, or for an engine to be built.
        line.send((pickle.dumps(Orders(self._watched(), start=config)), None))
        if not line.poll(SILENT_SECONDS):
            log.warning("%s: waiting for a node, or for its engine to start", names)
        while report := _received(line):
            if not self.running and not report.failure:
                log.info("%s: running %s", report.node, names)
            self.running = True
            self._take(report, earlier_times)
            if report.failure:
                raise report.failure
            if report.last:
                self.running = False
                return True
            line.send((pickle.dumps(Orders(self._watched(), stop=stopping.is_set())), SILENT_SECONDS))
        return False

    def _watched(self) -> dict[str, bool]:
        viewers = ((name, camera.viewers.copy()) for name, camera in self._cameras.items() if camera.viewers)
        return {name: any(heat for _, heat in some.values()) for name, some in viewers}

    def _take(self, report: Report, earlier_times: Mapping[str, Histogram]) -> None:
        for record in report.logged:
            logging.getLogger(record.name).log(record.levelno, "%s: %s", report.node, record.getMessage())
        for draft in report.drafts:
            self._cameras[draft.event.camera].pass_on(draft)
        for name, shot in report.shots:
            self._cameras[name].show(shot)
        if status := report.status:
            self.degraded, self.stage_times = status.degraded, _summed(earlier_times, status.stage_times)
            for camera in status.cameras:
                self._cameras[camera.name].update(camera)
                self._cameras[camera.name].progress = report.progress

    def _lose(self) -> None:
        for name, camera in self._cameras.items():
            if camera.status.state != "ended" and camera.status.reason != LOST:
                log.warning("%s: %s", name, LOST)
                camera.lose()


def _summed(these: Mapping[str, Histogram], those: Mapping[str, Histogram]) -> dict[str, Histogram]:
    return {**these, **{stage: these.get(stage, Histogram()) + times for stage, times in those.items()}}


def _received(line: Connection) -> Any:
    if isinstance(message := line.recv(), Exception):
        raise message
    return message


def _relay(address: str, control: Connection) -> None:
    """Says how many groups the cluster has room for, then gives an actor to each line that it is handed."""
    signal.alarm(CONNECT_SECONDS)  # Ray would go on trying for minutes
    try:
        control.send(_join(address))
    except Exception as error:
        control.send(InputError(f"cannot use the Ray cluster at {address}: {_cause(error)}"))
        return
    signal.alarm(0)
    try:
        while True:
            threading.Thread(target=_carry, args=(Connection(recv_handle(control)),), daemon=True).start()
    finally:
        os._exit(0)  # the driver has gone, and Ray's own farewell can hang


def _join(address: str) -> int:
    if (parts := ADDRESS.fullmatch(address)) and parts["host"]:
        socket.create_connection((parts["host"].strip("[]"), int(parts["port"])), timeout=5).close()

    import ray

    ray.init(address, log_to_driver=False)
    cores = [node["Resources"].get("CPU", 0) for node in ray.nodes() if node["Alive"]]
    if not any(cores):
        raise InputError("none of its nodes offers a CPU")
    return sum(math.ceil(count / CORES_A_GROUP) for count in cores)


def _carry(line: Connection) -> None:
    import ray
    from ray.exceptions import ActorDiedError, GetTimeoutError, RayError, RayTaskError

    class PlateStreamer(Worker):
        def __init__(self) -> None:
            super().__init__(ray.util.get_node_ip_address())

    # It reserves no GPU, so it can restart on any node; Ray still lets it see the one that its node has.
    options: dict[str, Any] = {"num_cpus": RESERVED_CPU, "max_restarts": -1, "scheduling_strategy": "SPREAD"}
    new_actor = ray.remote(PlateStreamer).options(**options, enable_task_events=False).remote
    actor: Any = new_actor()
    with line, suppress(EOFError, ConnectionError):
        while True:
            orders, patience = line.recv()
            try:
                line.send_bytes(ray.get(actor.answer.remote(orders), timeout=patience))
            except RayError as error:
                broken = isinstance(error, RayTaskError) or getattr(error, "actor_init_failed", False)
                line.send(EngineError(f"Ray cannot start a worker: {_cause(error)}") if broken else None)
                if isinstance(error, GetTimeoutError | ActorDiedError):  # hung, or one that Ray will not restart
                    ray.kill(actor)
                    actor = new_actor()


def _cause(error: BaseException) -> str:
    """The line of Ray's long text that names the cause."""
    if isinstance(error, ConnectionError) and error.__cause__:
        return _cause(error.__cause__)
    text = getattr(error, "strerror", None) or str(error)
    raised = re.findall(r"^\w+Error: .*", text, re.M)
    return raised[-1] if raised else " ".join(text.split())


if __name__ == "__main__":
    _relay(sys.argv[1], Connection(sys.stdin.fileno()))
