"""A fictional number plate of the common 520 × 112 mm size."""

from functools import lru_cache

import cv2
import numpy as np

from samples.render.pixels import Sprite, colour, develop, write

WIDTH, HEIGHT = 0.52, 0.112
HOLDER = 0.008  # the black frame around it


@lru_cache(maxsize=64)
def sprite(text: str, night: bool) -> Sprite:
    """The plate in its holder, as BGRA at a pixel a millimetre."""
    face = np.full((112, 520, 3), colour("#f6f6f1"), np.float32)
    face[:, :42] = colour("#1c46a8")
    cv2.circle(face, (22, 40), 11, colour("#e8cf4a").tolist(), 2)
    ink, pitch = colour("#141416"), min(58, 452 / max(len(text) - text.count(" ") * 0.55, 1))
    x = 281 - pitch * (len(text) - text.count(" ") * 0.55) / 2
    for letter in text:
        if letter != " ":
            margin = pitch * (0.36 if letter == "I" else 0.24 if letter == "1" else 0.07)
            write(face, letter, (int(x + margin), 17, int(x + pitch - margin) + 1, 96), ink, weight=3)
        x += pitch * (0.45 if letter == " " else 1)
    face *= np.linspace(1.1, 0.85, 112, dtype=np.float32)[:, None, None] * (colour("#e6e0d2") if night else 1)
    framed = cv2.copyMakeBorder(develop(face), 8, 8, 8, 8, cv2.BORDER_CONSTANT, value=(20, 19, 19))
    return Sprite(cv2.cvtColor(framed, cv2.COLOR_BGR2BGRA))
