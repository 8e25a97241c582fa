"""The geometry of both networks' inputs, shared by detection and training."""

import math

from engines.boxes import Box, Edges, Size, area, around, centre, extent, rounded

DEFAULT_SIZE = 576
SIDE_STEP = 64  # the stride of the network's deepest level
LONGEST_SIDE = 4096
WINDOW_SIZE = (96, 96)


def size_for_scale(region: Edges, scale: float) -> float:
    """The detection size at which a region is shrunk by `scale`."""
    return scale * math.sqrt(area(region) * 16 / 9)


def input_size(region: Edges, size: int = DEFAULT_SIZE) -> Size:
    """The network input for a region: about its shape, with the area of a 16:9 picture that is `size` wide."""
    width, height = extent(region)
    scale = size / size_for_scale(region, 1)

    def side(length: float) -> int:
        return min(max(1, round(length * scale / SIDE_STEP)) * SIDE_STEP, LONGEST_SIDE)

    return side(width), side(height)


def window_around(candidate: Edges) -> Box:
    """What the second look sees: the candidate and its surroundings, stretched partway to one shape."""
    width, height = extent(candidate)
    window_height = max(3.2 * math.sqrt(width * height / 2.2), 1.5 * height)
    return rounded(around(*centre(candidate), max(2.5 * width, 8), max(window_height, 8)))


def moved(candidate: Edges, moves: Edges) -> Edges:
    """The candidate with each edge moved by a multiple of its width or height."""
    sides = extent(candidate)
    return [candidate[edge] + moves[edge] * sides[edge % 2] for edge in range(4)]


def moves_between(candidate: Edges, plate: Edges) -> Edges:
    sides = extent(candidate)
    return [(plate[edge] - candidate[edge]) / sides[edge % 2] for edge in range(4)]
