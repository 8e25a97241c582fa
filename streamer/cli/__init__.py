"""The `plate-streamer` command."""

import logging
import os
import re
import sys
from typing import Annotated

import typer

from streamer.cli.calibrate import calibrate
from streamer.cli.detect import detect
from streamer.cli.doctor import doctor
from streamer.cli.events import events
from streamer.cli.run import run
from streamer.cli.training import evaluate, export, train

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (run, detect, events, doctor, train, evaluate, export, calibrate):
    app.command()(command)


@app.callback(invoke_without_command=True)
def overview(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Licence-plate events and annotated live video from RTSP and USB cameras."""
    if version:
        from importlib import metadata

        print(metadata.version("plate-streamer"))
        raise typer.Exit
    if not context.invoked_subcommand:
        print(context.get_help())


class CurrentStderr(logging.Handler):
    """A progress bar replaces `sys.stderr` while it shows, to keep lines above itself."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr, flush=True)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start a spinning thread for each core
    for package in ("engines", "streamer"):
        logging.getLogger(package).addHandler(CurrentStderr())
        logging.getLogger(package).setLevel(logging.INFO)
        logging.getLogger(package).propagate = False
    try:
        sys.exit(app(prog_name="plate-streamer", standalone_mode=False))
    except KeyboardInterrupt, typer.Abort:
        sys.exit(130)
    except Exception as error:
        from engines import EngineError, InputError

        if usage := getattr(error, "format_message", None):
            # The parser quotes a misplaced argument, which may be a URL with a password.
            _fail(re.sub(r"[^\s'(]*(?::/|:\S*@|=).*", "***", usage()), 2)
        if isinstance(error, EngineError) and error.fix:
            _fail(f"{error} (to fix: {error.fix})")
        if isinstance(error, InputError | EngineError | OSError):
            _fail(str(error))
        raise


def _fail(reason: str, status: int = 1) -> None:
    print(f"plate-streamer: {' '.join(reason.splitlines())}", file=sys.stderr)
    sys.exit(status)
