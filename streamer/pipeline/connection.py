"""Opens a source with FFmpeg, and says in an installer's words why it would not open."""

import errno
import logging
from typing import Any

import av
from av.codec.hwaccel import HWAccel, hwdevices_available
from av.container import InputContainer
from av.video.stream import VideoStream

from engines.errors import InputError
from streamer.config import CameraSettings
from streamer.secret_url import SecretUrl

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 4.0
MOST_PIXELS = 8192 * 4320
DEVICE_FORMAT = "v4l2"
TEXT_FORMATS = ("tty", "bin", "xbin", "adf", "idf")  # FFmpeg would draw these as video

_NO_ANSWER = "no answer: the camera is hung, or a firewall drops its packets"
_UNREACHABLE = "the host cannot be reached: check the address, the cable and the camera's power"
_CLOSED = "the camera closed the connection"
_NOT_VIDEO = "not a video, or a damaged one"
_REASONS_BY_ERRNO = {
    errno.ECONNREFUSED: "connection refused: check the port, and that RTSP or HTTP is switched on in the camera",
    errno.ETIMEDOUT: _NO_ANSWER,
    errno.EHOSTUNREACH: _UNREACHABLE,
    errno.ENETUNREACH: _UNREACHABLE,
    errno.ECONNRESET: _CLOSED,
    errno.EPIPE: _CLOSED,
    errno.EBUSY: "the device is in use by another program",
    errno.ENODEV: "the device was unplugged",
}
_REASONS_BY_TYPE: dict[type[av.FFmpegError], str] = {
    av.error.HTTPUnauthorizedError: "login failed (401): check the user and password",
    av.error.HTTPForbiddenError: "login failed (403): this user may not see the stream",
    av.error.HTTPNotFoundError: "no stream at this path (404): check the path, or wait for the relay's camera",
    av.error.ExitError: _NO_ANSWER,
    av.error.InvalidDataError: _NOT_VIDEO,
}


class SourceError(InputError):
    """Its text holds no part of the URL."""

    def __init__(self, reason: str, login_failed: bool = False) -> None:
        super().__init__(reason)
        self.login_failed = login_failed


def explained(error: av.FFmpegError, kind: str) -> SourceError:
    """FFmpeg's own text ends with the whole URL, so only its cause is used."""
    reason = _REASONS_BY_TYPE.get(type(error)) or _REASONS_BY_ERRNO.get(error.errno or 0)
    if isinstance(error, av.error.EOFError):
        reason = _NOT_VIDEO if kind == "file" else _CLOSED
    elif kind == "stream" and isinstance(error, av.error.InvalidDataError):  # also how an RTSP request times out
        reason = "no answer that holds video: the camera is hung, or the URL's port or path is for something else"
    elif kind == "stream" and error.errno == errno.EIO:
        reason = "cannot connect: check the host's name, and that the port speaks this protocol"
    elif kind == "device" and error.errno in (errno.ENOENT, errno.EACCES):
        reason = "no such device" if error.errno == errno.ENOENT else "permission denied: join the `video` group"
    login_failed = isinstance(error, av.error.HTTPUnauthorizedError | av.error.HTTPForbiddenError)
    return SourceError(reason or str(error.strerror).lower(), login_failed)


class Connector:
    """Remembers what worked for one camera: the transport, and the reading of its password."""

    def __init__(self, settings: CameraSettings) -> None:
        self.transport = "tcp"
        self._settings, self._source = settings, settings.url
        self._reading = 0
        self._decoder = settings.decoder
        if self._decoder not in (decoders := ["software", *hwdevices_available()]):
            raise InputError(f"{settings.name}: unknown decoder {self._decoder!r}: use {' or '.join(decoders)}")

    def open(self) -> tuple[InputContainer, VideoStream]:
        try:
            container = self._open()
        except av.FFmpegError as error:
            raise explained(error, self._source.kind) from None
        try:
            return container, _video_of(container)
        except SourceError:
            container.close()
            raise

    def _open(self) -> InputContainer:
        place = self._source.place
        if isinstance(place, SecretUrl):
            return self._open_stream(place)
        if self._source.kind == "file":
            return self._av_open(str(place.absolute()))
        # Uncompressed video fills USB 2 at a few frames a second. The size is a wish: the driver picks the nearest.
        device, size = str(place.resolve()), {"video_size": "1920x1080"}
        try:
            return self._av_open(device, format=DEVICE_FORMAT, container_options={**size, "input_format": "mjpeg"})
        except av.error.ArgumentError:
            return self._av_open(device, format=DEVICE_FORMAT)

    def _open_stream(self, url: SecretUrl) -> InputContainer:
        microseconds = str(round(TIMEOUT_SECONDS * 1e6))
        options = {"timeout": microseconds, "analyzeduration": "500000", "fpsprobesize": "0"}
        readings_left = len(url.logins()) - 1
        while True:
            if url.scheme.startswith("rtsp"):  # its description names the codec, so there is nothing to probe
                options |= {"rtsp_transport": self.transport, "allowed_media_types": "video", "probesize": "32"}
            try:
                return self._av_open(
                    url.reveal(self._reading),
                    container_options=dict(options),
                    timeout=(2 * TIMEOUT_SECONDS, 2 * TIMEOUT_SECONDS),
                )
            except av.error.HTTPUnauthorizedError:
                self._reading += 1
                if (readings_left := readings_left - 1) < 0:
                    raise
            except av.FFmpegError as error:
                if error.errno != errno.EPROTONOSUPPORT or self.transport == "udp":
                    raise
                log.warning("%s: the camera refuses TCP, so UDP is used, which can lose packets", self._settings.name)
                self.transport = "udp"

    def _av_open(self, address: str, **arguments: Any) -> InputContainer:
        if self._decoder != "software":
            arguments["hwaccel"] = HWAccel(self._decoder)
        # The limit keeps the probe from decoding an enormous frame.
        return av.open(address, "r", options={"max_pixels": str(MOST_PIXELS)}, **arguments)


def _video_of(container: InputContainer) -> VideoStream:
    stream = container.streams.best("video")
    if not isinstance(stream, VideoStream) or container.format.name in TEXT_FORMATS:
        raise SourceError("it holds no video")
    if stream.disposition & av.stream.Disposition.attached_pic:
        raise SourceError("it holds no video, only a cover picture")
    if stream.codec_context is None:
        raise SourceError("its video codec cannot be decoded: use H.264, H.265 or MJPEG")
    check_size(stream.codec_context.width, stream.codec_context.height)
    return stream


def check_size(width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise SourceError(f"its frames are {width}x{height}, and the most is 8K (8192x4320)")
