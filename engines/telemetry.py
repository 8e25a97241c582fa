"""Stops dependencies from reporting usage."""

import os
import sys


def silence() -> None:
    """Call before importing OpenVINO, NNCF or the Hugging Face client."""
    # A None entry makes the import fail, and both libraries then use a stub that sends nothing.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
