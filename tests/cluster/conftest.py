import os
import subprocess
from importlib.util import find_spec

import pytest

from tests import rig
from tests.cluster.machines import HEAD, Machines


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def head():
    """A cluster of one machine, until a test asks for `workers`."""
    if not find_spec("ray"):
        unavailable("ray is not installed: pip install '.[cluster]'")
    try:
        machines = Machines()
    except subprocess.CalledProcessError as error:
        unavailable(f"no network namespace can be made, which takes root: {error.stderr.strip()}")
    with machines:
        machines.start_ray(HEAD, 1)
        yield machines


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    """`one.mp4` has one visit, `long.mp4` has hundreds, and in `parked.mp4` a car stands still."""
    folder, gate = tmp_path_factory.mktemp("clips"), rig.SAMPLES / "gate.mp4"
    still = ["-loop", "1", "-framerate", "4", "-i", rig.SAMPLES / "gate-day.jpg", "-t", "4", "-g", "4"]
    for recipe in (
        ["-i", gate, "-t", "1.5", "-c", "copy", "one.mp4"],
        ["-stream_loop", "100", "-i", gate, "-c", "copy", "long.mp4"],
        [*still, "-pix_fmt", "yuv420p", "-preset", "ultrafast", "parked.mp4"],
    ):
        subprocess.run([rig.program("ffmpeg"), "-v", "error", "-nostdin", *recipe], cwd=folder, check=True)
    return folder
