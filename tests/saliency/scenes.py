"""Drawn scenes with a plate in a known place."""

import cv2
import numpy as np


def scene(seed, size=(448, 320)):
    """A BGR picture of a car's front among blotches, and its plate's box."""
    random = np.random.default_rng(seed)
    pixels = cv2.resize(random.integers(40, 200, (8, 12, 3), np.uint8), size)
    x, y = int(random.integers(110, size[0] - 220)), int(random.integers(120, size[1] - 80))
    cv2.rectangle(pixels, (x - 90, y - 90), (x + 200, y + 55), random.integers(20, 90, 3).tolist(), -1)
    for side in (-55, 165):
        cv2.ellipse(pixels, (x + side, y - 50), (26, 14), 0, 0, 360, (230, 230, 230), -1)
    cv2.rectangle(pixels, (x, y), (x + 110, y + 32), (235, 235, 235), -1)
    for place, letter in enumerate(random.choice(list("ABEHKNRSZ2345689"), 6)):
        cv2.putText(pixels, letter, (x + 5 + 17 * place, y + 25), cv2.FONT_HERSHEY_SIMPLEX, 0.75, (20, 20, 20), 2)
    return cv2.GaussianBlur(pixels, (3, 3), 0), (x, y, x + 111, y + 33)
