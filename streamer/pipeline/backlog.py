"""Keeps a live stream live when even decoding cannot keep up with it."""

MOST_LAG_SECONDS = 3.0
CLOCK_DRIFT = 0.01


class Backlog:
    """Judges, at each keyframe, whether to skip the packets up to the next."""

    def __init__(self) -> None:
        self._least_offset = float("inf")
        self._arrival = self._lag = 0.0
        self._skipping = self._clock_is_wrong = False

    def should_skip(self, stamp: float, arrival: float) -> bool:
        offset = arrival - stamp
        self._least_offset = min(offset, self._least_offset + CLOCK_DRIFT * (arrival - self._arrival))
        earlier, lag = self._lag, offset - self._least_offset
        self._arrival, self._lag = arrival, lag
        if self._skipping:
            # If skipping gained nothing, no packets were waiting: the camera's clock runs slow, or has jumped.
            self._clock_is_wrong = lag > earlier - 0.1
            self._skipping = not self._clock_is_wrong and lag > MOST_LAG_SECONDS / 3
        else:
            # After a stall in the network the lag shrinks by itself, and no frame need be lost.
            self._skipping = not self._clock_is_wrong and lag > earlier + 0.1 and earlier > MOST_LAG_SECONDS
        return self._skipping
