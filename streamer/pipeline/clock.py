"""A camera's timeline."""

LONGEST_FILE_STEP = 60.0
LARGEST_LIVE_SURPRISE = 10.0  # longer than any burst from a network or a segmented stream


class StreamClock:
    """Follows the stream's timestamps while they are sane, and never goes back, through jumps and reconnects."""

    def __init__(self, live: bool) -> None:
        self.interval = 0.04  # between frames, lately
        self._live = live
        self._time: float | None = None
        self._stamp: float | None = None
        self._arrival = 0.0

    def restart(self, interval: float | None) -> None:
        self._stamp = None
        self.interval = interval or self.interval

    def tick(self, stamp: float | None, arrival: float) -> float:
        """The time of a frame with this timestamp, if it has one, that arrived at this monotonic time."""
        waited = arrival - self._arrival
        if self._time is None:
            self._time = 0.0 if self._live or stamp is None else stamp
        else:
            step = 0.0 if stamp is None or self._stamp is None else stamp - self._stamp
            if step <= 0 or step > (waited + LARGEST_LIVE_SURPRISE if self._live else LONGEST_FILE_STEP):
                step = max(waited, 0.001) if self._live else self.interval
            self._time += step
            self.interval += (min(step, 2 * self.interval) - self.interval) / 16
        self._stamp, self._arrival = stamp, arrival
        return self._time
