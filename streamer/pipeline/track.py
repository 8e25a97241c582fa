"""One plate followed from frame to frame: whether it is real, where it will be, and when it has gone."""

import math
from collections import deque

from engines.boxes import Box, Edges, Size, area, around, centre, extent, intersection, iou, scaled
from streamer.pipeline.appearance import Appearance
from streamer.pipeline.frame import Frame
from streamer.pipeline.sighting import Portrait, Sighting

CONTINUOUS_SECONDS = 0.45  # a plate seen again this soon, where it was heading, is the same whatever it looks like
PARKED_SECONDS = 1.0
URGENT_SECONDS = 0.6  # how long a candidate has every frame examined, after it appears or stirs
STIR = 0.15  # of a plate's width: more than its box jitters
SAME_LIKENESS, OTHER_LIKENESS = 0.8, 0.68
UNMOVED_CORRELATION = 0.85
# How long a plate may go unseen: a candidate, one that was leaving the frame, a moving one, and a parked one.
CANDIDATE_GRACE, LEAVING_GRACE, MOVING_GRACE, LONGEST_GRACE = 0.5, 0.8, 2.5, 60.0
KEEP_FRAME_SECONDS = 3.0


class Track:
    def __init__(self, sighting: Sighting, threshold: float, at_start: bool) -> None:
        frame, plate = sighting.frame, sighting.plate
        self.visit: str | None = None
        self.zones: list[str] = []
        self.at_start = at_start
        self.box = self.first_box = self._rest_box = self._stirred_box = plate.box
        self.confidence = plate.confidence
        self.first_time = self.last_time = self._rest_since = self._stirred_at = self._best_at = frame.stream_time
        self.last_captured = frame.time
        self.missing_since: float | None = None
        self.contested = False  # it stands where a parked plate has gone missing, so may be that one, half hidden
        self.best: Sighting | Portrait = sighting
        self._threshold = threshold
        # Signs and labels stand still and come close to the threshold, so standing still needs more confidence.
        self._standing_threshold = threshold + 0.6 * (1 - threshold)
        self._appearance = sighting.appearance
        self._velocity: tuple[float, float] | None = None  # pixels a second
        self._recent = deque([plate.confidence], maxlen=8)  # 0 for a look that missed it
        self._misses = 0

    @property
    def rest(self) -> float:
        """How long it had stood still when last seen."""
        return self.last_time - self._rest_since

    @property
    def parked(self) -> bool:
        return self.rest >= PARKED_SECONDS

    @property
    def undecided(self) -> bool:
        return not self.visit and not self.is_real()

    @property
    def urgent(self) -> bool:
        """Whether the very next frame may decide that it is a plate."""
        stirring = self.last_time - self._stirred_at < URGENT_SECONDS
        return self.undecided and self._misses < 2 and (stirring or self._recent[-1] >= self._standing_threshold)

    def predicted(self, time: float) -> Edges:
        if self.parked or not self._velocity:
            return self.box
        seconds, (x, y) = min(time - self.last_time, MOVING_GRACE), centre(self.box)
        return around(x + self._velocity[0] * seconds, y + self._velocity[1] * seconds, *extent(self.box))

    def cost(self, sighting: Sighting) -> float | None:
        """How badly a sighting fits, or None if it is another plate."""
        box, now = sighting.plate.box, sighting.frame.stream_time
        seconds, widths = now - self.last_time, (extent(self.box)[0], extent(box)[0])
        if self._is_part(box):
            return 1.0
        continuous = seconds < CONTINUOUS_SECONDS or (not self._misses and seconds < MOVING_GRACE)
        start, end, here = centre(self.box), centre(self.predicted(now)), centre(box)
        distance = _distance_to_path(here, start, end) / max(widths)
        growth = abs(math.log(widths[1] / widths[0]))
        reach = 0.8 if self.parked else 0.9 + 0.4 * math.dist(start, end) / max(widths) + 1.5 * min(seconds, 1.5)
        # A new plate's speed is unknown, and a near one's can double between two frames.
        leap = continuous and not self.parked and math.dist(start, here) < 0.45 * math.hypot(*sighting.frame.size)
        if sighting.plate.confidence < self._threshold and (distance > 0.5 or growth > 0.4):
            return None  # a doubtful one counts only right where the plate was expected
        if growth > 1.1 or (distance > max(reach, 6) and not leap):
            return None
        likeness = self._appearance.likeness(sighting.appearance)
        comparable = self._appearance.legible and sighting.appearance.legible and sighting.whole
        differs = comparable and likeness < OTHER_LIKENESS
        if distance > reach:
            unknown_speed = leap and self._velocity is None and not differs
            if not unknown_speed and not (comparable and likeness > SAME_LIKENESS and growth < 0.5):
                return None
        elif differs and (self.parked or not continuous) and (growth < 0.3 or distance > 0.9):
            return None  # at another size, the same plate can look different
        return math.dist(here, end) / max(widths) + growth + (1 - likeness) + min(seconds, 1)

    def follow(self, sighting: Sighting) -> None:
        frame, box = sighting.frame, sighting.plate.box
        seconds = max(frame.stream_time - self.last_time, 0.001)
        step = [(new - old) / seconds for new, old in zip(centre(box), centre(self.box), strict=True)]
        earlier = self._velocity or step
        share = min(1, 0.35 + 3 * seconds)  # boxes jitter, which counts for less over a longer step
        self._velocity = (earlier[0] + share * (step[0] - earlier[0]), earlier[1] + share * (step[1] - earlier[1]))
        if not self._is_part(box):
            if iou(box, self._rest_box) < 0.55:
                self._rest_box, self._rest_since = box, frame.stream_time
            if math.dist(centre(box), centre(self._stirred_box)) > STIR * extent(box)[0]:
                self._stirred_box, self._stirred_at = box, frame.stream_time
            self.box, self._appearance = box, sighting.appearance
        self.confidence = sighting.plate.confidence
        self._recent.append(self.confidence)
        self.stay(frame)
        # A parked plate's picture is replaced only by a clearly better one, since each costs a JPEG of the scene.
        *kind, score = sighting.quality
        if (*kind, score / (1.2 if isinstance(self.best, Portrait) else 1)) > self.best.quality:
            self.best, self._best_at = sighting, frame.stream_time

    def _is_part(self, box: Box) -> bool:
        """Whether this is what shows of a parked plate that something partly covers: inside it, and not its shape."""
        across, down = (new / old for new, old in zip(extent(box), extent(self.box), strict=True))
        inside = intersection(box, self.box) > 0.8 * area(box)
        return self.parked and inside and min(across, down) < 0.88 * min(max(across, down), 1)

    def is_unmoved_in(self, frame: Frame) -> bool:
        return self._appearance.in_place(Appearance(frame, self.box)) > UNMOVED_CORRELATION

    def stay(self, frame: Frame) -> None:
        self.last_time, self.last_captured = frame.stream_time, frame.time
        self.missing_since, self._misses = None, 0
        if frame.stream_time - self._best_at > KEEP_FRAME_SECONDS:
            self.portrait()  # a car park of plates must not each hold a raw frame

    def doubt(self) -> None:
        """The engine looked and did not find it."""
        self._recent.append(0.0)

    def miss(self, time: float) -> None:
        self.missing_since = time if self.missing_since is None else self.missing_since
        self._misses += 1

    def is_real(self) -> bool:
        recent, threshold = list(self._recent), self._threshold
        hits = sum(confidence >= threshold for confidence in recent)
        if hits < 2 or recent[-1] < threshold or (self.contested and not self.parked):
            return False
        if math.dist(centre(self.box), centre(self.first_box)) < 0.5 * extent(self.box)[0]:
            return sum(recent) / len(recent) >= self._standing_threshold
        return hits >= 5 or sum(sorted(recent[-3:])[-2:]) / 2 >= threshold + 0.5 * (1 - threshold)

    def has_gone(self, time: float, region: Box) -> bool:
        if self.missing_since is None or self._misses < 2:
            return False
        if not self.visit:
            grace = CANDIDATE_GRACE
        elif self.parked:
            grace = min(max(MOVING_GRACE, 4 * self.rest), LONGEST_GRACE)
        else:
            grace = MOVING_GRACE if intersection(self.predicted(time), region) else LEAVING_GRACE
        return time - self.missing_since >= grace

    def portrait(self) -> Portrait:
        if isinstance(self.best, Sighting):
            self.best = self.best.portrait()
        return self.best

    def rescale(self, old: Size, new: Size) -> None:
        self.box, self.first_box, self._rest_box, self._stirred_box = (
            scaled(box, old, new) for box in (self.box, self.first_box, self._rest_box, self._stirred_box)
        )
        if self._velocity:
            self._velocity = (self._velocity[0] * new[0] / old[0], self._velocity[1] * new[1] / old[1])


def _distance_to_path(point: tuple[float, float], start: tuple[float, float], end: tuple[float, float]) -> float:
    """To the nearest place between `start` and `end`: a hidden vehicle may have stopped anywhere on its way."""
    path, offset = complex(*end) - complex(*start), complex(*point) - complex(*start)
    return abs(offset - path * min(max((offset / path).real, 0), 1)) if path else abs(offset)
