"""Draws what was found in a frame on that very frame."""

import cv2
import numpy as np

from engines.boxes import Box, Size, clipped, extent, rounded
from engines.picture import Floats, Pixels, whole
from streamer.pipeline.monitor import Mark, Outline, Shot

type Colour = tuple[int, int, int]  # BGR; static/style.css names the same ones for the legend
CONFIRMED: Colour = (128, 222, 74)
CANDIDATE: Colour = (36, 191, 251)
ZONE: Colour = (248, 189, 56)
MASK: Colour = (133, 113, 251)
INK: Colour = (24, 18, 14)
PAPER: Colour = (236, 232, 228)

FONT = cv2.FONT_HERSHEY_SIMPLEX
VISIT_DIGITS = 6
LONGEST_LABEL = 32


def annotate(shot: Shot, size: Size | None = None, *, heat: bool = False) -> Pixels:
    """The shot as new BGR pixels, at its own size unless another is given.

    Its heat is drawn only if asked for, since a shot carries it for every subscriber once one wants it.
    """
    full = shot.picture.size
    size = size or full
    pixels = np.array(shot.picture.region(whole(shot.picture), size), order="C")
    scale = (size[0] / full[0], size[1] / full[1]) * 2
    weight = max(0.6, max(size) / 1280)  # lines and letters look the same at any size
    if heat and shot.heat:
        _draw_heat(pixels, rounded(np.multiply(shot.heat[0], scale).tolist()), shot.heat[1])
    for outlines, colour in ((shot.masks, MASK), (shot.zones, ZONE)):
        for name, outline in outlines.items():
            _draw_outline(pixels, name, outline, colour, weight)
    for mark in shot.marks:
        _draw_mark(pixels, mark, clipped(np.multiply(mark.box, scale).tolist(), size), weight)
    return pixels


def fitted(size: Size, bounds: Size) -> Size:
    """The largest size of the same shape inside `bounds`."""
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def notice(*lines: str) -> Pixels:
    """A card to show in place of a camera's picture."""
    pixels = np.full((360, 640, 3), INK, np.uint8)
    for row, line in enumerate(lines):
        scale = 0.5 if row else 0.9
        width = cv2.getTextSize(line, FONT, scale, 1)[0][0]
        cv2.putText(pixels, line, (max(12, 320 - width // 2), 170 + 36 * row), FONT, scale, PAPER, 1, cv2.LINE_AA)
    return pixels


def _draw_heat(pixels: Pixels, region: Box, heat: Floats) -> None:
    colours = cv2.applyColorMap(cv2.convertScaleAbs(np.clip(heat, 0, 1), alpha=255), cv2.COLORMAP_INFERNO)
    x1, y1, x2, y2 = clipped(region, (pixels.shape[1], pixels.shape[0]))
    step_x, step_y = np.divide(extent(region), heat.shape[1::-1])
    # The region may reach past the frame, so it is placed by a transform: cell centres go to their pixels.
    placing = np.array([[step_x, 0, region[0] - x1 + (step_x - 1) / 2], [0, step_y, region[1] - y1 + (step_y - 1) / 2]])
    glow = cv2.warpAffine(colours, placing, (x2 - x1, y2 - y1), borderMode=cv2.BORDER_REPLICATE)
    pixels[y1:y2, x1:x2] = cv2.addWeighted(pixels[y1:y2, x1:x2], 0.4, glow, 0.8, 0)


def _draw_outline(pixels: Pixels, name: str, outline: Outline, colour: Colour, weight: float) -> None:
    corners = np.rint(np.multiply(outline, np.subtract(pixels.shape[1::-1], 1))).astype(np.int32)
    cv2.polylines(pixels, [corners], True, colour, max(1, round(1.5 * weight)), cv2.LINE_AA)
    x, y = min(corners.tolist(), key=sum)
    _draw_label(pixels, name[:LONGEST_LABEL], (x, y, x, y), colour, weight)


def _draw_mark(pixels: Pixels, mark: Mark, box: Box, weight: float) -> None:
    colour = CONFIRMED if mark.visit else CANDIDATE
    line = max(1, round(2 * weight))
    gap = 2 * line  # keeps the line off the plate's characters
    box = (box[0] - gap, box[1] - gap, box[2] + gap, box[3] + gap)
    cv2.rectangle(pixels, box[:2], box[2:], colour, line)
    text = f"{mark.confidence:.0%}" + (f"  #{mark.visit[:VISIT_DIGITS]}" if mark.visit else "")
    _draw_label(pixels, text, box, colour, weight)


def _draw_label(pixels: Pixels, text: str, beside: Box, colour: Colour, weight: float) -> None:
    """Above the box, or below it where there is no room."""
    scale, stroke, pad = 0.55 * weight, max(1, int(weight)), round(5 * weight)
    width, height = cv2.getTextSize(text, FONT, scale, stroke)[0]
    width, height = width + 2 * pad, height + 2 * pad
    x = max(0, min(beside[0] - round(weight), pixels.shape[1] - width))
    y = beside[1] - height if beside[1] >= height else beside[3]
    cv2.rectangle(pixels, (x, y), (x + width, y + height), colour, cv2.FILLED)
    cv2.putText(pixels, text, (x + pad, y + height - pad), FONT, scale, INK, stroke, cv2.LINE_AA)
