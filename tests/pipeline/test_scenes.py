"""Drawn scenes through the real engine: one event a visit."""

import json

import cv2
import numpy as np
import pytest

import streamer
from engines.boxes import centre, extent, iou
from samples.render import SECOND_LANE, STOP, Car, write_clip
from tests import rig
from tests.clips import GATE, SIZE, drive, events_of, nobody, of_type, pictures, scene

PARKED = [Car("navy", "KT52 PLV", STOP)]


@pytest.fixture
def play(tmp_path):
    def play(frames, fps=10, **camera):
        write_clip(tmp_path / "clip.mp4", frames, fps)
        return events_of(camera=[{"url": tmp_path / "clip.mp4", **camera}], data_dir=tmp_path / "data")

    return play


def kinds(events):
    return [event.type.removeprefix("plate.") for event in events]


def test_the_sample_gives_its_three_visits_with_their_crops():
    truth = json.loads((rig.SAMPLES / "truth.json").read_text())["clips"]["gate.mp4"]["visits"]
    with streamer.watch(GATE) as run:
        events = list(run)
    for visit, seen, gone in zip(truth, of_type(events, "plate.seen"), of_type(events, "plate.gone"), strict=True):
        assert visit["first"] <= seen.stream_time < gone.stream_time <= visit["last"] + 0.05
        assert (seen.visit, gone.reason, seen.at_start) == (gone.visit, "left", visit["first"] == 0)
        assert cv2.imread(str(run.data_dir / gone.crop)).shape[1] > extent(gone.box)[0] > 80
        assert cv2.imread(str(run.data_dir / gone.scene)).shape == (720, 1280, 3)


def test_a_file_gives_the_same_events_every_run_and_every_frame_on_request(one_car):
    runs = [events_of(one_car, every_frame=True, threads=threads) for threads in (1, 3)]
    first, second = ([e.model_dump(exclude={"id", "visit", "time", "crop", "scene"}) for e in run] for run in runs)
    assert first == second
    assert [event.stream_time for event in of_type(runs[0], "frame")] == pytest.approx(np.arange(40) / 10)
    assert any(event.plates for event in runs[0])


@pytest.mark.parametrize("lead", [10, 11, 12])
def test_a_car_that_crosses_in_four_frames_is_one_visit(play, lead):
    assert kinds(play(pictures(nobody(lead) + drive(4, 14, 6) + nobody(10)), fps=25)) == ["seen", "gone"]


def test_a_parked_car_is_one_visit_through_walkers_and_light(play):
    def frames():
        yield from pictures(drive(10, 16, STOP))
        for number in range(240):
            picture = scene(night=number >= 200).frame(PARKED)[0]
            if 40 <= number < 120:  # someone strolls across the plate, twice
                x = 280 + number % 40 * 5
                cv2.rectangle(picture, (x, 150), (x + 60, 420), (40, 50, 70), -1)
            yield cv2.convertScaleAbs(picture, alpha=0.5 if 140 <= number < 170 else 1)

    seen, gone = play(frames(), fps=5)
    assert seen.stream_time < 2
    assert (gone.reason, gone.stream_time) == ("stopped", pytest.approx(49.8))


def test_a_car_that_passes_a_parked_one_is_another_visit(play):
    story = [PARKED + cars for cars in nobody(15) + drive(25, 25, 10, "silver", "RD19 XMA", SECOND_LANE) + nobody(30)]
    events = play(pictures(story))
    assert kinds(events) == ["seen", "seen", "gone", "gone"]
    assert [event.visit for event in events[:2]] == [event.visit for event in events[:1:-1]]


def test_the_next_car_at_the_barrier_is_a_new_visit(play):
    story = []
    for text in ("KT52 PLV", "RD19 XMA"):
        story += drive(8, 14, STOP, text=text) + drive(20, STOP, STOP, text=text) + drive(6, STOP, 4, text=text)
    assert kinds(play(pictures(story))).count("seen") == 2


def test_a_clock_a_sign_and_the_switch_to_night_start_nothing(play):
    def frames():
        for number in range(60):
            picture = scene(night=number >= 20).frame(clock=f"2026-06-18 20:15:{number:02}")[0]
            yield np.repeat(picture[..., 1:2], 3, 2) if number >= 40 else picture

    assert play(frames(), fps=2) == []


def test_infrared_with_a_glaring_plate_is_one_visit(play):
    def frames():
        for cars in drive(25, 16):
            picture, [box] = scene(night=True).frame(cars)
            grey = picture[..., 1].astype(np.float32)
            if box:
                grey[box[1] : box[3], box[0] : box[2]] *= 1.8
            yield cv2.cvtColor(cv2.convertScaleAbs(grey), cv2.COLOR_GRAY2BGR)

    assert kinds(play(frames())) == ["seen", "gone"]


def test_a_mask_hides_a_plate_and_is_black_in_the_scene(one_car, tmp_path):
    everything, corner = [[0, 0], [1, 0], [1, 1], [0, 1]], [[0, 0], [0.1, 0], [0.1, 0.2], [0, 0.2]]
    assert events_of(camera=[{"url": one_car, "masks": {"all": everything}}]) == []
    _, gone = events_of(camera=[{"url": one_car, "masks": {"window": corner}}], data_dir=tmp_path)
    assert cv2.imread(str(tmp_path / gone.scene))[:70, :60].max() < 8


def test_a_visit_starts_only_in_a_zone(one_car):
    seen, gone = events_of(camera=[{"url": one_car, "zones": {"near": [[0, 0.6], [1, 0.6], [1, 1], [0, 1]]}}])
    assert seen.zones == gone.zones == ("near",)
    assert centre(seen.box)[1] >= 0.6 * SIZE[1]
    assert events_of(camera=[{"url": one_car, "zones": {"hedge": [[0.8, 0], [1, 0], [1, 0.4]]}}]) == []


def test_the_best_crop_is_whole_and_sharp(play):
    story, sharp = drive(30, 5.3, 12), 18  # it backs in through the frame's edge
    frames = [
        picture if n in (1, 2, sharp, sharp + 1) else cv2.blur(picture, (5, 3))
        for n, picture in enumerate(pictures(story))
    ]
    _, gone = play(frames)
    assert max(iou(gone.box, scene().frame(story[n])[1][0]) for n in (sharp, sharp + 1)) > 0.65


def test_a_moving_plate_48_px_wide_is_found_at_4k(play):
    def frames():
        canvas = np.full((2160, 3840, 3), 100, np.uint8)
        for picture in pictures(nobody(2) + drive(10, 12.5, 10.2)):
            canvas[1500:1932, 2800:3568] = picture
            yield canvas

    seen, gone = play(frames())
    assert seen.frame_size == (3840, 2160)
    assert extent(gone.box)[0] <= 54


def test_one_busy_file_does_not_change_anothers_visits(one_car):
    events = events_of(one_car, GATE, one_car, threads=2)
    assert sorted(event.camera for event in of_type(events, "plate.seen")) == ["gate"] * 3 + ["one-car", "one-car-2"]
