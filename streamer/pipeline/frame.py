"""A decoded frame that stays in the decoder's planes, and converts only what is asked for."""

import time
from functools import cache, cached_property

import av
import cv2
import numpy as np

from engines.boxes import Box, Size
from engines.picture import Floats, Pixels, resize

PLANAR_FORMATS = {f"yuv{full}{chroma}p" for full in ("", "j") for chroma in ("420", "422", "444")}
FULL_RANGE = 2  # FFmpeg's AVCOL_RANGE_JPEG
LUMA_WEIGHTS = {1: (0.2126, 0.0722), 9: (0.2627, 0.0593)}  # of red and blue, by FFmpeg's numbers for BT.709 and BT.2020
BT601_WEIGHTS = (0.299, 0.114)


class Frame:
    """A `Picture`. Its size and every box are those of the upright frame."""

    def __init__(self, decoded: av.VideoFrame, stream_time: float, captured: float, damaged: bool = False) -> None:
        self._decoded = decoded
        self._turns = round(decoded.rotation / 90) % 4  # anticlockwise
        self.size: Size = (decoded.height, decoded.width) if self._turns % 2 else (decoded.width, decoded.height)
        self.stream_time = stream_time
        self.time = captured  # seconds since the epoch
        self.decoded_at = time.monotonic()
        self.damaged = damaged

    def region(self, box: Box, size: Size) -> Pixels:
        planes, to_bgr = self._planes
        return cv2.transform(cv2.merge([self._cut(plane, box, size) for plane in planes]), to_bgr)

    def luma(self, box: Box, size: Size) -> Pixels:
        return self._cut(self._planes[0][0], box, size)

    def _cut(self, plane: Pixels, box: Box, size: Size) -> Pixels:
        """`plane` is upright, and may be smaller than the frame."""
        across, down = plane.shape[1] / self.size[0], plane.shape[0] / self.size[1]
        left, top = int(box[0] * across), int(box[1] * down)
        part = plane[top : max(round(box[3] * down), top + 1), left : max(round(box[2] * across), left + 1)]
        if not self._turns:
            return resize(part, size)
        # Shrink before turning, while the rows are still those in memory.
        small = resize(np.rot90(part, -self._turns), (size[1], size[0]) if self._turns % 2 else size)
        return np.ascontiguousarray(np.rot90(small, self._turns))

    @cached_property
    def _planes(self) -> tuple[list[Pixels], Floats]:
        frame = self._decoded
        if frame.format.name not in PLANAR_FORMATS:
            frame = frame.reformat(format="yuv420p", threads=1)
        planes = [
            np.rot90(np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)[:, : plane.width], self._turns)  # type: ignore[call-overload]
            for plane in frame.planes
        ]
        return planes, _to_bgr(frame.colorspace, frame.color_range == FULL_RANGE or "j" in frame.format.name)


@cache
def _to_bgr(colour_space: int, full_range: bool) -> Floats:
    red, blue = LUMA_WEIGHTS.get(colour_space, BT601_WEIGHTS)
    green = 1 - red - blue
    u, v = 2 * (1 - blue), 2 * (1 - red)
    matrix = np.array([[1, u, 0], [1, -u * blue / green, -v * red / green], [1, 0, v]])
    if not full_range:
        matrix *= [255 / 219, 255 / 224, 255 / 224]
    return np.column_stack([matrix, -matrix @ [0 if full_range else 16, 128, 128]]).astype(np.float32)
