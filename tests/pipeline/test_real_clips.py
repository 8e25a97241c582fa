import pytest

from tests.clips import events_of, ffmpeg, in_the_toll_lane, of_type

LOOKS = {
    "25 fps": "fps=25",
    "10 fps": "fps=10",
    "5 fps": "fps=5",
    "grey": "fps=10,hue=s=0",
    "dark": "fps=10,lutyuv=y=16+(val-16)*0.35:u=128+(val-128)*0.35:v=128+(val-128)*0.35",
    "4K": "fps=5,scale=3840:2160:flags=fast_bilinear",
}


def test_the_toll_clip_gives_its_three_vehicles(plate_data):
    seen = of_type(events_of(plate_data / "video" / "toll_gate_vfr.mp4"), "plate.seen")
    for event, (first, last) in zip(in_the_toll_lane(seen), [(1.2, 3.9), (6.7, 8.6), (10, 20)], strict=True):
        assert first <= event["stream_time"] <= last
    assert len(seen) <= 4


def test_the_toll_clip_gives_the_same_visits_without_the_savings(plate_data):
    toll = plate_data / "video" / "toll_gate_vfr.mp4"
    saving, thorough = (of_type(events_of(toll, every_frame=every), "plate.seen") for every in (False, True))
    assert len(saving) == len(thorough)


@pytest.mark.parametrize("look", LOOKS)
def test_the_toll_clip_gives_three_visits_a_loop(look, plate_data, tmp_path):
    toll = plate_data / "video" / "toll_gate_vfr.mp4"
    once = ffmpeg("-i", toll, "-vf", LOOKS[look], "-preset", "ultrafast", tmp_path / "once.mp4")
    seen = of_type(events_of(ffmpeg("-stream_loop", 1, "-i", once, "-c", "copy", tmp_path / "two.mp4")), "plate.seen")
    assert len(in_the_toll_lane(seen)) == 6
    assert len(seen) <= (10 if look == "4K" else 8)


@pytest.mark.parametrize("name", ["no_plates_people.mp4", "no_plates_bottles.mp4"])
def test_clips_without_plates_give_no_visit(name, plate_data):
    assert events_of(plate_data / "video" / name) == []


def test_the_car_park_clip_gives_its_two_clear_plates_at_a_larger_size(plate_data):
    camera = {"url": plate_data / "video" / "carpark_fisheye_5mp.mp4", "size": 1920}
    seen = of_type(events_of(camera=[camera]), "plate.seen")
    white = [event for event in seen if event.stream_time < 1.5 and event.box[2] < 300]
    dark = [event for event in seen if event.box[0] > 2000]
    assert (len(white), len(dark)) == (1, 1)
