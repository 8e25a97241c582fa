"""One plate in one frame, and the pictures made of it."""

import math
from dataclasses import dataclass
from functools import cached_property

from engines import Plate
from engines.boxes import Box, Size, around, centre, clipped, extent
from engines.picture import encode_jpeg, whole
from streamer.pipeline.appearance import Appearance
from streamer.pipeline.areas import Areas
from streamer.pipeline.frame import Frame

CROP_MARGIN = 0.35  # of the plate's height, on each side
EDGE_MARGIN = 0.2  # a plate nearer than this to the edge of what was looked at may be cut by it


@dataclass(frozen=True, slots=True)
class Portrait:
    """A sighting that no longer holds its frame."""

    plate: Plate
    frame_size: Size
    quality: tuple[bool, bool, float]
    crop: bytes | None
    scene: bytes | None


class Sighting:
    def __init__(self, frame: Frame, plate: Plate, areas: Areas) -> None:
        self.frame, self.plate, self.areas = frame, plate, areas
        self.appearance = Appearance(frame, plate.box)
        box, limits, (width, height) = plate.box, areas.region, extent(plate.box)
        room = min(box[0] - limits[0], box[1] - limits[1], limits[2] - box[2], limits[3] - box[3])
        self.whole = room > max(2, EDGE_MARGIN * height)
        self.quality = (not frame.damaged, self.whole, self.appearance.sharpness * math.sqrt(width) * plate.confidence)

    @cached_property
    def crop(self) -> bytes | None:
        width, height = extent(self.plate.box)
        margins = 2 * CROP_MARGIN * height
        return self._jpeg(
            clipped(around(*centre(self.plate.box), width + margins, height + margins), self.frame.size), 95
        )

    def portrait(self) -> Portrait:
        return Portrait(self.plate, self.frame.size, self.quality, self.crop, self._jpeg(whole(self.frame), 80))

    def _jpeg(self, box: Box, quality: int) -> bytes | None:
        if self.frame.damaged:
            return None
        pixels = self.frame.region(box, (box[2] - box[0], box[3] - box[1]))
        return encode_jpeg(self.areas.blacked_out(pixels, box), quality)
