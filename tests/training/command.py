"""The three commands, run in this process so that torch is imported once."""

import typer

from streamer.cli import training

app = typer.Typer(pretty_exceptions_enable=False)
for function in (training.train, training.evaluate, training.export):
    app.command()(function)


def run(*arguments):
    """The exit status, or the command's own exception."""
    return app([str(argument) for argument in arguments], standalone_mode=False) or 0
