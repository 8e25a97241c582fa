"""A child Python for NVIDIA code that can crash, hang or keep memory, so that this process carries on."""

import os
import sys

from engines.errors import EngineError


def run_python(*arguments: str, seconds: float) -> str:
    """The last line that the child prints. If it fails, the `EngineError` holds the last line of its complaint."""
    import subprocess  # not on the way to the CPU engine

    try:
        child = subprocess.run(
            [sys.executable, "-P", *arguments],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # it must import what we would
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise EngineError(f"no answer in {seconds:g} s") from None
    if child.returncode < 0:
        raise EngineError(f"crashed with signal {-child.returncode}")
    if child.returncode:
        raise EngineError(_last_line(child.stderr) or f"exit status {child.returncode}")
    return _last_line(child.stdout)


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]
