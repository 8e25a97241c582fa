"""The capture stage: one thread a camera, that connects, decodes and reconnects."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator

import av
from av.container import InputContainer
from av.video.stream import VideoStream

from streamer.config import CameraSettings
from streamer.histogram import Histogram
from streamer.pipeline.backlog import Backlog
from streamer.pipeline.clock import StreamClock
from streamer.pipeline.connection import Connector, SourceError, check_size, explained
from streamer.pipeline.dozing import Decoded, DozingDecoder, Packet
from streamer.pipeline.frame import Frame
from streamer.pipeline.inbox import Inbox, Notice
from streamer.pipeline.patience import Patience

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.25, 3.0
LOGIN_RETRY_SECONDS = 300.0  # cameras lock an account after a few failures
GIVE_UP_SECONDS = 60.0  # after which a lost camera's visits are closed
LONGEST_WAIT_FOR_PICTURE = 30.0
UNSTAMPED_FORMATS = ("mpjpeg", "mjpeg", "jpeg_pipe", "h264", "hevc")  # FFmpeg makes their timestamps up


class Capture:
    def __init__(self, settings: CameraSettings, inbox: Inbox, wanted: Callable[[], bool], threads: int) -> None:
        """`wanted` says whether every frame is needed now. A file is decoded on `threads` threads."""
        self.frames = self.skipped = self.reconnects = 0
        self.progress = 0.0  # through a file
        self.times = Histogram()
        self._settings, self._inbox, self._wanted, self._threads = settings, inbox, wanted, threads
        self._live = settings.live
        self._connector = Connector(settings)
        self._clock = StreamClock(self._live)
        self._stopping = threading.Event()
        self._lost_at: float | None = None
        self._patience = Patience(lossless=False)
        self._busy_since = self._shown_at = self._waited = 0.0
        self._damaged = False
        self.thread = threading.Thread(target=self._run, name="capture", daemon=True)

    def stop(self) -> None:
        """The thread may stay in FFmpeg until its time-out, but hands nothing more over."""
        self._stopping.set()

    def _run(self) -> None:
        pause, told = FIRST_RETRY_SECONDS, None
        while not self._stopping.is_set():
            shown_at = self._shown_at
            error = self._watch_once()
            if self._settings.loop and not error:
                continue
            if not self._live or self._settings.url.kind == "file":
                self._inbox.put(Notice("ended", str(error) if error else None))
                return
            error = error or SourceError("the stream ended")
            if self._shown_at != shown_at:
                pause, told = FIRST_RETRY_SECONDS, None
            self._lost_at = self._lost_at or time.monotonic()
            if str(error) != told:
                self._inbox.put(Notice("offline", told := str(error)))
            self._back_off(LOGIN_RETRY_SECONDS if error.login_failed else pause)
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)

    def _back_off(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0 and not self._stopping.wait(min(left, 1)):
            if time.monotonic() - (self._lost_at or 0) > GIVE_UP_SECONDS:
                self._inbox.put(Notice("given_up"))

    def _watch_once(self) -> SourceError | None:
        try:
            container, stream = self._connector.open()
            with container:
                self._read(container, stream)
        except SourceError as error:
            return error
        except av.FFmpegError as error:
            return explained(error, self._settings.url.kind)
        except Exception as error:  # a stream that is odd in a new way must not end its camera
            return SourceError(f"the stream could not be read ({type(error).__name__})")
        return None

    def _read(self, container: InputContainer, stream: VideoStream) -> None:
        if self._settings.url.kind == "stream" and container.duration and "rtsp" not in container.format.name:
            self._live = False  # a recording on a web server, which must lose no frame and not be played twice
            self._clock = StreamClock(live=False)
        codec = stream.codec_context
        # Frame threads add a frame of delay each, which only a file can afford.
        codec.thread_type, codec.thread_count = "AUTO", 1 if self._live else self._threads
        rate = stream.guessed_rate or stream.average_rate
        self._clock.restart(1 / float(rate) if rate and 0.1 < rate < 250 else None)
        from_camera = self._live and not self._settings.loop
        stamped = not (from_camera and container.format.name in UNSTAMPED_FORMATS)
        self._patience = Patience(
            stamped and self._settings.url.kind != "device" and self._connector.transport == "tcp"
        )
        decoder, backlog, skipping = DozingDecoder(codec, self._is_wanted), Backlog(), False
        opened_at = time.monotonic()
        try:
            for packet in self._packets(container, stream):
                arrival = self._busy_since = time.monotonic()
                self._waited = 0.0
                if from_camera and arrival - max(opened_at, self._shown_at) > LONGEST_WAIT_FOR_PICTURE:
                    raise SourceError("packets arrive, but no picture: shorten the camera's keyframe interval")
                self.frames += 1
                if from_camera and stamped and packet.is_keyframe and packet.pts is not None:
                    skipping = backlog.should_skip(float(packet.pts * packet.time_base), arrival)
                if skipping and not packet.is_keyframe:
                    self.skipped += decoder.pass_over(packet, arrival)
                    continue
                bad_packets = decoder.bad_packets
                self._hand_over(decoder.decode(packet, arrival), stream, stamped, opened_at)
                self._damaged |= packet.is_corrupt or decoder.bad_packets > bad_packets
                self.times.add(time.monotonic() - arrival - self._waited)
        finally:
            self._hand_over(decoder.finish(time.monotonic()), stream, stamped, opened_at)
        if self._shown_at < opened_at and not self._stopping.is_set():
            raise SourceError("no frame of it could be decoded")

    def _packets(self, container: InputContainer, stream: VideoStream) -> Iterator[Packet]:
        """The stream's packets, at its own pace if it is a file that plays a camera."""
        unit = float(stream.time_base or 0)
        length = (stream.duration or 0) * unit or (container.duration or 0) / av.time_base * (
            len(container.streams) == 1
        )
        began, reached, cut_short = time.monotonic(), 0.0, False
        for packet in container.demux(stream):
            if not packet.size:
                continue
            stamp = packet.pts if packet.dts is None else packet.dts
            place = reached if stamp is None else (stamp - (stream.start_time or 0)) * unit
            if self._settings.loop:
                self._stopping.wait(min(began + place - time.monotonic(), 10))
            if self._stopping.is_set():
                return
            reached = max(reached, place + ((packet.duration or 0) * unit or self._clock.interval))
            self.progress = min(reached / length, 1) if length else 0.0
            cut_short = packet.is_corrupt
            yield packet
        if self._settings.loop:
            self._stopping.wait(min(began + reached - time.monotonic(), 10))
        elif not self._live and (cut_short or reached < length - max(1, 5 * self._clock.interval)):
            raise SourceError(f"the video is cut short, {reached:.1f} s in")

    def _hand_over(self, frames: Iterable[Decoded], stream: VideoStream, stamped: bool, opened_at: float) -> None:
        for decoded, arrival in frames:
            if self._stopping.is_set():
                return
            if self._shown_at < opened_at and not decoded.key_frame:
                continue  # joined between keyframes, so this is built on pictures that never came
            check_size(decoded.width, decoded.height)
            if self._lost_at:
                self._lost_at, self.reconnects = None, self.reconnects + 1
                self._inbox.put(Notice("online"))
            # Damage spreads to every frame built on a damaged one.
            self._damaged = decoded.is_corrupt or (self._damaged and not decoded.key_frame)
            stamp = (
                float(decoded.pts * stream.time_base)
                if stamped and decoded.pts is not None and stream.time_base
                else None
            )
            now = self._shown_at = time.monotonic()
            frame = Frame(decoded, self._clock.tick(stamp, arrival), time.time() - (now - arrival), self._damaged)
            self._patience.reach(frame.stream_time)
            self._patience.spend(now - self._busy_since)
            self._inbox.put(frame, self._patience.seconds if self._live else None)
            self._busy_since = time.monotonic()
            self._patience.spend(self._busy_since - now)
            self._waited += self._busy_since - now

    def _is_wanted(self) -> bool:
        if not self._live:
            self._inbox.wait_until_idle()  # so that a file gives the same events on every run
        return self._wanted()
