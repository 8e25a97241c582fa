"""The installed TensorRT, under either of its names, with its silent failures turned into errors."""

import logging
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from engines.aumf.cuda import INSTALL
from engines.errors import EngineError

log = logging.getLogger(__name__)

MODULES = ("tensorrt", "tensorrt_rtx")
OLDEST = (10, 3)


class Library:
    def __init__(self, module: Any) -> None:
        self.api = module
        self.name: str = module.__name__
        self.version: str = module.__version__
        errors: list[str] = []

        # TensorRT's own logger prints to stdout, where the events go.
        class Logger(module.ILogger):
            def log(self, severity: Any, message: str) -> None:
                log.debug("TensorRT: %s", message)
                if int(severity) <= int(module.ILogger.Severity.ERROR) and not errors:
                    errors.append(" ".join(message.split()))

        self.logger, self._errors = Logger(), errors

    def checked(self, result: Any, action: str, error: type[EngineError] = EngineError) -> Any:
        """TensorRT fails by returning None or False, and tells only its logger why. The first message is the cause."""
        cause = f": {self._errors.pop()}" if self._errors else ""
        if result is None or result is False:
            raise error(f"TensorRT cannot {action}{cause}")
        return result


def installed_name() -> str:
    """Imports nothing."""
    for name in MODULES:
        if find_spec(name):
            return name
    raise EngineError("TensorRT is not installed", INSTALL)


@cache  # TensorRT keeps the first logger that it is given, so that one must live as long as the process
def load_library(name: str) -> Library:
    try:
        library = Library(import_module(name))
    except (ImportError, OSError) as error:
        fix = f"pip install --force-reinstall {name.replace('_', '-')}"
        raise EngineError(f"{name} does not load: {error}", fix) from None
    if name == "tensorrt" and tuple(map(int, library.version.split(".")[:2])) < OLDEST:
        oldest = ".".join(map(str, OLDEST))
        raise EngineError(f"TensorRT {library.version} is older than {oldest}", "pip install --upgrade tensorrt")
    return library
