"""Keeps a live stream live when even decoding cannot keep up with it."""

MOST_LAG_SECONDS = 3.0
CLOCK_DRIFT = 0.01
PROBATION_SECONDS = 60  # how long a clock that was wrong must keep time before it is believed again


class Backlog:
    """Judges, at each keyframe, whether to skip the packets up to the next."""

    def __init__(self) -> None:
        self._least_offset = float("inf")
        self._arrival = self._lag = 0.0
        self._skipping = False
        self._doubted_since: float | None = None

    def should_skip(self, stamp: float, arrival: float) -> bool:
        offset = arrival - stamp
        self._least_offset = min(offset, self._least_offset + CLOCK_DRIFT * (arrival - self._arrival))
        earlier, lag = self._lag, offset - self._least_offset
        self._arrival, self._lag = arrival, lag
        if self._doubted_since is not None:
            if lag > 0.1:
                self._doubt_clock(offset, arrival)
            elif arrival - self._doubted_since >= PROBATION_SECONDS:
                self._doubted_since = None
        elif not self._skipping:
            # After a stall in the network the lag shrinks by itself, and no frame need be lost.
            self._skipping = lag > earlier + 0.1 and earlier > MOST_LAG_SECONDS
        elif lag > earlier - 0.1:
            # Skipping gained nothing, so no packets were waiting: the camera's clock runs slow, or has jumped.
            self._doubt_clock(offset, arrival)
        else:
            self._skipping = lag > MOST_LAG_SECONDS / 3
        return self._skipping

    def _doubt_clock(self, offset: float, arrival: float) -> None:
        self._least_offset, self._lag, self._doubted_since, self._skipping = offset, 0.0, arrival, False
