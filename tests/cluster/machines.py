"""A real Ray cluster on this machine: each node has a network namespace of its own, with no route out."""

import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests import rig

HEAD = 1
ADDRESS = "10.77.0.1:6379"
# What docs/cluster.md tells an operator to set.
NO_REPORTS = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_USAGE_STATS_REPORT_URL": "none"}
QUICK_TO_NOTICE = {"RAY_health_check_period_ms": "1000", "RAY_health_check_timeout_ms": "2000"}
# Only to spare a small test machine.
LEAN = {"RAY_enable_worker_prestart": "0", "RAY_prestart_worker_first_driver": "0", "OMP_NUM_THREADS": "1"}


def ip(*arguments):
    return subprocess.run([rig.program("ip"), *arguments], capture_output=True, text=True, check=True).stdout


class Machines:
    """Machine `n` has the address 10.77.0.n. All are plugged into a bridge that has a namespace of its own too."""

    def __init__(self):
        self._prefix = f"plates-{secrets.token_hex(3)}"
        self._numbers = []
        ip("netns", "add", self._name(0))
        self._numbers.append(0)
        self.folder = Path(tempfile.mkdtemp(prefix="ray"))  # short, for the paths of Ray's sockets
        (self.folder / "ray_bootstrap_config.yaml").touch()  # or else the head asks which cloud it is on
        (self.folder / ".ray").mkdir()
        (self.folder / ".ray/auth_token").write_text(secrets.token_hex(32))
        ip("-n", self._name(0), "link", "add", "name", "switch", "up", "type", "bridge")

    def add(self, number):
        name, switch = self._name(number), self._name(0)
        ip("netns", "add", name)
        self._numbers.append(number)
        ip("-n", switch, "link", "add", f"port{number}", "type", "veth", "peer", "name", "eth0", "netns", name)
        ip("-n", switch, "link", "set", f"port{number}", "master", "switch", "up")
        ip("-n", name, "address", "add", f"10.77.0.{number}/24", "dev", "eth0")
        ip("-n", name, "link", "set", "eth0", "up")
        ip("-n", name, "link", "set", "lo", "up")
        assert [route.split()[0] for route in ip("-n", name, "route").splitlines()] == ["10.77.0.0/24"]

    def popen(self, number, *command, env=None, **options):
        ours = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
        env = ours | NO_REPORTS | LEAN | {"HOME": str(self.folder), "RAY_TMPDIR": str(self.folder)} | (env or {})
        inside = [rig.program("ip"), "netns", "exec", self._name(number)]
        return subprocess.Popen([*inside, *map(str, command)], env=env, text=True, **options)

    def output(self, number, *command, **options):
        process = self.popen(number, *command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        out, complaint = process.communicate()
        assert process.returncode == 0, out + complaint
        return out

    def start_ray(self, number, cores, *options, env=QUICK_TO_NOTICE):
        self.add(number)
        head = ["--head", "--include-dashboard=false", "--no-monitor"]
        command = [sys.executable, "-m", "ray.scripts.scripts", "start", f"--node-ip-address=10.77.0.{number}"]
        command += head if number == HEAD else [f"--address={ADDRESS}"]
        command += [f"--num-cpus={cores}", "--object-store-memory=80000000", "--include-log-monitor=false"]
        command += options
        with tempfile.TemporaryFile("w+") as said:  # a pipe would be kept open by the daemons
            status = self.popen(number, *command, env=env, cwd="/", stdout=said, stderr=said).wait()
            said.seek(0)
            assert status == 0, said.read()

    def pids(self, number):
        return [int(pid) for pid in ip("netns", "pids", self._name(number)).split()]

    def actors(self, number):
        found = []
        for pid in self.pids(number):
            with suppress(psutil.NoSuchProcess):
                if "".join(psutil.Process(pid).cmdline()).startswith("ray::PlateStreamer"):
                    found.append(pid)
        return found

    def kill(self, number):
        """Every process of that machine, without warning."""

        def none_is_left():
            pids = self.pids(number)
            for pid in pids:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            return not pids

        rig.wait_until(none_is_left)

    def unplug(self, number):
        ip("-n", self._name(0), "link", "set", f"port{number}", "down")

    def bytes_moved(self, number):
        """Received, and sent."""
        lines = Path(f"/proc/{self.pids(number)[0]}/net/dev").read_text().splitlines()
        counts = next(line.partition(":")[2].split() for line in lines if "eth0:" in line)
        return int(counts[0]), int(counts[8])

    def attempts_to_leave(self, number):
        """How often the kernel was asked for an address outside our network."""
        names, counts = self.output(number, "cat", "/proc/net/snmp").splitlines()[:2]
        return int(counts.split()[names.split().index("OutNoRoutes")])

    def logs(self):
        """All that Ray has written down."""
        files = (path for path in self.folder.glob("ray/session_2*/logs/**/*") if path.is_file())
        return "".join(path.read_text(errors="replace") for path in files)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for number in reversed(self._numbers):
            self.kill(number)
            ip("netns", "delete", self._name(number))
        shutil.rmtree(self.folder)

    def _name(self, number):
        return f"{self._prefix}-{number}"


class Driver:
    """`plate-streamer run --cluster` on the head."""

    FETCH = "import sys, urllib.request as u; open(sys.argv[2], 'wb').write(u.urlopen(sys.argv[1], timeout=60).read())"
    PAGE = "http://127.0.0.1:8420"

    def __init__(self, machines, folder, *arguments, address=ADDRESS):
        self._machines, self._folder = machines, folder
        self.data_dir = folder / "data"
        command = [*rig.COMMAND, "run", *arguments, "--cluster", address, "--data-dir", self.data_dir, "--port", 8420]
        with (folder / "stdout").open("w") as out, (folder / "stderr").open("w") as log:
            self.process = machines.popen(HEAD, *command, cwd=folder, stdout=out, stderr=log, start_new_session=True)

    @property
    def log(self):
        return (self._folder / "stderr").read_text()

    def events(self, **wanted):
        """Fails if stdout holds anything else."""
        whole_lines = (self._folder / "stdout").read_text().rpartition("\n")[0]
        return [event for event in rig.json_lines(whole_lines) if wanted.items() <= event.items()]

    def wait_until(self, condition, seconds=120):
        def checked():
            assert self.process.poll() is None, self.log
            return condition()

        return rig.wait_until(checked, seconds)

    def fetch(self, path):
        self._machines.output(HEAD, sys.executable, "-S", "-c", self.FETCH, self.PAGE + path, self._folder / "fetched")
        return (self._folder / "fetched").read_bytes()

    @contextmanager
    def watching(self, camera, width=1280):
        url = f"{self.PAGE}/cameras/{camera}/live.mjpg?width={width}"
        with self._machines.popen(HEAD, sys.executable, "-S", "-c", self.FETCH, url, os.devnull) as viewer:
            try:
                yield
            finally:
                viewer.kill()

    def cameras(self):
        return {camera["name"]: camera for camera in json.loads(self.fetch("/api/cameras"))}

    def places(self):
        """The machine that each camera was last started on."""
        starts = re.findall(r"^10\.77\.0\.(\d+): running (.*)", self.log, re.M)
        return {camera: int(number) for number, cameras in starts for camera in cameras.split(", ")}

    def interrupt(self):
        """As a terminal does it, to the whole process group. Gives the exit status."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
