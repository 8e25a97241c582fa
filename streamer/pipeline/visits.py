"""Turns one camera's plates, frame by frame, into visits and their events."""

import secrets
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from typing import Any

from engines import Plate
from engines.boxes import Box, Size, centre, intersection, iou, scaled
from streamer.events.event import Draft, Event, EventType
from streamer.pipeline.areas import Areas
from streamer.pipeline.frame import Frame
from streamer.pipeline.monitor import Mark
from streamer.pipeline.sighting import Sighting
from streamer.pipeline.track import Track

KEEPING_SHARE = 0.4  # of the confidence threshold: a weaker plate is followed, but never reported by itself
START_SECONDS = 0.3
REPLACED_SECONDS = 1.0


class Visits:
    def __init__(self, camera: str, confidence: float, emit: Callable[[Draft], None]) -> None:
        self.tracks: list[Track] = []
        self.engine: str | None = None
        self.least_confidence = KEEPING_SHARE * confidence
        self._camera, self._confidence, self._emit = camera, confidence, emit
        self._size: Size = (1, 1)
        self._began: float | None = None

    def resize(self, size: Size) -> None:
        for track in self.tracks:
            track.rescale(self._size, size)
        self._size = size

    def update(
        self, frame: Frame, areas: Areas, plates: Sequence[Plate], looked: Box | None, unmoved: Collection[Track] = ()
    ) -> None:
        """`plates` were found in the part `looked` at, if any. The `unmoved` are known to be there still."""
        self._began = frame.stream_time if self._began is None else self._began
        sightings = [
            Sighting(frame, plate, areas)
            for plate in plates
            if not areas.hides(plate.box) and all(iou(plate.box, track.box) < 0.3 for track in unmoved)
        ]
        matches = _best_matches([track for track in self.tracks if track not in unmoved], sightings)
        for track in self.tracks:
            if track in matches:
                track.follow(matches[track])
            elif track in unmoved:
                track.stay(frame)
            elif track.missing_since is not None or (looked and _inside(track.box, looked)):
                self._not_found(track, frame)
        for sighting in sightings:
            if sighting not in matches.values() and sighting.plate.confidence >= self._confidence:
                at_start = frame.stream_time - self._began < START_SECONDS
                self.tracks.append(Track(sighting, self._confidence, at_start))
        for track, sighting in matches.items():
            self._announce(track, sighting)
        for track in [t for t in self.tracks if t.has_gone(frame.stream_time, areas.region) or self._is_replaced(t)]:
            self._close(track, "left")

    def close_all(self, reason: str) -> None:
        for track in list(self.tracks):
            # One that had already driven out of sight did not end because watching did.
            had_left = track.missing_since is not None and not track.parked
            self._close(track, "left" if had_left else reason)
        self._began = None

    def marks(self) -> list[Mark]:
        present = (track for track in self.tracks if track.missing_since is None)
        return [Mark(t.box, t.confidence, t.visit) for t in present if t.visit or t.confidence >= self._confidence]

    @staticmethod
    def _not_found(track: Track, frame: Frame) -> None:
        track.doubt()
        # A plate too faint for the engine comes and goes from look to look; the pixels know that it never moved.
        if (track.visit or track.parked) and track.is_unmoved_in(frame):
            track.stay(frame)
        else:
            track.miss(frame.stream_time)

    def _missing_at(self, track: Track) -> list[Track]:
        return [t for t in self.tracks if t.visit and t.missing_since is not None and intersection(t.box, track.box)]

    def _is_replaced(self, track: Track) -> bool:
        if not track.visit or track.missing_since is None:
            return False
        others = (other for other in self.tracks if other.visit and other.missing_since is None)
        return any(other.rest >= REPLACED_SECONDS and iou(other.box, track.box) > 0.3 for other in others)

    def _announce(self, track: Track, sighting: Sighting) -> None:
        zones = [zone for zone in sighting.areas.zones_of(track.box) if zone not in track.zones]
        if not track.visit:
            track.contested = any(other.parked for other in self._missing_at(track))
            if track.is_real() and sighting.areas.counts(track.box):
                track.visit, track.zones = secrets.token_hex(8), zones
                self._report("plate.seen", track, sighting, at_start=track.at_start)
            return
        for zone in zones:
            track.zones.append(zone)
            self._report("plate.entered", track, sighting, zone=zone)

    def _report(self, kind: EventType, track: Track, sighting: Sighting, **fields: Any) -> None:
        shown = sighting
        if sighting.frame.damaged and isinstance(track.best, Sighting):
            shown = track.best
        self._emit(Draft(self._event(kind, track, shown.plate, shown.frame.size, **fields), shown.crop))

    def _close(self, track: Track, reason: str) -> None:
        self.tracks.remove(track)
        if not track.visit:
            return
        best = track.portrait()
        event = self._event(
            "plate.gone",
            track,
            best.plate,
            best.frame_size,
            duration=round(track.last_time - track.first_time, 3),
            first_box=scaled(track.first_box, self._size, best.frame_size),
            last_box=scaled(track.box, self._size, best.frame_size),
            reason=reason,
        )
        self._emit(Draft(event, best.crop, best.scene))

    def _event(self, kind: EventType, track: Track, plate: Plate, size: Size, **fields: Any) -> Event:
        return Event(
            type=kind,
            camera=self._camera,
            visit=track.visit,
            time=datetime.fromtimestamp(track.last_captured, UTC),
            stream_time=round(track.last_time, 3),
            box=plate.box,
            confidence=plate.confidence,
            frame_size=size,
            engine=self.engine,
            zones=tuple(track.zones),
            **fields,
        )


def _best_matches(tracks: Sequence[Track], sightings: Sequence[Sighting]) -> dict[Track, Sighting]:
    """Best fit first. A visit is preferred to a candidate, which may be the same plate seen badly."""
    pairs = [
        (cost + (0 if track.visit else 2), track, sighting)
        for track in tracks
        for sighting in sightings
        if (cost := track.cost(sighting)) is not None
    ]
    matches: dict[Track, Sighting] = {}
    for _, track, sighting in sorted(pairs, key=lambda pair: pair[0]):
        if track not in matches and sighting not in matches.values():
            matches[track] = sighting
    return matches


def _inside(box: Box, region: Box) -> bool:
    x, y = centre(box)
    return region[0] <= x <= region[2] and region[1] <= y <= region[3]
