"""Decides, for one camera, which frames an engine looks at, and which part of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from engines import Look
from engines.aumf.windows import DEFAULT_SIZE, size_for_scale
from engines.boxes import Box, Edges, Size, around, centre, extent, intersection, rounded, scaled
from engines.picture import Pixels
from engines.saliency.daylight import night_score
from streamer.config import CameraSettings
from streamer.pipeline.areas import Areas
from streamer.pipeline.change import GRID, changed_cells, thumbnail
from streamer.pipeline.frame import Frame
from streamer.pipeline.track import Track

SPACING_SECONDS = 0.095  # between looks, unless a new plate is being confirmed
REVIEW_SECONDS = 10.0  # everything is looked at this often, changed or not
LIGHT_SECONDS = 1.0
LEAST_SCALE, MOST_SCALE = 0.3, 1.5  # at the least, a plate 48 px wide is still found
WINDOW: Size = (576, 320)  # the network's view of a local change in a large frame; one shape, as each is compiled
WINDOW_MARGIN = 24  # of context, in the network's pixels


@dataclass(frozen=True, slots=True)
class Plan:
    look: Look | None  # None if nothing has changed
    unmoved: Sequence[Track]


class Daylight:
    """Slow to change its mind, so that dusk and headlights do not make it flicker."""

    def __init__(self, setting: str) -> None:
        self.night = setting == "night"
        self._fixed = setting != "auto"
        self._score: float | None = None
        self._judged_at = -math.inf

    def observe(self, frame: Frame) -> None:
        if self._fixed or frame.stream_time - self._judged_at < LIGHT_SECONDS:
            return
        score, self._judged_at = night_score(frame), frame.stream_time
        margin = 0 if self._score is None else 0.15
        self._score = score if self._score is None else self._score + (score - self._score) / 3
        self.night = self._score >= 0.5 + (-margin if self.night else margin)


class Attention:
    """For frames of one size."""

    def __init__(self, settings: CameraSettings, areas: Areas, daylight: Daylight) -> None:
        self._settings, self._areas, self._daylight = settings, areas, daylight
        unit = size_for_scale(areas.region, 1)
        self._scale = settings.size / unit if settings.size else min(max(DEFAULT_SIZE / unit, LEAST_SCALE), MOST_SCALE)
        self._window_sides = width, height = WINDOW[0] / self._scale, WINDOW[1] / self._scale
        across, down = extent(areas.region)
        self._has_room_for_window = width <= across and height <= down and width * height <= 0.6 * across * down
        self._seen: Pixels | None = None  # each part as it was when last looked at, if that was noted
        self._planned_at = self._reviewed_at = -math.inf

    def is_due(self, frame: Frame, tracks: Sequence[Track]) -> bool:
        return frame.stream_time - self._planned_at >= SPACING_SECONDS or any(track.urgent for track in tracks)

    def plan(self, frame: Frame, tracks: Sequence[Track], takes_windows: bool, thorough: bool) -> Plan:
        """A `thorough` look spares no work at all."""
        now, region = frame.stream_time, self._areas.region
        self._planned_at = now
        self._daylight.observe(frame)
        if thorough or now - self._reviewed_at >= REVIEW_SECONDS:
            self._seen, self._reviewed_at = thumbnail(frame, region), now
            return Plan(self._look(region, takes_windows), ())

        unmoved = [t for t in tracks if t.parked and t.missing_since is None and t.is_unmoved_in(frame)]
        expected = [t for t in tracks if t not in unmoved and t.missing_since is None]
        may_narrow = takes_windows and self._has_room_for_window
        # A plate is confirmed with all its surroundings in view, as it would be with no savings.
        if any(track.urgent for track in tracks) or (expected and not may_narrow):
            window, self._seen = region, None  # whatever has changed
        elif self._seen is None:
            window, self._seen = region, thumbnail(frame, region)
        else:
            scene = thumbnail(frame, region)
            changed = cv2.bitwise_and(changed_cells(self._seen, scene), self._areas.unmasked_cells)
            wanted = [box for track in expected for box in (track.box, track.predicted(now))] + self._around(changed)
            if not wanted:
                return Plan(None, unmoved)
            window = self._window(wanted) if may_narrow else region
            self._seen = scene if window == region else np.where(changed, scene, self._seen)
        # A candidate that stands still is no reason to look, but each look is evidence about it.
        unmoved = [track for track in unmoved if not (track.undecided and intersection(track.box, window))]
        known = tuple(track.box for track in unmoved if intersection(track.box, window))
        return Plan(self._look(window, takes_windows, known), unmoved)

    def _look(self, region: Box, takes_windows: bool, known: tuple[Box, ...] = ()) -> Look:
        size = round(size_for_scale(region, self._scale)) if takes_windows else self._settings.size
        return Look(region, size, self._daylight.night, known)

    def _around(self, changed: Pixels) -> list[Edges]:
        """The box around the changed cells, if there are any."""
        region, (x, y, width, height) = self._areas.region, cv2.boundingRect(changed)
        cells = scaled((x, y, x + width, y + height), GRID, (region[2] - region[0], region[3] - region[1]))
        return [[cells[edge] + region[edge % 2] for edge in range(4)]] if width else []

    def _window(self, wanted: Sequence[Edges]) -> Box:
        """A window that holds all that is wanted, if one can; or else the whole region."""
        region, corners = self._areas.region, np.array(wanted)
        needed = [*corners[:, :2].min(0).tolist(), *corners[:, 2:].max(0).tolist()]
        sides, margins = self._window_sides, 2 * WINDOW_MARGIN / self._scale
        if any(need + margins > side for need, side in zip(extent(needed), sides, strict=True)):
            return region
        x, y = (
            min(max(middle, region[axis] + side / 2), region[axis + 2] - side / 2)
            for axis, (middle, side) in enumerate(zip(centre(needed), sides, strict=True))
        )
        return rounded(around(x, y, *sides))
