"""The square on which one cell is drawn, with a little of its neighbours."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

type Plane = NDArray[np.float32]
type Points = NDArray[np.float64]

#: The side of the network's input, and the share of it that the cell takes, as in src/scan/read.
INPUT = 32
CELL_SHARE = 28 / 32

SIDE = 2 * INPUT
CELL = SIDE * CELL_SHARE
MIDDLE = (SIDE - 1) / 2
#: Each pixel's place, in cells from the middle.
Y, X = ((np.mgrid[:SIDE, :SIDE] - MIDDLE) / CELL).astype(np.float32)

_FRACTION_BITS = 4


def plane(array: object) -> Plane:
    return np.asarray(array, np.float32)


def blank() -> Plane:
    return np.zeros((SIDE, SIDE), np.float32)


def blurred(picture: Plane, sigma: float) -> Plane:
    return plane(cv2.GaussianBlur(picture, (0, 0), sigma))


def strokes(paths: list[Points], width: float) -> Plane:
    """The ink of lines through the points. Places and the width are in cells."""
    # OpenCV draws whole widths only, so it draws at twice the size.
    large = np.zeros((2 * SIDE, 2 * SIDE), np.uint8)
    scale = 1 << _FRACTION_BITS
    fixed = [((path * 2 * CELL + SIDE - 0.5) * scale).astype(np.int32) for path in paths]
    thickness = max(1, round(width * 2 * CELL))
    cv2.polylines(large, fixed, False, (255,), thickness, cv2.LINE_8, _FRACTION_BITS)
    return plane(cv2.resize(large, (SIDE, SIDE), interpolation=cv2.INTER_AREA) / 255)


def segment(x0: float, y0: float, x1: float, y1: float) -> Points:
    return np.array([[x0, y0], [x1, y1]])


def within(distance: Plane, reach: float) -> Plane:
    """1 where the distance is less than the reach, with a smooth edge."""
    return plane(np.clip((reach - distance) * CELL + 0.5, 0, 1))


def clouds(random: Random, count: int) -> Plane:
    """Smooth noise from about 0 to 1, with `count` bumps along a side."""
    bumps = np.frombuffer(random.randbytes(count * count), np.uint8).reshape(count, count)
    return plane(cv2.resize(plane(bumps) / 255, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC))


def chance(random: Random, probability: float) -> bool:
    return random.random() < probability
