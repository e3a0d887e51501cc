"""Photographs pages, and cuts out what each network looks at, as src/scan/read/patch.rs does."""

import math
from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np

from . import cells
from .canvas import INPUT, Plane, blurred, chance, plane
from .pages import EDGES, NO_SIGN, PLACES, SYMBOLS, Page
from .sheet import PITCH, SIDE, pixel

#: What a label is spelt with. 0 is the gap between two characters.
ALPHABET = " 0123456789+-x/"
LONGEST_LABEL = 6
#: Rows and columns of pixels.
LABEL_SHAPE, EDGE_SHAPE = (32, 72), (24, 40)
#: A target that is left out of the loss; and for a digit, a letter, which only has to be upright.
UNKNOWN, LETTER = -100, -1


@dataclass
class Examples:
    pictures: list[np.ndarray] = field(default_factory=list)
    targets: list[list[int]] = field(default_factory=list)

    def add(self, picture: Plane, target: list[int]) -> None:
        self.pictures.append(picture.astype(np.float16))
        self.targets.append(target)


def _photograph(random: Random, page: Page) -> Plane:
    picture = page.sheet.greys
    is_sharp = page.on_screen and chance(random, 0.85)
    if page.on_screen and chance(random, 0.35):
        picture = 1.05 - picture
    # Small print is taken down to a little under six pixels, and no further.
    coarsest = 5.6 / page.finest
    side = round(SIDE * min(1, random.uniform(coarsest, 100) / PITCH))
    picture = plane(cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA))
    if not is_sharp:
        most = min(1.9, page.finest * side / 3.3 / 8)
        blur, shake = random.triangular(0.3, max(most, 0.6), 0.5), random.uniform(0.8, 1.25)
        picture = plane(cv2.GaussianBlur(picture, (0, 0), blur * shake, sigmaY=blur / shake))
        if chance(random, 0.3):
            picture += (picture - blurred(picture, 1.8)) * random.uniform(0.3, 1.2)
        noise = np.random.default_rng(random.getrandbits(32))
        light = 1 - random.uniform(0, 0.15) * noise.random((5, 5), np.float32)
        if chance(random, 0.15):
            light[random.randint(1, 4) :, random.randint(0, 3) :] *= random.uniform(0.45, 0.9)
        picture *= plane(cv2.resize(light, (side, side))) * random.uniform(0.35, 0.95)
        grain = noise.random((side, side), np.float32) - 0.5
        picture += grain * float(picture.mean()) * random.triangular(0, 0.12, 0.02)
    coarse = np.clip(picture * 255, 0, 255).astype(np.uint8)
    if chance(random, 0.3 if is_sharp else 0.7):
        _, packed = cv2.imencode(".jpg", coarse, (cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 92)))
        return plane(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return plane(coarse)


def _cut(
    random: Random,
    photo: Plane,
    middle: tuple[float, float],
    corner: tuple[float, float],
    shape: tuple[int, int],
    fineness: float,
    turns: int = 0,
) -> Plane:
    """`corner` is the top left, in cells from `middle`, and `fineness` the pixels for a cell."""
    error = 0.045 if chance(random, 0.2) else 0.018
    angle = turns * math.pi / 2 + random.gauss(0, 0.02)
    scale = len(photo) / SIDE
    cos, sin = (f(angle) * PITCH * scale * random.gauss(1, 0.025) for f in (math.cos, math.sin))
    x, y = (pixel(at + random.gauss(0, error)) * scale - 0.5 for at in middle)
    left, top = (at + 0.5 / fineness for at in corner)
    frame = np.array(
        [
            [cos / fineness, -sin / fineness, x + cos * left - sin * top],
            [sin / fineness, cos / fineness, y + sin * left + cos * top],
        ]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return plane(cv2.warpAffine(photo, frame, shape[::-1], None, flags, cv2.BORDER_REPLICATE))


def _normalised(patch: Plane) -> Plane:
    """As `cells.normalised`, but by all of the patch."""
    greys = np.sort(patch, axis=None)
    ground, tail = greys[len(greys) // 2], len(greys) // 100
    away = greys - ground
    sign = 1 if (away * away * away).sum() > 0 else -1
    contrast = max(-away[tail], away[-1 - tail], 0.2 * ground, 14)
    return plane(np.clip((patch - ground) * (sign / contrast), -1.5, 1.5))


def _digit_target(symbol: str, is_written: bool, turns: int) -> list[int]:
    """The digit, whether it is written and drawn on, and the symbol."""
    if symbol and turns:
        is_clear = turns != 2 or (not is_written and symbol in "23457ABCEFGJKLP")
        return [cells.TURNED if is_clear else UNKNOWN, is_written, UNKNOWN, UNKNOWN]
    index = SYMBOLS.index(symbol)
    digit = index if index < 10 else 0 if len(symbol) == 2 else LETTER
    return [digit, is_written if symbol else UNKNOWN, UNKNOWN, index]


def cut_page(random: Random, digits: Examples, labels: Examples, edges: Examples) -> None:
    page = Page(random)
    photo, truth = _photograph(random, page), page.truth
    has_labels = page.kind in ("killer", "calcudoku")
    for place in PLACES:
        middle, symbol = (place[0] + 0.5, place[1] + 0.5), truth.symbols.get(place, "")
        turns = random.randint(1, 3) if chance(random, 0.09) else 0
        if symbol or chance(random, 0.5):
            corner, shape = -page.span * 16 / 28, (2 * INPUT, 2 * INPUT)
            large = _cut(random, photo, middle, (corner, corner), shape, 56 / page.span, turns)
            small = plane(cv2.resize(large, (INPUT, INPUT), interpolation=cv2.INTER_AREA))
            target = _digit_target(symbol, place in truth.written, turns)
            target[2] = UNKNOWN if truth.signs else 0
            digits.add(cells.normalised(small), target)
        text = "" if turns else truth.labels.get(place, "")
        for _ in range(2 if text else chance(random, 0.6 if has_labels else 0.25)):
            patch = _cut(random, photo, middle, (-0.5625, -0.57), LABEL_SHAPE, 64, turns)
            spelt = [ALPHABET.index(character) for character in text]
            labels.add(_normalised(patch), spelt + [0] * (LONGEST_LABEL - len(spelt)))
    for edge in random.sample(EDGES, 12 if page.kind == "futoshiki" else 7):
        x, y, down = edge
        middle = (x + 0.5, y + 1) if down else (x + 1, y + 0.5)
        rows, columns = EDGE_SHAPE
        corner_of_edge = (-columns / 128, -rows / 64)
        patch = _cut(random, photo, middle, corner_of_edge, (2 * rows, columns), 64, int(down))
        patch = plane((patch[::2] + patch[1::2]) / 2)
        outline = UNKNOWN if page.span < 1 else int(edge in truth.outlines)
        edges.add(_normalised(patch), [outline, truth.signs.get(edge, NO_SIGN)])


def add_lone_cell(random: Random, digits: Examples) -> None:
    picture, (digit, is_written, _, is_drawn_on) = cells.draw(random)
    symbol = UNKNOWN if digit == cells.TURNED else digit
    digits.add(picture, [digit, is_written if digit else UNKNOWN, is_drawn_on, symbol])
