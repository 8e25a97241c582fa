"""Tells from the sizes of a stream's packets whether its scene is still."""

from collections import deque
from statistics import fmean

SHORTEST_GROUP, LONGEST_GROUP = 5, 150  # packets from one keyframe to the next
# In bytes for each pixel of a frame:
MOST_QUIET = 0.002  # motion would not stand out among larger packets
LEAST_PADDED = 0.0005  # equal packets of this size are filled up to a constant bit rate
SLACK = 0.00003
JUMP = 0.0005  # the tick of a burned-in clock stays under this
MOST_SHARE_OF_KEYFRAME = 0.05
GROWTH = 1.6


class PacketSizes:
    """Compares each packet with the one at its place in the quietest recent group, since encoders repeat a pattern."""

    def __init__(self) -> None:
        self._group: list[int] = []
        self._recent: deque[list[int]] = deque(maxlen=30)
        self._allowed: list[float] = []  # empty where sizes say nothing
        self._excess = self._jump = 0.0
        self._quiet_run = 0

    def is_quiet(self, size: int) -> bool:
        """Take the next packet that is not a keyframe."""
        place = len(self._group)
        if 0 < place <= LONGEST_GROUP:  # what comes before the first keyframe is no group
            self._group.append(size)
        # Summed, so that a small vehicle shows within a few packets, and forgotten soon after it has gone.
        allowed = self._allowed[place] if place < len(self._allowed) else 0
        self._excess = min(max(0, self._excess + size - allowed), 1.5 * self._jump)
        quiet = bool(allowed) and self._excess < self._jump
        self._quiet_run = self._quiet_run + 1 if quiet else 0
        return quiet

    def start_group(self, keyframe_size: int, pixels: int) -> bool:
        """Take a keyframe, and say whether the packets before it ended quietly."""
        ended, self._group, self._excess = self._group, [keyframe_size], 0
        if not SHORTEST_GROUP <= len(ended) <= LONGEST_GROUP:
            return False
        self._recent.append(ended)
        quietest = min(self._recent, key=lambda group: fmean(group[1:]))
        ordered = sorted(quietest[1:])
        low, level = ordered[len(ordered) // 10], ordered[len(ordered) * 3 // 4]
        padded = low > max(0.8 * level, LEAST_PADDED * pixels)
        if padded or level > min(MOST_QUIET * pixels, MOST_SHARE_OF_KEYFRAME * quietest[0]):
            self._allowed = []
            return False
        usual = quietest + [level] * (LONGEST_GROUP - len(quietest))
        self._allowed = [GROWTH * max(size, level) + SLACK * pixels for size in usual]
        self._jump = JUMP * pixels
        return self._quiet_run >= len(ended) // 4
