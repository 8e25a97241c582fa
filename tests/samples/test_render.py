import json

import av
import cv2
import numpy as np
import pytest

from samples.render import GONE, HIDDEN, SECOND_LANE, Car, Scene, story, write_clip
from tests.rig import SAMPLES

TRUTH = json.loads((SAMPLES / "truth.json").read_text())


@pytest.mark.parametrize(
    ("size", "distance", "lane"),
    [((1280, 720), 20, 0), ((1280, 720), 6, 0), ((1280, 720), 10, SECOND_LANE), ((640, 480), 8, 0)],
)
def test_the_box_fits_the_drawn_plate(size, distance, lane):
    picture, [box] = Scene(size).frame([Car("black", "", distance, lane)])
    x1, y1, x2, y2 = box
    near = picture[y1 - 3 : y2 + 3, x1 - 3 : x2 + 3].astype(int)
    white_or_blue = (near.min(2) > 150) | (near[..., 0] - near[..., 2] > 60)
    patches = cv2.connectedComponentsWithStats(white_or_blue.astype(np.uint8))[2][1:]
    x, y, width, height, _ = max(patches, key=lambda patch: patch[cv2.CC_STAT_AREA])  # the others are glints
    assert (x, y, x + width, y + height) == pytest.approx((3, 3, x2 - x1 + 3, y2 - y1 + 3), abs=1)


@pytest.mark.parametrize("distance", [HIDDEN, HIDDEN + 50, GONE, GONE + 0.01, GONE - 50])
def test_a_car_out_of_view_leaves_no_trace(distance):
    picture, boxes = Scene().frame([Car(distance=distance)])
    assert boxes == [None]
    assert np.array_equal(picture, Scene().frame()[0])


def test_boxes_follow_the_order_of_the_cars_and_drawing_does_not():
    cars = [Car("red", distance=8), Car("white", distance=12)]
    picture, boxes = Scene().frame(cars)
    swapped_picture, swapped_boxes = Scene().frame(cars[::-1])
    assert boxes == swapped_boxes[::-1]
    assert np.array_equal(picture, swapped_picture)


def test_write_clip_keeps_frames_size_rate_and_colour(tmp_path):
    write_clip(tmp_path / "a.mkv", [np.full((48, 64, 3), (200, 90, 20), np.uint8)] * 7, fps=10)
    with av.open(tmp_path / "a.mkv") as container:
        frames = list(container.decode(video=0))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(7) / 10)
    assert frames[-1].to_ndarray(format="bgr24") == pytest.approx(np.full((48, 64, 3), (200, 90, 20)), abs=5)


def test_the_shipped_pictures_and_boxes_are_what_the_renderer_draws():
    drawn = story.pictures()
    assert drawn.keys() == TRUTH["pictures"].keys()
    for name, (picture, boxes) in drawn.items():
        assert [list(box) for box in boxes] == TRUTH["pictures"][name]
        assert cv2.PSNR(picture, cv2.imread(str(SAMPLES / name))) > 32


def test_the_shipped_clip_is_as_described():
    truth = TRUTH["clips"]["gate.mp4"]
    with av.open(SAMPLES / "gate.mp4") as container:
        stream = container.streams.video[0]
        codec = stream.codec_context
        assert (codec.name, codec.pix_fmt, codec.width, codec.height) == ("h264", "yuv420p", 1280, 720)
        assert stream.frames == truth["fps"] * truth["seconds"]
        keyframes = [packet.pts * packet.time_base for packet in container.demux(stream) if packet.is_keyframe]
    assert keyframes == list(range(0, truth["seconds"], 2))
    starts = [visit["first"] for visit in truth["visits"]]
    assert len(starts) == 3
    for visit, next_start in zip(truth["visits"], [*starts[1:], truth["seconds"] + starts[0]], strict=True):
        assert next_start - visit["last"] > 1


def test_the_samples_stay_small():
    assert sum(path.stat().st_size for path in SAMPLES.iterdir() if path.is_file()) < 2_500_000
