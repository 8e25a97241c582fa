"""How long a live camera may wait for the stages before it drops a frame."""

BURST_SECONDS = 1.0
SPARE_SHARE = 0.9  # of the stream's time; under 1, so that a camera that has waited catches up again


class Patience:
    """A store of seconds, filled by the stream's time and spent on decoding and waiting.

    A burst, such as several cameras waking at once, is waited out. A lasting overload empties the store, so frames
    are dropped and the delay falls again.
    """

    def __init__(self, lossless: bool) -> None:
        """`lossless` says whether packets that wait unread keep their times, and none is lost."""
        self._most = self.seconds = BURST_SECONDS if lossless else 0.02
        self._stream_time: float | None = None

    def reach(self, stream_time: float) -> None:
        step = 0 if self._stream_time is None else stream_time - self._stream_time
        self.seconds, self._stream_time = min(self.seconds + SPARE_SHARE * step, self._most), stream_time

    def spend(self, seconds: float) -> None:
        self.seconds = max(0, self.seconds - seconds)
