"""Drawn plates, and drawn things that are not plates: signs, labels and burned-in captions."""

import string
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engines.boxes import Edges, clipped, rounded
from engines.picture import Pixels, resize

type Colour = tuple[int, ...]  # BGR, like everything else here
type Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

FONT_FOLDER = Path("/usr/share/fonts")
LATIN_FONTS = ("DejaVuS*.ttf", "Liberation*.ttf", "Roboto*Bold.ttf", "Roboto*Regular.ttf", "NotoSans-*.ttf")
SCRIPTS = {
    "DejaVuSans-Bold.ttf": "БГДЖИЛПЦЧШЭЮЯΔΘΛΞΣΦΩ",
    "NotoSansArabic-Bold.ttf": "٠١٢٣٤٥٦٧٨٩ابجدرسصطعقلمنهو",
    "NotoSansThai-Bold.ttf": "กขคงจฉชญฐณดตถทธนบผพภมยรลวศษสห",
    "NotoSansDevanagari-Bold.ttf": "०१२३४५६७८९कखगचजबपम",
    "NotoSansBengali-Bold.ttf": "০১২৩৪৫৬৭৮৯কখগঘচঢম",
}
WHITE: Colour = (240, 240, 240)
BLACK: Colour = (20, 20, 20)
PLATE_COLOURS: list[tuple[Colour, Colour]] = [(WHITE, BLACK)] * 5 + [
    ((170, 170, 170), BLACK),
    ((140, 140, 140), (50, 50, 50)),
    ((30, 200, 240), BLACK),
    ((30, 200, 240), BLACK),
    ((170, 70, 20), WHITE),
    (BLACK, WHITE),
    ((40, 40, 190), WHITE),
    (WHITE, (40, 30, 170)),
    (WHITE, (120, 40, 20)),
    ((170, 230, 170), BLACK),
]
WORDS = (  # noqa: SIM905 - a list would take fifty lines
    "exit entrance open closed sale parking private police taxi stop slow danger office hotel cafe market water "
    "fresh pharmacy gate lane toll camera front rear door yard drive street road ave no only pay here max km/h "
    "tel fire keep clear caution welcome service express transport motors bank mineral pure original cam channel"
).split()


@cache
def _fonts(*patterns: str) -> list[Font]:
    return [ImageFont.truetype(path, 32) for pattern in patterns for path in sorted(FONT_FOLDER.rglob(pattern))]


def _latin_font(random: Random) -> Font:
    return random.choice([*_fonts(*LATIN_FONTS), ImageFont.load_default(32)])


def _lettering(text: str, font: Font, outline: int = 0) -> Pixels:
    """The text's coverage, cut to its ink."""
    left, top, right, bottom = font.getbbox(text, stroke_width=2)
    canvas = Image.new("L", (int(right - left) + 1, int(bottom - top) + 1))
    ImageDraw.Draw(canvas).text((-left, -top), text, 255, font, stroke_width=outline)
    return np.asarray(canvas)


def _board(size: tuple[int, int], rows: list[Pixels], paper: Colour, ink: Colour, random: Random) -> Pixels:
    width, height = size
    margin_x, margin_y = round(width * random.uniform(0.04, 0.14)), round(height * random.uniform(0.05, 0.2))
    coverage = np.zeros((height, width), np.uint8)
    row_height = (height - 2 * margin_y) // len(rows)
    for index, row in enumerate(rows):
        top = margin_y + index * row_height
        row_size = (width - 2 * margin_x, row_height)
        coverage[top : top + row_height, margin_x : width - margin_x] = resize(row, row_size)
    if random.random() < 0.6:
        cv2.rectangle(coverage, (1, 1), (width - 2, height - 2), (255,), random.randint(1, 2))
    alpha = coverage[..., None] / 255
    return np.dstack([np.array(paper) * (1 - alpha) + np.array(ink) * alpha, np.full_like(coverage, 255)]).astype("u1")


def draw_plate(random: Random, two_rows: bool) -> Pixels:
    font, letters, digits = _latin_font(random), string.ascii_uppercase, string.digits
    script = random.choice(list(SCRIPTS))
    if random.random() < 0.25 and _fonts(script):
        font, letters = _fonts(script)[0], SCRIPTS[script]
    first = "".join(random.choices(letters, k=random.randint(2, 3)))
    second = "".join(random.choices(digits if random.random() < 0.7 else letters + digits, k=random.randint(3, 5)))
    groups = random.sample([first, second], 2)
    texts = groups if two_rows else [random.choice([" ", "-", ""]).join(groups)]
    size = (110, 80) if two_rows else (160, 44)
    plate = _board(size, [_lettering(text, font) for text in texts], *random.choice(PLATE_COLOURS), random)
    if not two_rows and random.random() < 0.3:
        plate[:, :12, :3] = (160, 60, 10)
    return plate


