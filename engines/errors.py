"""Errors whose text is one line meant for the user."""


class InputError(ValueError):
    """A file, setting or argument that cannot be used."""


class EngineError(RuntimeError):
    """An engine that cannot start or has failed, and the command that would fix it, if there is one."""

    def __init__(self, reason: str, fix: str | None = None) -> None:
        super().__init__(reason)
        self.fix = fix
