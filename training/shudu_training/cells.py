"""Whole cells, on paper or on a screen, as a camera sees them."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from . import contents
from .canvas import INPUT, MIDDLE, SIDE, Plane, X, Y, blank, blurred, chance, clouds, plane, within

#: The class of a digit that is not upright. 0 is a cell with no large digit.
TURNED = 10


class Label(NamedTuple):
    digit: int
    written: bool
    caged: bool
    drawn_on: bool


def _paint(picture: Plane, ink: Plane, shade: float) -> Plane:
    return plane(picture + (shade - picture) * np.minimum(ink, 1))


def _digit(random: Random, digit: int, written: bool) -> tuple[Plane, int]:
    """The digit's ink and its class."""
    if digit == 0:
        return blank(), 0
    ink = (contents.written_digit if written else contents.printed_digit)(random, digit)
    if chance(random, 0.04 if written else 0.14):
        # Upside down, these look like digits still.
        turns = random.choice((1, 3) if digit in (1, 6, 8, 9) or written else (1, 2, 3))
        return plane(np.rot90(ink, turns)), TURNED
    return ink, digit


def _on_paper(random: Random, label: Label, ink: Plane, variant: Plane) -> Plane:
    black = random.uniform(0.05, 0.55)
    picture = blank() + 1
    if chance(random, 0.2):
        tint = within(plane(np.maximum(abs(X), abs(Y))), 0.5)
        picture -= (tint if chance(random, 0.6) else 1 - tint) * random.uniform(0.05, 0.35)
    if chance(random, 0.25):
        # The other side of the page shows through, or a digit was rubbed out.
        rubbed_out, other = chance(random, 0.4), random.randint(1, 9)
        ghost = contents.written_digit if rubbed_out else contents.printed_digit
        faint = blurred(ghost(random, other), random.uniform(0.8, 2))
        faint = faint if rubbed_out else np.roll(faint[:, ::-1], random.randint(-20, 20), 1)
        picture *= 1 - faint * random.uniform(0.02, 0.11)
    pen = 1 - random.uniform(0.05, 0.7)
    written = blank()
    if chance(random, 0.4 if label.digit == 0 else 0.12 * label.written):
        written += contents.written_marks(random, label.digit != 0)
    if chance(random, 0.03) and label.digit == 0:
        written += contents.scribble(random, 0, 0, random.uniform(0.15, 0.3))
    if chance(random, 0.04) and label.written:
        x, y = random.choice((-0.33, 0.33)), random.uniform(-0.3, 0.3)
        written += contents.scribble(random, x, y, 0.12)
    if chance(random, 0.15):
        written += contents.stray_ink(random)
    picture = _paint(picture, contents.grid_lines(random) + variant, black * float(picture.max()))
    picture *= 1 - np.minimum(written, 1) * pen
    picture *= 1 - np.minimum(ink, 1) * (pen if label.written else 1 - black)
    picture *= 1 - random.uniform(0, 0.12) * clouds(random, 3)
    if chance(random, 0.12):
        picture *= 1 - random.uniform(0.1, 0.6) * contents.half_plane(
            random, random.uniform(0.1, 0.9)
        )
    if chance(random, 0.04):
        crease = contents.half_plane(random, random.uniform(0.05, 0.2))
        picture *= 1 - crease * (1 - crease) * random.uniform(-0.3, 0.6)
    return picture * random.uniform(60, 245)


def _on_screen(random: Random, label: Label, ink: Plane, variant: Plane) -> Plane:
    ground = random.uniform(190, 255)
    shade = random.uniform(0, ground - 70)
    picture = _paint(blank() + ground, contents.grid_lines(random), random.uniform(0, 200))
    picture = _paint(picture, variant, random.uniform(0, 80))
    if chance(random, 0.5):
        strong = chance(random, 0.35)
        fill = random.uniform(30, 150) if strong else ground - random.triangular(-30, 65, 25)
        picture = _paint(picture, contents.highlight(random), fill)
        shade = random.uniform(fill + 80, 255) if strong else random.uniform(0, fill - 65)
    if label.digit == 0 and chance(random, 0.65):
        ink = contents.printed_marks(random)
    picture = _paint(picture, ink, shade)
    return 255 - picture if chance(random, 0.4) else picture


def _photograph(random: Random, picture: Plane, sharp: bool, fine_ink: bool) -> Plane:
    """Frames the cell a little wrongly, and adds a lens's and a sensor's faults."""
    error = 3.2 if chance(random, 0.15) else 1.3
    frame = cv2.getRotationMatrix2D((MIDDLE, MIDDLE), random.gauss(0, 1.4), random.gauss(1, 0.03))
    frame = frame + np.array([[0, 0, random.gauss(0, error)], [0, 0, random.gauss(0, error)]])
    picture = plane(cv2.warpAffine(picture, frame, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE))
    most_blur = 1.2 if sharp else 1.9 if fine_ink else 3.6
    blur = random.triangular(0.3, most_blur, 0.5)
    shake = random.uniform(0.75, 1.3)
    picture = plane(cv2.GaussianBlur(picture, (0, 0), blur * shake, sigmaY=blur / shake))
    if chance(random, 0.25):
        picture += (picture - blurred(picture, 2.2)) * random.uniform(0.3, 1.2)
    if not sharp:
        grain = clouds(random, random.choice((12, 20, 32, 48))) - 0.5
        picture += grain * float(picture.mean()) * random.triangular(0, 0.13, 0.02)
    small = cv2.resize(picture, (INPUT, INPUT), interpolation=cv2.INTER_AREA)
    coarse = np.clip(small, 0, 255).astype(np.uint8)
    if chance(random, 0.25):
        _, packed = cv2.imencode(".jpg", coarse, (cv2.IMWRITE_JPEG_QUALITY, random.randint(55, 95)))
        return plane(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))
    return plane(coarse)


def normalised(picture: Plane) -> Plane:
    """The ground as 0 and the strongest ink as about 1, whichever is the darker.

    `normalised` in src/scan/read/cell.rs does the same.
    """
    inner = np.sort(picture[6:-6, 6:-6], axis=None)
    ground = inner[len(inner) // 2]
    sign = 1 if ((inner - ground) ** 3).sum() > 0 else -1
    contrast = max(ground - inner[4], inner[-5] - ground, 0.2 * ground, 14)
    return plane(np.clip((picture - ground) * sign / contrast, -1.5, 1.5))


def draw(random: Random) -> tuple[Plane, Label]:
    digit = 0 if chance(random, 0.22) else random.randint(1, 9)
    on_screen = chance(random, 0.4 if digit == 0 else 0.2)
    written = digit != 0 and chance(random, 0.08 if on_screen else 0.58)
    caged, drawn_on = chance(random, 0.04), chance(random, 0.05)
    variant = blank()
    if caged:
        variant += contents.cage(random) * random.uniform(0.5, 1)
    if drawn_on:
        variant += contents.drawing(random)
    ink, digit = _digit(random, digit, written)
    label = Label(digit, written, caged, drawn_on)
    picture = (_on_screen if on_screen else _on_paper)(random, label, ink, variant)
    sharp = on_screen and chance(random, 0.85)
    return normalised(_photograph(random, picture, sharp, written or caged)), label
