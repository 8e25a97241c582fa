"""The rules of visits, fed with made-up detections."""

import re
from collections import defaultdict

import av
import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines import Plate
from streamer.config import CameraSettings
from streamer.pipeline.areas import Areas
from streamer.pipeline.attention import Attention, Daylight
from streamer.pipeline.frame import Frame
from streamer.pipeline.visits import Visits

SIZE = (640, 360)


def visits_of(story, fps=10, zones=None, damaged=(), saving=False):
    """`story` gives, for each frame, its plates as (text, x, y, confidence). Confidence 0 is one that is missed."""
    drafts = []
    visits, areas = Visits("gate", 0.5, drafts.append), Areas(zones or {}, {}, SIZE)
    visits.resize(SIZE)
    attention = Attention(CameraSettings(url="gate.mp4"), areas, Daylight("day"))
    for number, plates in enumerate(story):
        pixels = np.full((SIZE[1], SIZE[0], 3), 90, np.uint8)
        for text, x, y, _ in plates:
            cv2.rectangle(pixels, (x, y), (x + 90, y + 24), (240, 240, 240), -1)
            cv2.putText(pixels, text, (x + 5, y + 19), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 2)
        frame = Frame(av.VideoFrame.from_ndarray(pixels, "bgr24"), number / fps, 1e9 + number / fps, number in damaged)
        found = [Plate((x, y, x + 90, y + 24), confidence) for _, x, y, confidence in plates if confidence]
        if not saving or attention.is_due(frame, visits.tracks):
            plan = attention.plan(frame, visits.tracks, takes_windows=False, thorough=not saving)
            visits.update(frame, areas, found if plan.look else [], plan.look and plan.look.region, plan.unmoved)
    visits.close_all("stopped")
    return drafts


def kinds(drafts):
    return [draft.event.type.removeprefix("plate.") for draft in drafts]


def standing(frames, text="KT52PLV", confidence=0.95):
    return [[(text, 200, 200, confidence)]] * frames


plates = st.tuples(st.sampled_from(["KT52PLV", "8W40XAZ"]), st.integers(0, 540), st.integers(0, 330), st.floats(0, 1))


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.lists(plates, max_size=3), st.integers(1, 5)), max_size=10), st.sampled_from([2, 10]))
def test_a_visit_is_one_seen_then_its_zones_then_one_gone(runs, fps):
    zones = {"left": [(0, 0), (0.6, 0), (0.6, 1), (0, 1)], "low": [(0, 0.5), (1, 0.5), (1, 1), (0, 1)]}
    by_visit = defaultdict(list)
    for draft in visits_of([plates for plates, frames in runs for _ in range(frames)], fps, zones):
        by_visit[draft.event.visit].append(draft)
    for drafts in by_visit.values():
        assert re.fullmatch("seen( entered)? gone", " ".join(kinds(drafts)))
        times = [draft.event.stream_time for draft in drafts]
        assert times == sorted(times)
        assert all(draft.crop and draft.event.zones for draft in drafts)


def test_one_frame_is_no_visit():
    assert visits_of([[], *standing(1), *[[]] * 20]) == []


def test_a_doubtful_thing_that_stands_still_is_no_visit_even_at_its_best():
    assert visits_of(standing(20, confidence=0.6) + standing(2, confidence=0.9) + standing(20, confidence=0.6)) == []


def test_a_doubtful_plate_that_drives_through_is_a_visit():
    assert kinds(visits_of([[("KT52PLV", 20 * step, 100, 0.6)] for step in range(20)])) == ["seen", "gone"]


@pytest.mark.parametrize("wait", [50, 51, 52])
@pytest.mark.parametrize(
    "then",
    [
        [[("KT52PLV", 200 + 8 * step, 200, 0.6)] for step in range(1, 7)],
        [[("KT52PLV", 200, 200, 0.95), ("8W40XAZ", 10 * step, 20, 0)] for step in range(9)],
    ],
    ids=["drives off", "is clearer while another passes"],
)
def test_savings_lose_no_evidence_about_a_doubtful_plate_that_has_stood(wait, then):
    story = standing(wait, confidence=0.6) + then + [[]] * 5
    [saving, _], [thorough, _] = (visits_of(story, fps=25, saving=saving) for saving in (True, False))
    assert saving.event.stream_time <= thorough.event.stream_time + 0.1


def test_a_parked_plate_that_the_engine_loses_is_still_there():
    drafts = visits_of(standing(5) + standing(200, confidence=0) + standing(5), fps=1)
    assert kinds(drafts) == ["seen", "gone"]
    assert (drafts[0].event.at_start, drafts[1].event.reason, drafts[1].event.duration) == (True, "stopped", 209)


def test_a_hidden_plate_is_the_same_visit_and_another_in_its_place_is_not():
    hidden = standing(30) + [[]] * 40
    assert kinds(visits_of(hidden + standing(30))) == ["seen", "gone"]
    assert sorted(kinds(visits_of(hidden + standing(30, "8W40XAZ")))) == ["gone", "gone", "seen", "seen"]


def test_a_moving_plate_survives_a_pillar():
    story = [[("KT52PLV", 12 * step, 100, 0.9)] * (not 15 < step < 28) for step in range(44)]
    assert kinds(visits_of(story)) == ["seen", "gone"]


def test_two_cars_close_behind_each_other_are_two_visits():
    story = [[(text, 60 * step, 100, 0.9)] for text in ("KT52PLV", "8W40XAZ") for step in range(10)]
    assert kinds(visits_of(story)).count("seen") == 2


def test_zones_are_announced_once_each_in_order():
    zones = {"in": [(0.3, 0), (0.6, 0), (0.6, 1), (0.3, 1)], "out": [(0.6, 0), (1, 0), (1, 1), (0.6, 1)]}
    drafts = visits_of([[("KT52PLV", 20 * step, 100, 0.9)] for step in range(26)], zones=zones)
    assert [(d.event.zone, d.event.zones) for d in drafts] == [
        (None, ("in",)),
        ("out", ("in", "out")),
        (None, ("in", "out")),
    ]


def test_a_damaged_frame_is_never_the_crop():
    story = [[("KT52PLV", 100 + 20 * step, 100, 0.99 if step != 6 else 0.6)] for step in range(10)]
    seen, gone = visits_of(story, damaged=set(range(10)) - {6})
    assert seen.crop is None
    assert gone.event.box[0] == 220
    assert gone.crop
