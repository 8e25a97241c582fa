"""Skipped looks and undecoded packets cost no visit."""

import cv2
import numpy as np
import pytest

import streamer
from samples.render import STOP, Car, write_clip
from tests.clips import drive, events_of, nobody, of_type, pictures

STILL = 130
SMALL_GROUPS = {"g": "25", "sc_threshold": "0"}
CONSTANT_RATE = {"b": "900k", "maxrate": "900k", "bufsize": "300k", "x264-params": "nal-hrd=cbr"}


def noisy(frames):
    noise = np.random.default_rng(0).normal(0, 6, (600, 900, 1)).astype(np.int16).repeat(3, 2)
    for number, picture in enumerate(frames):
        yield cv2.add(picture, noise[number * 7 % 150 :, number * 13 % 120 :][:432, :768], dtype=cv2.CV_8U)


CLIPS = {
    "fast": lambda: (pictures(nobody(STILL) + drive(5, 14, 6) + nobody(40)), SMALL_GROUPS),
    "slow": lambda: (pictures(nobody(STILL) + drive(90, 14, 11) + nobody(5)), SMALL_GROUPS),
    "distant": lambda: (pictures(nobody(STILL) + drive(40, 24, 17) + nobody(5)), SMALL_GROUPS),
    "noisy night": lambda: (noisy(pictures(nobody(STILL) + drive(12, 14, 5) + nobody(20), night=True)), SMALL_GROUPS),
    "constant rate": lambda: (pictures(nobody(STILL) + drive(12, 14, 5) + nobody(40)), SMALL_GROUPS | CONSTANT_RATE),
}


@pytest.mark.parametrize("name", CLIPS)
def test_the_same_visit_is_seen_at_most_100_ms_later(name, tmp_path):
    frames, options = CLIPS[name]()
    write_clip(tmp_path / "clip.mp4", frames, 25, options=options)
    [saving], [thorough] = (
        of_type(events_of(tmp_path / "clip.mp4", every_frame=every_frame), "plate.seen")
        for every_frame in (False, True)
    )
    assert saving.stream_time <= thorough.stream_time + 0.1


@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_a_parked_car_is_hardly_decoded_or_analysed(codec, tmp_path, monkeypatch):
    from streamer.pipeline.inbox import Inbox

    options = SMALL_GROUPS if codec == "libx264" else {"x265-params": "keyint=25:log-level=none", "preset": "ultrafast"}
    write_clip(
        tmp_path / "clip.mp4", pictures([[Car(distance=STOP)]]).__next__()[None].repeat(400, 0), 25, codec, options
    )
    handed, put = [], Inbox.put
    monkeypatch.setattr(Inbox, "put", lambda *arguments: (handed.append(1), put(*arguments)))
    with streamer.watch(tmp_path / "clip.mp4", engine="cpu") as run:
        _, gone = run
        [status] = run.pipeline.status().cameras
    assert (status.frames, gone.reason) == (400, "stopped")
    assert gone.stream_time > 15.8
    assert status.analysed < 25
    assert len(handed) < 150
