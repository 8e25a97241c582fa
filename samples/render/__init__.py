"""Draws a gate camera's pictures and clips, with the true box of every plate.

scene = Scene((1280, 720))
picture, boxes = scene.frame([Car("navy", "KT52 PLV", distance=9)], clock="08:15:00")
write_clip("gate.mp4", (scene.frame([Car(distance=d)])[0] for d in range(34, -3, -1)), fps=10)
"""

from samples.render.car import GONE, HIDDEN, SECOND_LANE, STOP, Car
from samples.render.clip import write_clip
from samples.render.scene import Scene

__all__ = ["GONE", "HIDDEN", "SECOND_LANE", "STOP", "Car", "Scene", "write_clip"]