def draw_sign(random: Random) -> Pixels:
    font, case = _latin_font(random), random.choice([str.upper, str.upper, str.title])
    texts = [case(" ".join(random.choices(WORDS, k=random.randint(1, 2)))) for _ in range(random.choice([1, 1, 2, 3]))]
    if random.random() < 0.2:
        texts.append(f"{random.randint(10, 999)} {random.randint(100, 999)} {random.randint(1000, 9999)}")
    paper, ink = random.choice(PLATE_COLOURS)
    if random.random() < 0.5:
        paper = tuple(random.randrange(256) for _ in range(3))
        ink = WHITE if sum(paper) < 400 else BLACK
    rows = [_lettering(text, font) for text in texts]
    return _board((160, random.randint(24, 44) * len(rows)), rows, paper, ink, random)


def draw_caption(random: Random) -> Pixels:
    """A clock, date or name as a camera burns it in: bare, outlined or on a bar."""
    number = random.randint
    clock = f"{number(0, 23):02}:{number(0, 59):02}:{number(0, 59):02}"
    parts = [str(number(2005, 2035)), f"{number(1, 12):02}", f"{number(1, 28):02}"]
    date = random.choice("-/.").join(parts[:: random.choice([1, -1])])
    name = f"{random.choice(['CAM', 'Camera ', 'CH', 'IPC-', 'GATE ', 'Lane '])}{number(1, 32):02}"
    code = "".join(random.choices(string.ascii_uppercase + string.digits * 3, k=number(5, 9)))
    text = random.choice([clock, date, name, code, f"{date} {clock}", f"{date} Mon {clock}", f"{name} {clock}"])
    font, style = _latin_font(random), random.random()
    ink, paper = random.choice([(WHITE, BLACK)] * 4 + [(BLACK, WHITE), ((0, 255, 255), BLACK), ((0, 255, 0), BLACK)])
    letters = _lettering(text, font)
    alpha = letters if style < 0.35 else _lettering(text, font, outline=2)
    if style > 0.7:
        alpha = np.maximum(letters, random.choice([120, 255, 255]))
    share = letters[..., None] / np.maximum(alpha[..., None], 1)
    return np.dstack([np.array(paper) * (1 - share) + np.array(ink) * share, alpha]).astype(np.uint8)


def paste(canvas: Pixels, patch: Pixels, box: Edges, brightness: float = 1.0) -> None:
    """Blend a BGRA patch into `box`, which may reach past the canvas."""
    x1, y1, x2, y2 = rounded(box)
    left, top, right, bottom = clipped(box, (canvas.shape[1], canvas.shape[0]))
    if left < x1 or top < y1 or right > x2 or bottom > y2:
        return  # empty, or wholly outside
    part = resize(patch, (x2 - x1, y2 - y1))[top - y1 : bottom - y1, left - x1 : right - x1].astype(np.float32)
    alpha, target = part[..., 3:] / 255, canvas[top:bottom, left:right]
    target[:] = np.minimum(target * (1 - alpha) + part[..., :3] * (alpha * brightness), 255)


class Drawings:
    """A stock of each kind of drawing that renews itself slowly, since drawing costs more than pasting."""

    STOCK = 500

    def __init__(self, random: Random) -> None:
        self._random = random
        self._stock: dict[str, list[Pixels]] = {"plate": [], "two-row plate": [], "sign": [], "caption": []}

    def take(self, kind: str) -> Pixels:
        random, stock = self._random, self._stock[kind]
        if random.random() < max(0.03, 1 - len(stock) / self.STOCK):
            if kind.endswith("plate"):
                stock.append(draw_plate(random, two_rows=kind != "plate"))
            else:
                stock.append(draw_sign(random) if kind == "sign" else draw_caption(random))
            del stock[: -self.STOCK]
            return stock[-1]
        return random.choice(stock)

    def decoy(self) -> Pixels:
        return self.take(self._random.choice(["sign", "caption"]))
