"""A piece of paper or screen, three cells by three with a margin, and ways to put ink on it."""

from pathlib import Path

import cv2
import numpy as np

from . import canvas, fonts
from .canvas import Plane, Points, plane

CELLS = 3
#: Pixels along a cell, and round the cells.
PITCH, MARGIN = 84, 14
SIDE = CELLS * PITCH + 2 * MARGIN

#: The length of a dash with its gap, and the dash's share of that.
type Dashes = tuple[float, float]


def pixel(cells: float) -> float:
    return MARGIN + cells * PITCH


def _cover(start: float, end: float, dashes: Dashes | None) -> tuple[slice, Plane]:
    """The pixels that a span touches, and how much of each it covers."""
    start, end = pixel(start), pixel(end)
    span = slice(min(max(int(start), 0), SIDE), min(max(int(end) + 1, 0), SIDE))
    at = np.arange(span.start, span.stop, dtype=np.float32)
    cover = np.maximum(np.minimum(at + 1, end) - np.maximum(at, start), 0)
    if dashes:
        period, share = dashes[0] * PITCH, dashes[1]
        cover *= np.clip(period * share / 2 + 0.5 - abs((at - start) % period - period / 2), 0, 1)
    return span, plane(cover)


class Sheet:
    """Greys from 0 for black to 1 for white. Places and lengths are in cells."""

    def __init__(self, ground: float) -> None:
        self.greys = np.full((SIDE, SIDE), ground, np.float32)

    def paint(self, ink: Plane, left: int, top: int, shade: float) -> None:
        ink = ink[max(-top, 0) : max(SIDE - top, 0), max(-left, 0) : max(SIDE - left, 0)]
        left, top = max(left, 0), max(top, 0)
        under = self.greys[top : top + ink.shape[0], left : left + ink.shape[1]]
        under += (shade - under) * ink

    def bar(
        self,
        along: tuple[float, float],
        across: tuple[float, float],
        is_level: bool,
        shade: float,
        dashes: Dashes | None = None,
    ) -> None:
        """Fills a rectangle. A level one runs along x."""
        (first, one), (second, other) = _cover(*along, dashes), _cover(*across, None)
        under = (self.greys.T if is_level else self.greys)[first, second]
        under += (shade - under) * (one[:, None] * other)

    def cell(self, ink: Plane, x: float, y: float, shade: float, span: float = 1) -> None:
        """Lays a drawing of one cell, as `contents` makes them, with its middle at a place."""
        side = round(canvas.SIDE * PITCH * span / canvas.CELL)
        ink = plane(np.clip(cv2.resize(ink, (side, side), interpolation=cv2.INTER_CUBIC), 0, 1))
        self.paint(ink, round(pixel(x) - side / 2), round(pixel(y) - side / 2), shade)

    def text(
        self, face: Path, text: str, x: float, y: float, height: float, shade: float, fit: float = 1
    ) -> None:
        """Sets text with its middle at a place, squeezed if it is wider than `fit`."""
        ink, top = fonts.line_of_type(face, text, height * PITCH)
        if ink.shape[1] > fit * PITCH:
            ink, top = fonts.line_of_type(face, text, height * PITCH, fit * PITCH / ink.shape[1])
        left = round(pixel(x) - ink.shape[1] / 2)
        self.paint(ink, left, round(pixel(y - height / 2) - top), shade)

    def strokes(self, paths: list[Points], x: float, y: float, width: float, shade: float) -> None:
        """Draws paths whose places are counted from this one, within a cell of it."""
        ink = np.zeros((2 * PITCH, 2 * PITCH), np.uint8)
        fixed = [((path + 0.5) * 2 * PITCH * 16).astype(np.int32) for path in paths]
        cv2.polylines(ink, fixed, False, (255,), max(1, round(width * 2 * PITCH)), cv2.LINE_8, 4)
        small = plane(cv2.resize(ink, (PITCH, PITCH), interpolation=cv2.INTER_AREA) / 255)
        self.paint(small, round(pixel(x - 0.5)), round(pixel(y - 0.5)), shade)
