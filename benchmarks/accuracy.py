"""The detector's accuracy at default settings, on labelled pictures and on copies made worse in several ways."""

import argparse
import zlib
from collections.abc import Sequence
from pathlib import Path
from random import Random

import av
import cv2
import numpy as np

import engines
from engines.boxes import Edges, extent
from engines.picture import PADDING_GREY, Pixels
from engines.training.evaluation import Alteration, observe, summary
from engines.training.labels import read_labels

Altered = tuple[Pixels, Sequence[Edges]]

DARK_GAIN = 0.3
H264_QUANTISER = 32
FRAME = (1920, 1080)
SMALL_PLATE = 48


def seeded_by(pixels: Pixels) -> Random:
    return Random(zlib.crc32(pixels.tobytes()))


def grey(pixels: Pixels, boxes: Sequence[Edges]) -> Altered:
    return cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR), boxes


def darkened(pixels: Pixels, boxes: Sequence[Edges]) -> Altered:
    return cv2.convertScaleAbs(pixels, alpha=DARK_GAIN), boxes


def through_h264(pixels: Pixels, boxes: Sequence[Edges]) -> Altered:
    """One 4:2:0 keyframe at a fixed quantiser."""
    height, width = pixels.shape[:2]
    even = cv2.copyMakeBorder(pixels, 0, height % 2, 0, width % 2, cv2.BORDER_REPLICATE)
    encoder, decoder = av.CodecContext.create("libx264", "w"), av.CodecContext.create("h264", "r")
    encoder.height, encoder.width, encoder.pix_fmt, encoder.thread_count = *even.shape[:2], "yuv420p", 1
    encoder.options = {"preset": "veryfast", "qp": str(H264_QUANTISER), "x264-params": "ipratio=1"}
    packets = [*encoder.encode(av.VideoFrame.from_ndarray(even, "bgr24")), *encoder.encode(None)]
    [frame] = [frame for packet in (*packets, None) for frame in decoder.decode(packet)]
    return frame.to_ndarray(format="bgr24")[:height, :width], boxes


def captioned(pixels: Pixels, boxes: Sequence[Edges]) -> Altered:
    """A clock at the top and a camera's name at the bottom, white on a black edge, in a font that training lacks."""
    random, (height, width), pixels = seeded_by(pixels), pixels.shape[:2], pixels.copy()
    number = random.randint
    clock = f"2026-{number(1, 12):02}-{number(1, 28):02} {number(0, 23):02}:{number(0, 59):02}:{number(0, 59):02}"
    name = random.choice(["CAM {:02}", "Camera {}", "GATE {}", "IPC-{:04}"]).format(number(1, 16))
    scale = min(width, height) * random.uniform(0.035, 0.06) / 22  # letters are 22 pixels high at a scale of 1
    for text, x, y in ((clock, 0.03 * width, 0.09 * height), (name, 0.62 * width, 0.95 * height)):
        for dx, dy, shade in ((-1, -1, 0), (-1, 1, 0), (1, -1, 0), (1, 1, 0), (0, 0, 255)):
            corner = (round(x) + dx, round(y) + dy)
            cv2.putText(pixels, text, corner, cv2.FONT_HERSHEY_SIMPLEX, scale, (shade,) * 3, 1, cv2.LINE_AA)
    return pixels, boxes


def small_in_frame(pixels: Pixels, boxes: Sequence[Edges]) -> Altered:
    """Scaled until its widest plate is 48 pixels wide, and pasted anywhere on a grey 1080p frame. That plate counts."""
    random, plate = seeded_by(pixels), widest(boxes)
    scale = SMALL_PLATE / extent(plate)[0]
    scaled = cv2.resize(
        pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    shift = []
    for axis, side in enumerate(FRAME):
        start = random.uniform(*sorted((0, side - scaled.shape[1 - axis])))
        shift.append(round(min(max(start, -plate[axis] * scale), side - plate[axis + 2] * scale)))
    matrix = np.array([[1, 0, shift[0]], [0, 1, shift[1]]], np.float32)
    frame = cv2.warpAffine(scaled, matrix, FRAME, flags=cv2.INTER_NEAREST, borderValue=(PADDING_GREY,) * 3)
    return frame, [[plate[edge] * scale + shift[edge % 2] for edge in range(4)]]


def widest(boxes: Sequence[Edges]) -> Edges:
    return max(boxes, key=lambda box: extent(box)[0])


COPIES: dict[str, Alteration] = {
    "grey": grey,
    f"darkened to {DARK_GAIN:.0%}": darkened,
    f"through H.264 at QP {H264_QUANTISER}": through_h264,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    photos = read_labels(arguments.data, arguments.split)
    detector = engines.load("cpu", model=arguments.model)
    confidence = detector.confidence

    rows = {"plain": summary(list(observe(detector, photos)), confidence)}
    rows |= {name: summary(list(observe(detector, photos, alter=alter)), confidence) for name, alter in COPIES.items()}
    plain = rows["plain"]
    print(f"{arguments.split}: {plain['pictures']} pictures, {plain['plates']} plates, confidence {confidence}\n")
    print("| pictures | AP | precision | recall | F | IoU | F lost |\n|---|--:|--:|--:|--:|--:|--:|")
    for name, row in rows.items():
        figures = [*row["boxes"].values(), plain["boxes"]["f"] - row["boxes"]["f"]]
        print(f"| {name} | {' | '.join(f'{figure:.3f}' for figure in figures)} |")

    with_captions = observe(detector, [photo for photo in photos if not photo.boxes], alter=captioned)
    print(f"\nPlate-free pictures with a box, of {plain['plate_free']}: {plain['plate_free_with_box']}")
    print(f"With a clock and a camera name burned in: {sum(bool(outcome.shown) for outcome in with_captions)}")

    small = list(observe(detector, [photo for photo in photos if photo.boxes], alter=small_in_frame))
    reduced = [outcome for outcome in small if extent(widest(outcome.photo.boxes))[0] >= SMALL_PLATE]
    for name, outcomes in ((f"Recall of {SMALL_PLATE} px plates in 1080p", small), ("Of those not enlarged", reduced)):
        if outcomes:
            print(f"{name}: {summary(outcomes, confidence)['boxes']['recall']:.3f} of {len(outcomes)}")


if __name__ == "__main__":
    main()
