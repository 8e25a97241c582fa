"""Decodes only the keyframes of a still scene, and goes back for the rest when something happens.

Once inference is skipped, decoding is the whole cost of a camera. A still scene's packets are tiny, so their sizes
tell of motion without any decoding.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

import av
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType

from engines.picture import Pixels, whole
from streamer.pipeline.change import GRID, Restlessness, changed_cells, thumbnail
from streamer.pipeline.frame import Frame

Decoded = tuple[av.VideoFrame, float]  # and when its packet arrived

SHORTEST_GROUP, LONGEST_GROUP = 5, 150  # packets from one keyframe to the next
QUIET_BYTES_PER_PIXEL = 0.002
QUIET_SHARE_OF_KEYFRAME = 0.05
JUMP_FACTOR = 2.0
JUMP_BYTES_PER_PIXEL = 0.00005
UNMISSABLE_CELLS = 0.02 * GRID[0] * GRID[1]  # a change this large must have shown in the packets
DISTRUSTED_GROUPS = 300


class Quiet:
    """What the packets of one group were like, if they were small enough for motion to stand out."""

    def __init__(self, sizes: list[int], pixels: int) -> None:
        ordered = sorted(sizes[1:])
        self.level = ordered[len(ordered) * 9 // 10 - 1]
        margin = JUMP_BYTES_PER_PIXEL * pixels
        padded = ordered[len(ordered) // 10] > max(0.8 * self.level, 4 * margin)  # to a constant bit rate
        self.telling = not padded and self.level < min(
            QUIET_BYTES_PER_PIXEL * pixels, QUIET_SHARE_OF_KEYFRAME * sizes[0]
        )
        self._usual = JUMP_FACTOR * self.level + margin
        # Encoders spend more on the packets just after a keyframe, moving or not.
        self._early = [max(JUMP_FACTOR * size + margin, self._usual) for size in sizes[:SHORTEST_GROUP]]

    def is_jump(self, place: int, size: int) -> bool:
        return size > (self._early[place] if place < len(self._early) else self._usual)


class DozingDecoder:
    def __init__(self, codec: VideoCodecContext, wanted: Callable[[], bool]) -> None:
        """`wanted` says whether every frame is needed now, whatever the packets say."""
        self.bad_packets = 0
        self._codec, self._wanted = codec, wanted
        self._sizes: list[int] = []
        self._recent: deque[Quiet] = deque(maxlen=30)
        self._quiet: Quiet | None = None
        self._held: list[tuple[av.Packet, float]] = []  # from the last keyframe on; empty while awake
        self._scene: Pixels | None = None
        self._restless = Restlessness()
        self._key_stamp: int | None = None
        self._whole_keyframes = 0  # in a row: some streams refresh gradually, and cannot be entered at one packet
        self._distrust = 0

    def decode(self, packet: av.Packet, arrival: float) -> Iterator[Decoded]:
        if packet.is_keyframe:
            yield from self._start_group(packet, arrival)
            return
        place = len(self._sizes)
        if place <= LONGEST_GROUP:
            self._sizes.append(packet.size)
        if self._held and self._quiet:
            if place < LONGEST_GROUP and not self._quiet.is_jump(place, packet.size) and not self._wanted():
                self._held.append((packet, arrival))
                return
            yield from self._wake()
        yield from self._decode(packet, arrival)

    def finish(self, arrival: float) -> Iterator[Decoded]:
        """The frames still held, at the end of a stream or before a gap in it."""
        yield from self._wake()
        yield from self._drain(arrival)
        self._sizes = []

    def _start_group(self, packet: av.Packet, arrival: float) -> Iterator[Decoded]:
        was_quiet = self._judge_group()
        self._sizes = [packet.size]
        if was_quiet and packet.pts is not None and not self._wanted():
            if not self._held:
                yield from self._drain(arrival)
            keyframes = [*self._decode(packet, arrival), *self._drain(arrival)]
            if len(keyframes) == 1 and self._is_unchanged(keyframes[0][0]):
                self._held = [(packet, arrival)]
                yield keyframes[0]
                return
        yield from self._wake()
        self._key_stamp = packet.pts
        yield from self._decode(packet, arrival)

    def _judge_group(self) -> bool:
        self._distrust = max(0, self._distrust - 1)
        if not SHORTEST_GROUP <= len(self._sizes) <= LONGEST_GROUP:
            return False
        self._recent.append(Quiet(self._sizes, self._codec.width * self._codec.height))
        quiet = self._quiet = min(self._recent, key=lambda group: group.level)
        # Only the end counts: a group that began with a vehicle leaving is followed by a still one.
        end = islice(enumerate(self._sizes), max(1, len(self._sizes) * 3 // 4), None)
        calm = not any(quiet.is_jump(place, size) for place, size in end)
        return calm and quiet.telling and self._whole_keyframes >= 2 and not self._distrust

    def _is_unchanged(self, keyframe: av.VideoFrame) -> bool:
        frame = Frame(keyframe, 0, 0)
        before, self._scene = self._scene, thumbnail(frame, whole(frame))
        if not self._held or before is None:
            return True
        surprises = self._restless.surprises(changed_cells(before, self._scene))
        if surprises > UNMISSABLE_CELLS:
            self._distrust = DISTRUSTED_GROUPS
        return surprises < 3

    def _wake(self) -> Iterator[Decoded]:
        held, self._held = self._held, []
        for packet, arrival in held:
            shown = held[0][0].pts or 0
            yield from (one for one in self._decode(packet, arrival) if one[0].pts is None or one[0].pts > shown)

    def _drain(self, arrival: float) -> Iterator[Decoded]:
        yield from self._decode(None, arrival)
        self._codec.flush_buffers()

    def _decode(self, packet: av.Packet | None, arrival: float) -> Iterator[Decoded]:
        try:
            frames = self._codec.decode(packet)
        except av.FFmpegError:
            self.bad_packets += 1
            return
        for frame in frames:
            if frame.pts is not None and frame.pts == self._key_stamp:
                self._whole_keyframes = self._whole_keyframes + 1 if frame.pict_type == PictureType.I else 0
            yield frame, arrival
