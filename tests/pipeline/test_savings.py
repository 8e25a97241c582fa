"""Skipped looks and undecoded packets cost no visit."""

from unittest.mock import Mock

import av
import cv2
import numpy as np
import pytest

import streamer
from samples.render import STOP, Car, write_clip
from streamer.pipeline.dozing import DozingDecoder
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


@pytest.mark.parametrize("b_frames", [0, 2])
@pytest.mark.parametrize("codec", ["libx264", "libx265"])
def test_waking_gives_the_very_frames_that_decoding_everything_gives(codec, b_frames, tmp_path):
    x265 = {"x265-params": f"keyint=25:scenecut=0:open-gop=0:bframes={b_frames}:log-level=none", "preset": "ultrafast"}
    options = SMALL_GROUPS | {"bf": str(b_frames)} if codec == "libx264" else x265
    write_clip(tmp_path / "clip.mp4", pictures(nobody(STILL + 5) + drive(10, 14, 6)), 25, codec, options)
    with av.open(tmp_path / "clip.mp4") as clip:
        everything = {frame.pts: frame.to_ndarray() for frame in clip.decode(video=0)}
    with av.open(tmp_path / "clip.mp4") as clip:
        context = clip.streams.video[0].codec_context
        context.thread_count = 1  # as for a live camera
        spy = Mock(wraps=context, width=context.width, height=context.height)
        decoder = DozingDecoder(spy, wanted=lambda: False)
        frames = [frame for packet in clip.demux(video=0) if packet.size for frame, _ in decoder.decode(packet, 0)]
        frames += [frame for frame, _ in decoder.finish(0)]
    fed = [call.args[0].pts for call in spy.decode.call_args_list if call.args[0] is not None]
    assert len(frames) < len(everything) - 20
    assert [frame.pts for frame in frames[-20:]] == list(everything)[-20:]
    assert all(np.array_equal(frame.to_ndarray(), everything[frame.pts]) for frame in frames)
    assert b_frames or len(fed) == len(set(fed))  # a keyframe costs as much as twenty other packets


def test_a_still_camera_that_has_had_to_skip_packets_dozes_on(tmp_path):
    write_clip(tmp_path / "clip.mp4", pictures(nobody(175)), 25, options=SMALL_GROUPS | {"bf": "0"})
    with av.open(tmp_path / "clip.mp4") as clip:
        decoder, decoded = DozingDecoder(clip.streams.video[0].codec_context, wanted=lambda: False), []
        for number, packet in enumerate(packet for packet in clip.demux(video=0) if packet.size):
            if 100 < number < 125:
                assert not decoder.pass_over(packet, 0)
            else:
                decoded += [number for _ in decoder.decode(packet, 0)]
    assert [number for number in decoded if number >= 100] == [100, 125, 150]
