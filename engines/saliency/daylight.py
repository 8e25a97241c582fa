"""Tells night from day by a thumbnail: night is dark, or has no colour, as under infrared light."""

import cv2
import numpy as np

from engines.picture import Picture, whole

THUMBNAIL = (48, 32)
NIGHT_FROM = 0.5
DARK, LIT = 35.0, 85.0  # grey levels of the median pixel
GREY, COLOURED = 1.0, 3.0  # chroma levels that one pixel in twenty reaches


def night_score(picture: Picture) -> float:
    """From 0 for day to 1 for night. Dusk lies between, so that a caller can add hysteresis."""
    pixels = cv2.cvtColor(picture.region(whole(picture), THUMBNAIL), cv2.COLOR_BGR2YCrCb).reshape(-1, 3)
    middle = np.median(pixels, axis=0)  # lamps do not move a median, and its chroma is the sensor's tint
    chroma = np.sort(np.hypot(*(pixels[:, 1:] - middle[1:]).T))[-len(pixels) // 20]
    return float(max(np.interp(middle[0], (DARK, LIT), (1, 0)), np.interp(chroma, (GREY, COLOURED), (1, 0))))


def is_night(picture: Picture) -> bool:
    """A lone picture, judged by itself."""
    return night_score(picture) >= NIGHT_FROM
