"""Decodes only the keyframes of a still scene, and goes back for the rest when something happens.

Once inference is skipped, decoding is the whole cost of a camera. A still scene's packets are tiny, so their sizes
tell of motion without any decoding.
"""

from collections.abc import Callable, Iterator

import av
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType

from engines.picture import Pixels, whole
from streamer.pipeline.change import GRID, Restlessness, changed_cells, thumbnail
from streamer.pipeline.frame import Frame
from streamer.pipeline.packet_sizes import PacketSizes

Packet = av.Packet[av.VideoStream]
type Decoded = tuple[av.VideoFrame, float]  # and when its packet arrived

UNMISSABLE_CELLS = 0.02 * GRID[0] * GRID[1]  # a change this large must have shown in the packets
DISTRUSTED_GROUPS = 300
SETTLING_KEYFRAMES = 2


class DozingDecoder:
    def __init__(self, codec: VideoCodecContext, wanted: Callable[[], bool]) -> None:
        """`wanted` says whether every frame is needed now, whatever the packets say."""
        self.bad_packets = 0
        self._codec, self._wanted = codec, wanted
        self._sizes = PacketSizes()
        self._held: list[tuple[Packet, float]] = []  # from the last keyframe on; empty while awake
        self._has_keyframe = False  # whether the decoder can go straight on from the held keyframe
        self._scene: Pixels | None = None
        self._restless = Restlessness()
        self._key_stamp: int | None = None
        self._whole_keyframes = 0  # in a row: some streams refresh gradually, and cannot be entered at one packet
        self._distrust = 0

    def decode(self, packet: Packet, arrival: float) -> Iterator[Decoded]:
        if packet.is_keyframe:
            yield from self._start_group(packet, arrival)
            return
        quiet = self._sizes.is_quiet(packet.size)
        if self._held:
            if quiet and not self._wanted():
                self._held.append((packet, arrival))
                return
            yield from self._wake()
        yield from self._decode(packet, arrival)

    def pass_over(self, packet: Packet, arrival: float) -> bool:
        """Take a packet that there is no time to decode, and say whether it is lost rather than held.

        Its size still counts, or an overload would keep still cameras awake, and so prolong itself.
        """
        if self._sizes.is_quiet(packet.size) and self._held:
            self._held.append((packet, arrival))
        else:
            self._held = []
        return not self._held

    def finish(self, arrival: float) -> Iterator[Decoded]:
        """The frames still held, at the end of a stream."""
        yield from self._wake()
        yield from self._drain(arrival)

    def _start_group(self, packet: Packet, arrival: float) -> Iterator[Decoded]:
        was_quiet = self._sizes.start_group(packet.size, self._codec.width * self._codec.height)
        self._distrust = max(0, self._distrust - 1)
        if (
            was_quiet
            and self._whole_keyframes >= SETTLING_KEYFRAMES
            and not self._distrust
            and packet.pts is not None
            and not self._wanted()
        ):
            if not self._held:
                yield from self._drain(arrival)
            self._codec.flush_buffers()
            at_once = list(self._decode(packet, arrival))
            keyframes = at_once or list(self._drain(arrival))  # B-frames and frame threads keep it back
            if len(keyframes) == 1 and self._is_unchanged(keyframes[0][0]):
                self._held, self._has_keyframe = [(packet, arrival)], bool(at_once)
                yield keyframes[0]
                return
            self._codec.flush_buffers()
            self._has_keyframe = False
        yield from self._wake()
        self._key_stamp = packet.pts
        yield from self._decode(packet, arrival)

    def _is_unchanged(self, keyframe: av.VideoFrame) -> bool:
        surprises = self._surprises(keyframe)
        if not self._held:
            return True
        if surprises > UNMISSABLE_CELLS:
            self._distrust = DISTRUSTED_GROUPS
        return surprises < 3

    def _surprises(self, keyframe: av.VideoFrame) -> int:
        """How many cells that are usually still have changed since the last keyframe that was compared."""
        frame = Frame(keyframe, 0, 0)
        before, self._scene = self._scene, thumbnail(frame, whole(frame))
        return 0 if before is None else self._restless.surprises(changed_cells(before, self._scene))

    def _wake(self) -> Iterator[Decoded]:
        held, self._held = self._held, []
        for packet, arrival in held[1:] if self._has_keyframe else held:
            shown = held[0][0].pts or 0
            yield from (one for one in self._decode(packet, arrival) if one[0].pts is None or one[0].pts > shown)

    def _drain(self, arrival: float) -> Iterator[Decoded]:
        yield from self._decode(None, arrival)
        self._codec.flush_buffers()

    def _decode(self, packet: Packet | None, arrival: float) -> Iterator[Decoded]:
        try:
            frames = self._codec.decode(packet)
        except av.FFmpegError:
            self.bad_packets += 1
            return
        for frame in frames:
            if frame.pts is not None and frame.pts == self._key_stamp:
                self._whole_keyframes = self._whole_keyframes + 1 if frame.pict_type == PictureType.I else 0
                if 0 < self._whole_keyframes <= SETTLING_KEYFRAMES:
                    self._surprises(frame)  # so that a burned-in clock is known by the first doze
            yield frame, arrival
