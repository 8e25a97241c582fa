"""Frames, the clock, hand-overs, zones and daylight, each by itself."""

import av
import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from streamer.pipeline.areas import Areas
from streamer.pipeline.attention import Daylight
from streamer.pipeline.backlog import Backlog
from streamer.pipeline.clock import StreamClock
from streamer.pipeline.frame import Frame
from streamer.pipeline.inbox import DEPTH, Inbox, Notice
from streamer.pipeline.packet_sizes import PacketSizes
from streamer.pipeline.patience import BURST_SECONDS, Patience
from tests import rig

seeded = settings(derandomize=True, max_examples=150, deadline=None)
PICTURE = cv2.resize(cv2.imread(str(rig.SAMPLES / "gate-day.jpg")), (320, 180), interpolation=cv2.INTER_AREA)


def frame_of(pixels, time=0.0):
    return Frame(av.VideoFrame.from_ndarray(pixels, "bgr24"), time, time)


@pytest.mark.parametrize("space", ["ITU601", "ITU709"])
@pytest.mark.parametrize("layout", ["yuv420p", "yuvj420p", "yuv422p", "yuv444p", "nv12", "yuyv422", "yuv420p10le"])
def test_a_region_has_the_pictures_colours(layout, space):
    smooth = cv2.GaussianBlur(PICTURE, (0, 0), 3)
    decoded = av.VideoFrame.from_ndarray(smooth, "bgr24").reformat(format=layout, dst_colorspace=space)
    region = Frame(decoded, 0, 0).region((100, 60, 220, 160), (120, 100))
    assert np.abs(region.astype(int) - smooth[60:160, 100:220]).mean() < 2


@seeded
@given(st.lists(st.tuples(st.none() | st.floats(-1e6, 1e6), st.floats(0, 2)), min_size=2), st.booleans())
def test_the_clock_neither_goes_back_nor_leaps(ticks, live):
    clock, arrivals = StreamClock(live), np.cumsum([waited for _, waited in ticks])
    steps = np.diff([clock.tick(stamp, arrival) for (stamp, _), arrival in zip(ticks, arrivals, strict=True)])
    assert ((steps >= 0) & (steps <= 61)).all()


def test_the_clock_follows_sane_timestamps_through_a_jump():
    clock = StreamClock(live=False)
    times = [clock.tick(stamp, 0) for stamp in (5.0, 5.04, 5.08, 9000.0, 9000.04, 0.0, 0.04)]
    assert times == pytest.approx([5 + 0.04 * count for count in range(7)])


def test_a_full_inbox_drops_its_oldest_frames_and_no_notice():
    inbox, notice = Inbox(lambda: None, lambda _: False), Notice("online")
    inbox.put(notice)
    for time in range(10):
        inbox.put(frame_of(PICTURE, time), patience=0)
    assert inbox.take() is notice
    assert [inbox.take().stream_time for _ in range(DEPTH - 1)] == list(range(11 - DEPTH, 10))
    assert inbox.dropped == 11 - DEPTH


def test_frames_that_are_not_needed_neither_fill_an_inbox_nor_wake_a_stage():
    ready = []
    inbox = Inbox(lambda: ready.append(True), lambda frame: frame.stream_time < 9)
    for time in range(10):
        inbox.put(frame_of(PICTURE, time), patience=0)
    assert (len(ready), inbox.dropped, inbox.take().stream_time) == (1, 0, 9)


def test_a_burst_is_waited_out_and_a_lasting_overload_builds_no_delay():
    patience, delays = Patience(lossless=True), [0.0]
    for number in range(400):  # the stages never have room
        patience.reach(number * 0.04)
        delays.append(max(0, delays[-1] + patience.seconds - 0.04))
        patience.spend(patience.seconds)
    assert 0.3 < max(delays) <= BURST_SECONDS
    assert delays[-1] == 0
    patience.reach(18)
    assert patience.seconds == BURST_SECONDS


@pytest.mark.parametrize(
    ("lags", "skipped"),
    [
        ([0, 0, 0, 0], []),
        ([0, 8, 6, 4, 2, 0], []),  # a stall in the network, then a burst
        ([0, 2, 4, 6, 4, 2, 0.1, 0.1], [3, 4, 5]),  # too slow a decoder
        ([0, 2, 4, 6, 8, 10, 12], [3]),  # too slow a camera clock
        ([0.2 * at for at in range(200)], [19]),  # for ten minutes
        ([0, 4, 8] + [8] * 25 + [10, 12, 14, 12, 10, 8], [2, 30, 31, 32]),  # a clock that slipped, then a slow decoder
    ],
)
def test_packets_are_skipped_only_to_catch_up(lags, skipped):
    backlog = Backlog()
    assert [at for at, lag in enumerate(lags) if backlog.should_skip(3.0 * at, 100 + 3.0 * at + lag)] == skipped


corners = st.tuples(st.integers(0, 100), st.integers(0, 100)).map(lambda point: (point[0] / 100, point[1] / 100))


@seeded
@given(st.lists(corners, min_size=3, max_size=7), corners, st.sampled_from([(640, 360), (1081, 1921), (3840, 2160)]))
def test_a_zone_holds_what_a_ray_says_it_holds(outline, point, size):
    x, y = point[0] + 0.00317, point[1] + 0.00191
    edges = zip(outline, outline[1:] + outline[:1], strict=True)
    crossings = [x1 + (y - y1) * (x2 - x1) / (y2 - y1) - x for (x1, y1), (x2, y2) in edges if (y1 > y) != (y2 > y)]
    inside = sum(gap > 0 for gap in crossings) % 2 == 1
    areas = Areas({"lane": outline}, {"sign": outline}, size)
    box = (x * size[0] - 9, y * size[1] - 3, x * size[0] + 9, y * size[1] + 3)
    assert (areas.zones_of(box), areas.counts(box), areas.hides(box)) == (["lane"] * inside, inside, inside)
    if inside:
        assert areas.region[0] <= x * size[0] <= areas.region[2]
        assert areas.region[1] <= y * size[1] <= areas.region[3]


def test_overlapping_masks_are_both_black():
    square = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)]
    pixels = Areas({}, {"a": square, "b": square}, (100, 100)).blacked_out(
        np.ones((50, 50, 3), np.uint8), (0, 0, 50, 50)
    )
    assert not pixels[20:, 20:].any()
    assert pixels[:19].all()


def test_dusk_turns_to_night_once():
    daylight, random, nights = Daylight("auto"), np.random.default_rng(0), []
    for second, gain in enumerate(np.linspace(1, 0.15, 120)):
        daylight.observe(frame_of(cv2.convertScaleAbs(PICTURE, alpha=gain * random.uniform(0.8, 1.2)), second))
        nights.append(daylight.night)
    assert not nights[0]
    assert np.count_nonzero(np.diff(nights)) == 1


@pytest.mark.parametrize(("setting", "night"), [("auto", True), ("day", False)])
def test_grey_is_night_unless_the_setting_says_day(setting, night):
    daylight = Daylight(setting)
    daylight.observe(frame_of(np.repeat(PICTURE[..., 1:2], 3, 2)))
    assert daylight.night is night


@pytest.mark.parametrize("before_first_keyframe", [0, 20])
def test_a_still_scene_is_known_wherever_the_stream_was_joined(before_first_keyframe):
    sizes = PacketSizes()
    for _ in range(before_first_keyframe):
        sizes.is_quiet(90)
    for _ in range(3):
        ended_quietly = sizes.start_group(300_000, 1920 * 1080)
        quiet = [sizes.is_quiet(size) for size in [400, 300] + [120] * 47]
    assert ended_quietly and all(quiet)
