"""Annotated video in an H.264 MP4 file."""

import logging
import threading
from collections import deque
from fractions import Fraction
from pathlib import Path

import av
import cv2
from av.video.frame import PictureType

from engines.boxes import Size
from engines.errors import InputError
from engines.picture import Pixels
from streamer.pipeline.monitor import Shot
from streamer.view.overlay import annotate, fitted

log = logging.getLogger(__name__)

WAITING_FRAMES = 4
CLOSE_SECONDS = 1.4
TICKS_A_SECOND = 90_000
KEYFRAME_SECONDS = 2
LONGEST_PAUSE_SECONDS = 3600  # a longer outage is shortened, since MP4 cannot hold one of many hours
# Written in half-second fragments, each playable at once; closing turns the file into an ordinary MP4.
MUXING = {
    "movflags": "hybrid_fragmented+frag_keyframe+delay_moov+default_base_moof",
    "frag_duration": "500000",
    "flush_packets": "1",
}
# No frames are held back, so a crash loses none in the encoder. The colours are OpenCV's, which are BT.601.
ENCODING = {"preset": "superfast", "tune": "zerolatency", "crf": "24", "colorspace": "smpte170m", "color_range": "tv"}


class Recording:
    """Encodes on its own thread. A live source drops frames rather than wait for it; a file loses none."""

    def __init__(self, path: Path, live: bool) -> None:
        if path.suffix.lower() != ".mp4":
            raise InputError(f"{path}: a recording's name must end in .mp4")
        try:
            # The file itself is made at the first frame, so that a run that never starts leaves none.
            path.touch(exist_ok=False)
            path.unlink()
        except FileExistsError:
            raise InputError(f"{path} already exists: remove it, or choose another name") from None
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        self.dropped = 0
        self._path, self._live = path, live
        self._changed = threading.Condition()  # guards the next two
        self._waiting: deque[Shot] = deque()
        self._open = True
        self._failure: str | None = None
        self._thread = threading.Thread(target=self._record, name="recording", daemon=True)
        self._thread.start()

    def add(self, shot: Shot) -> None:
        with self._changed:
            if not self._live:
                self._changed.wait_for(lambda: len(self._waiting) < WAITING_FRAMES or not self._open)
            if not self._open:
                return
            if len(self._waiting) == WAITING_FRAMES:
                self._waiting.popleft()
                self.dropped += 1
            self._waiting.append(shot)
            self._changed.notify_all()

    def close(self) -> None:
        """Finishes the file. Raises InputError if it could not be written to the end."""
        self._take_no_more()
        self._thread.join(CLOSE_SECONDS)
        if self._thread.is_alive():
            log.warning("%s plays, but lacks its last frames: the encoder was too slow to finish", self._path)
        if self.dropped:
            log.warning("%s lacks %d frames, which came faster than they could be encoded", self._path, self.dropped)
        if self._failure:
            raise InputError(self._failure)

    def _take_no_more(self) -> None:
        with self._changed:
            self._open = False
            self._changed.notify_all()

    def _next_shot(self) -> Shot | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or not self._open)
            self._changed.notify_all()
            return self._waiting.popleft() if self._waiting else None

    def _record(self) -> None:
        try:
            if first := self._next_shot():
                self._path.touch(exist_ok=False)
                self._encode_from(first)
        except Exception as error:
            self._failure = f"{self._path}: the recording stopped early: {getattr(error, 'strerror', None) or error}"
            if self._live and self._open:  # the run goes on, perhaps for days
                log.error("%s", self._failure)
            self._take_no_more()

    def _encode_from(self, first: Shot) -> None:
        width, height = size = (max(2, first.picture.size[0] // 2 * 2), max(2, first.picture.size[1] // 2 * 2))
        # "file:" keeps FFmpeg from reading a name with a colon as a protocol.
        with av.open(f"file:{self._path.absolute()}", "w", "mp4", options=MUXING) as container:
            stream = container.add_stream("libx264", options=ENCODING)
            encoder = stream.codec_context
            encoder.width, encoder.height, encoder.pix_fmt = width, height, "yuv420p"
            stream.time_base = encoder.time_base = Fraction(1, TICKS_A_SECOND)
            shot: Shot | None = first
            tick = step = keyframe_due = 0
            clock = _ticks(first.stream_time)
            while shot:
                if shot is not first:
                    clock, before = _ticks(shot.stream_time), clock
                    step = min(max(clock - before, 1), _ticks(LONGEST_PAUSE_SECONDS))
                    tick += step
                planes: Pixels = cv2.cvtColor(_letterboxed(shot, size), cv2.COLOR_BGR2YUV_I420)
                frame = av.VideoFrame.from_ndarray(planes, "yuv420p")
                frame.pts, frame.time_base = tick, encoder.time_base
                if tick >= keyframe_due:
                    frame.pict_type, keyframe_due = PictureType.I, tick + _ticks(KEYFRAME_SECONDS)
                for packet in stream.encode(frame):
                    packet.duration = min(step, TICKS_A_SECOND)  # matters for the last frame only
                    container.mux(packet)
                shot = self._next_shot()
            container.mux(stream.encode(None))


def _ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


def _letterboxed(shot: Shot, size: Size) -> Pixels:
    """A file keeps its first size, whatever the camera does later."""
    own = shot.picture.size
    if own[0] - size[0] in (0, 1) and own[1] - size[1] in (0, 1):
        return annotate(shot)[: size[1], : size[0]]
    inner = fitted(own, size)
    left, top = (size[0] - inner[0]) // 2, (size[1] - inner[1]) // 2
    right, bottom = size[0] - inner[0] - left, size[1] - inner[1] - top
    return cv2.copyMakeBorder(annotate(shot, inner), top, bottom, left, right, cv2.BORDER_CONSTANT)
