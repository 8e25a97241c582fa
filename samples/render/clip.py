"""Writes pictures as a video file."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import cast

import av

from samples.render.pixels import Array


def write_clip(
    path: str | Path,
    frames: Iterable[Array],
    fps: int | Fraction,
    codec: str = "libx264",
    options: Mapping[str, str] | None = None,
    pix_fmt: str = "yuv420p",
) -> None:
    """Encodes BGR frames as they come. The path's suffix picks the container.

    `options` go to the encoder. Unless they say otherwise, there is a keyframe every 2 s and x264 and x265 use a
    quick preset. One thread encodes, so that the file does not depend on the number of cores.
    """
    defaults = {"g": str(max(round(2 * fps), 1)), "threads": "1"}
    if codec in ("libx264", "libx265"):
        defaults["preset"] = "superfast"
    with av.open(str(path), "w") as container:
        stream = cast(av.VideoStream, container.add_stream(codec, fps, {**defaults, **(options or {})}))
        stream.codec_context.pix_fmt = pix_fmt
        for number, frame in enumerate(frames):
            if number == 0:
                stream.codec_context.height, stream.codec_context.width = frame.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "bgr24")))
        container.mux(stream.encode())
