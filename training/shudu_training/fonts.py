"""Digits from typefaces, all under the OFL or the Apache licence."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from .canvas import CELL, MIDDLE, SIDE, Plane, plane

FOLDER = Path("/usr/share/fonts")

# A family is drawn as often as it is listed. DejaVu, Cabin and Clear Sans are left out, so that the
# benchmark has faces that the network never saw.
PRINTED = (
    *["truetype/liberation2/LiberationSans-*"] * 4,
    *["truetype/liberation2/LiberationSerif-*"] * 2,
    *["truetype/roboto/unhinted/RobotoTTF/*"] * 2,
    *["opentype/inter/Inter*"] * 2,
    *["truetype/open-sans/*"] * 2,
    "truetype/liberation2/LiberationMono-*",
    "truetype/roboto/unhinted/RobotoCondensed-*",
    "truetype/crosextra/Carlito-*",
    "truetype/crosextra/Caladea-*",
    "truetype/lato/*",
    "truetype/charis/*",
    "truetype/karla/*",
    "truetype/manrope/*",
    "truetype/vollkorn/*",
    "opentype/cantarell/*",
    "opentype/league-spartan/*",
    "opentype/ebgaramond/EBGaramond12-[BR]*",
    "opentype/comic-neue/*",
)
#: The pages are set in these as well.
MORE_PRINTED = (
    "truetype/quicksand/*",
    "truetype/jetbrains-mono/*",
    "truetype/play/*",
    "opentype/dosis/*",
    "opentype/b612/*",
    "opentype/roboto/slab/*",
    "opentype/yanone-kaffeesatz/*",
)
HANDWRITTEN = (
    *["opentype/bwht/*"] * 4,
    "truetype/breip/Breip.ttf",
    "truetype/humor-sans/*",
    "truetype/kristi/*",
    "truetype/yusei-magic/*",
    "truetype/seto/setofont.ttf",
    "opentype/dancingscript/*",
    "opentype/kaushanscript/*",
)
_SLANTED = ("Italic", "Oblique")
_TOO_FINE = ("Hairline", "Thin")


@cache
def _faces(family: str, slanted: bool) -> list[Path]:
    paths = [p for p in sorted(FOLDER.glob(family)) if not any(w in p.name for w in _TOO_FINE)]
    if not paths:
        raise SystemExit(f"No font matches {FOLDER / family}: scripts/train installs them.")
    return [p for p in paths if any(w in p.name for w in _SLANTED) == slanted] or paths


def choose(random: Random, families: tuple[str, ...]) -> Path:
    return random.choice(_faces(random.choice(families), random.random() < 0.04))


@cache
def _glyph(face: Path, text: str, pixels: int) -> Plane:
    """The text's ink, cropped, and this many pixels high."""
    page = Image.new("L", (120 * len(text) + 80, 240))
    ImageDraw.Draw(page).text((40, 20), text, 255, ImageFont.truetype(face, 120))
    page = page.crop(page.getbbox())
    size = (max(1, round(page.width * pixels / page.height)), pixels)
    return plane(np.pad(plane(page.resize(size, Image.Resampling.BOX)), 2) / 255)


def typeset(
    face: Path, text: str, x: float, y: float, height: float, stretch: float = 1, slant: float = 0
) -> Plane:
    """The text's ink, centred on a place. Lengths are in cells."""
    pixels = 40 if height > 0.5 else 24 if height > 0.3 else 14
    glyph = _glyph(face, text, pixels)
    linear = np.array([[stretch, -slant], [0, 1]]) * height * CELL / pixels
    shift = np.array([x, y]) * CELL + MIDDLE - linear @ ((np.array(glyph.shape[::-1]) - 1) / 2)
    return plane(cv2.warpAffine(glyph, np.column_stack([linear, shift]), (SIDE, SIDE)))


#: How many pixels the type is for `line_of_type`, and where its baseline lies.
_SIZE, _BASELINE = 48, 48


@cache
def _font(face: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face, _SIZE)


@cache
def _sort(face: Path, character: str) -> NDArray[np.uint8]:
    page = Image.new("L", (max(2, round(_font(face).getlength(character))), _BASELINE + 14))
    ImageDraw.Draw(page).text((0, _BASELINE), character, 255, _font(face), anchor="ls")
    return np.asarray(page)


@cache
def _figure_height(face: Path) -> float:
    return -_font(face).getbbox("8", anchor="ls")[1]


def line_of_type(face: Path, text: str, height: float, stretch: float = 1) -> tuple[Plane, float]:
    """The text's ink with figures this many pixels high, and the row of their tops."""
    line, scale = np.hstack([_sort(face, c) for c in text]), height / _figure_height(face)
    size = (max(1, round(line.shape[1] * scale * stretch)), round(line.shape[0] * scale))
    ink = plane(cv2.resize(line, size, interpolation=cv2.INTER_AREA)) / 255
    return plane(ink), _BASELINE * scale - height
