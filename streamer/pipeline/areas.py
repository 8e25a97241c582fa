"""A camera's zones and masks, in the pixels of its frames."""

from functools import cached_property

import cv2
import numpy as np

from engines.boxes import Box, Edges, Size, centre, clipped, extent
from engines.picture import Floats, Pixels
from streamer.pipeline.change import GRID
from streamer.pipeline.monitor import Outlines

ZONE_MARGIN = 0.04  # of the frame's width: a plate whose centre is in a zone may reach out of it


class Areas:
    def __init__(self, zones: Outlines, masks: Outlines, size: Size) -> None:
        self.size = size
        sides = np.array(size, np.float32)
        self._zones = {name: np.array(corners, np.float32) * sides for name, corners in zones.items()}
        self._masks = [np.array(corners, np.float32) * sides for corners in masks.values()]
        self.region: Box = (0, 0, *size)  # the only part that an engine is shown
        if zones:
            corners, margin = np.concatenate(list(self._zones.values())), ZONE_MARGIN * size[0]
            self.region = clipped([*(corners.min(0) - margin).tolist(), *(corners.max(0) + margin).tolist()], size)

    def zones_of(self, box: Edges) -> list[str]:
        return [name for name, corners in self._zones.items() if _holds(corners, box)]

    def counts(self, box: Edges) -> bool:
        """Whether a plate here may start a visit."""
        return not self._zones or bool(self.zones_of(box))

    def hides(self, box: Edges) -> bool:
        return any(_holds(corners, box) for corners in self._masks)

    def blacked_out(self, pixels: Pixels, region: Box) -> Pixels:
        """`pixels`, which show `region` at any size, with the masks painted black in place."""
        scale = np.divide(pixels.shape[1::-1], extent(region))
        for corners in self._masks:  # one at a time, since two that overlap would cancel out
            cv2.fillPoly(pixels, [np.rint((corners - region[:2]) * scale).astype(np.int32)], (0, 0, 0))
        return pixels

    @cached_property
    def unmasked_cells(self) -> Pixels:
        """255 for each cell of the region's thumbnail that is not deep inside a mask."""
        cells = self.blacked_out(np.full(GRID[::-1], 255, np.uint8), self.region)
        return cv2.dilate(cells, np.ones((3, 3), np.uint8))


def _holds(corners: Floats, box: Edges) -> bool:
    return cv2.pointPolygonTest(corners, centre(box), False) >= 0
