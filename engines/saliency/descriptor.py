"""Describes grey crops by the direction and strength of their edges, cell by cell."""

import cv2
import numpy as np

from engines.picture import Floats, Pixels

PLANES = 9  # eight edge directions and the brightness


def describe(crops: Pixels, halvings: int) -> Pixels:
    """(crops, height, width) to rows of bytes, with cells 2**halvings pixels wide.

    All crops are worked on as one tall picture, and in bytes, which makes it a few microseconds for each.
    """
    count, height, width = crops.shape
    rimmed = np.empty((count, height + 2, width + 2), np.uint8)
    for crop, target in zip(crops, rimmed, strict=True):
        stretched = cv2.normalize(crop, None, 0, 255, cv2.NORM_MINMAX)  # type: ignore[call-overload]
        cv2.copyMakeBorder(stretched, 1, 1, 1, 1, cv2.BORDER_REPLICATE, target)

    def moved(right: int, down: int) -> Pixels:
        return rimmed[:, 1 + down : 1 + down + height, 1 + right : 1 + right + width].reshape(-1, width)

    planes = [moved(0, 0)]
    for (x, y), (u, v) in (((1, 0), (0, 1)), ((1, 1), (1, -1))):
        a, b, c, d = moved(x, y), moved(-x, -y), moved(u, v), moved(-u, -v)
        # Bytes saturate at zero, so each plane keeps one sign of an edge, less the edge at right angles to it.
        for ahead, behind, crossing in ((a, b, cv2.absdiff(c, d)), (c, d, cv2.absdiff(a, b))):
            planes += [cv2.subtract(cv2.subtract(*pair), crossing) for pair in ((ahead, behind), (behind, ahead))]
    for _ in range(halvings):
        planes = [cv2.resize(plane, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA) for plane in planes]
    return np.stack([plane.reshape(count, -1) for plane in planes], axis=1).reshape(count, -1)


def as_features(descriptions: Pixels) -> Floats:
    """Roots of the edges, at a root mean square of 1 whatever the contrast, and the brightness about zero."""
    cells = descriptions.shape[1] // PLANES
    features = descriptions.astype(np.float32)
    brightness, edges = features[:, :cells], features[:, cells:]
    edges /= edges.mean(axis=1, keepdims=True) + 0.2
    np.sqrt(edges, out=edges)
    edges -= 0.75
    brightness -= brightness.mean(axis=1, keepdims=True)
    brightness /= 80
    return features
