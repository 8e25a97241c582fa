"""Turns pictures into licence plates. Knows nothing of cameras or events."""

from engines.boxes import Plate
from engines.detector import Detector, load
from engines.engine import Look
from engines.errors import EngineError, InputError
from engines.picture import Picture

__all__ = ["Detector", "EngineError", "InputError", "Look", "Picture", "Plate", "load"]
