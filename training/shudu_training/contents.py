"""What may be in a cell: a digit, pencil marks, the grid's lines and a variant's drawings."""

import math
from random import Random

import cv2
import numpy as np

from . import fonts, handwriting
from .canvas import (
    CELL,
    Plane,
    X,
    Y,
    blank,
    blurred,
    chance,
    clouds,
    plane,
    segment,
    strokes,
    within,
)

_SIDES = ((X, Y, -1), (X, Y, 1), (Y, X, -1), (Y, X, 1))


def printed_digit(random: Random, digit: int) -> Plane:
    face, height = fonts.choose(random, fonts.PRINTED), random.triangular(0.28, 0.84, 0.5)
    x, y = random.gauss(0, 0.025), random.gauss(0, 0.04)
    ink = fonts.typeset(face, str(digit), x, y, height, random.uniform(0.85, 1.15))
    if chance(random, 0.25):
        # Ink spreads on newsprint.
        return plane(np.minimum(blurred(ink, 0.9) * random.uniform(1.2, 2.2), 1))
    return ink


def written_digit(random: Random, digit: int) -> Plane:
    height = random.triangular(0.28, 0.94, 0.6)
    x, y = random.gauss(0, 0.065), random.gauss(0.01, 0.055)
    if chance(random, 0.14):
        face = fonts.choose(random, fonts.HANDWRITTEN)
        stretch, slant = random.uniform(0.75, 1.25), random.gauss(0.05, 0.14)
        ink = fonts.typeset(face, str(digit), x, y, height, stretch, slant)
        rows, columns = plane(np.indices(ink.shape))
        columns, rows = columns + 5 * clouds(random, 4) - 2.5, rows + 5 * clouds(random, 4) - 2.5
        ink = plane(cv2.remap(ink, columns, rows, cv2.INTER_LINEAR))
    else:
        width = random.uniform(0.018, 0.055) if chance(random, 0.65) else random.uniform(0.05, 0.1)
        ink = strokes(handwriting.write(random, digit, x, y, height), min(width, height / 5))
    if chance(random, 0.02):
        # Some people ring a guess.
        ring = abs(np.hypot(X - x, Y - y) - max(0.38, height * 0.62) + 0.08 * clouds(random, 3))
        ink = np.maximum(ink, within(plane(ring), random.uniform(0.01, 0.025)))
    return ink * (1 - max(0, random.uniform(-0.2, 0.6)) * clouds(random, random.randint(4, 14)))


def printed_marks(random: Random) -> Plane:
    """An app's pencil marks: each in its own place, in the corners, or in a row in the middle."""
    face = fonts.choose(random, fonts.PRINTED)
    digits = sorted(random.sample(range(1, 10), random.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9))))
    height, step = random.uniform(0.13, 0.25), random.uniform(0.25, 0.33)
    layout = random.random()
    if layout < 0.55:
        places = [(((d - 1) % 3 - 1) * step, ((d - 1) // 3 - 1) * step) for d in digits]
    elif layout < 0.72:
        ring = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0))
        places = [(x * step, y * step) for x, y in ring]
    else:
        digits = digits[:5]
        height = min(height * (1.1 if len(digits) == 1 else 1.4), 1.15 / len(digits))
        y = random.choice((0, 0, -step))
        places = [((i - (len(digits) - 1) / 2) * 0.76 * height, y) for i in range(len(digits))]
    marks = zip(digits, places, strict=False)
    return sum((fonts.typeset(face, str(d), x, y, height) for d, (x, y) in marks), blank())


def written_marks(random: Random, beside_digit: bool) -> Plane:
    count = random.choice((1, 2, 2, 2, 3, 3, 4))
    tallest = 0.24 if beside_digit else (0.3, 0.48, 0.38, 0.28)[count - 1]
    height = random.uniform(0.16, tallest)
    step, edge = height * random.uniform(0.65, 0.95), 0.44 - height / 2
    room = max(0, 0.44 - step * count / 2)
    left = random.uniform(-room, room) - step * (count - 1) / 2
    rows = (
        (-edge, -edge, edge) if beside_digit or count == 1 else (-edge, -edge, -edge / 2, 0, edge)
    )
    y, scattered = random.choice(rows), chance(random, 0.25) and height < 0.3
    paths = []
    for index in range(count):
        x = left + index * step
        if scattered:
            x, y = random.choice((-edge, 0, edge)), random.choice((-edge, edge))
        paths += handwriting.write(
            random, random.randint(1, 9), x, y + random.gauss(0, 0.02), height
        )
        if chance(random, 0.12):
            paths.append(segment(x - height / 2, y + height / 2, x + height / 2, y - height / 2))
    return strokes(paths, random.uniform(0.016, 0.04))


def scribble(random: Random, x: float, y: float, reach: float) -> Plane:
    """Something crossed out."""
    turns = [
        (x + reach * (-1) ** turn * random.uniform(0.5, 1), y + reach * random.uniform(-1, 1))
        for turn in range(random.randint(9, 18))
    ]
    return strokes([handwriting.curve(np.array(turns))], random.uniform(0.02, 0.05))


def stray_ink(random: Random) -> Plane:
    """A speck, or the tail of a digit in the next cell."""
    x, y = random.uniform(-0.45, 0.45), random.uniform(-0.45, 0.45)
    if chance(random, 0.5):
        return within(plane(np.hypot(X - x, Y - y)), random.uniform(0.008, 0.04))
    tail = segment(x, -0.6, x + random.gauss(0, 0.12), random.uniform(-0.48, -0.3))
    return plane(np.rot90(strokes([tail], random.uniform(0.02, 0.05)), random.randrange(4)))


def grid_lines(random: Random) -> Plane:
    ink = blank()
    # The reader looks closer at small digits, and then sees no lines.
    if chance(random, 0.1):
        return ink
    thin, faint = random.uniform(0.003, 0.022), random.uniform(0.15, 1)
    dotted, period = chance(random, 0.07), random.uniform(0.07, 0.2)
    for across, along, side in _SIDES:
        distance = plane(abs(across - side * 0.5 - random.gauss(0, 0.012)))
        if chance(random, 0.33):
            ink = np.maximum(ink, within(distance, random.uniform(0.015, 0.07)))
        elif chance(random, 0.93):
            line = within(distance, thin) * faint
            ink = np.maximum(ink, line * (along % period < period / 2) if dotted else line)
    return ink


def cage(random: Random) -> Plane:
    """A killer cage's dashes inside some of the cell's sides, and perhaps its sum."""
    ink, inset = blank(), random.uniform(0.36, 0.44)
    period, width = random.uniform(0.08, 0.2), random.uniform(0.005, 0.016)
    sides = random.sample(_SIDES, random.choice((2, 2, 3, 3, 3)))
    for across, along, side in sides:
        dashes = (along + random.random()) % period < period * 0.6
        ink = np.maximum(ink, within(plane(abs(across - side * inset)), width) * dashes)
    for across, _, side in sides:
        ink *= across * side < inset + 0.03
    if chance(random, 0.4):
        height = random.uniform(0.14, 0.24)
        ink *= (height - 0.36 < X) | (height - 0.4 < Y)
        face, total = fonts.choose(random, fonts.PRINTED[:9]), str(random.randint(3, 24))
        ink += fonts.typeset(face, total, height * 0.6 - 0.43, height / 2 - 0.44, height)
    return ink


def drawing(random: Random) -> Plane:
    """A diagonal, a thermometer, an arrow or a line through the cell, or a sign on its edge."""
    kind = random.random()
    if kind < 0.22:
        side = random.choice((-0.6, 0.6))
        diagonal = strokes([segment(-0.6, side, 0.6, -side)], random.uniform(0.012, 0.05))
        return diagonal * random.uniform(0.3, 0.8)
    if kind < 0.68:
        ways = [(x * 0.7, y * 0.7) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        paths = [segment(0, 0, *way) for way in random.sample(ways, random.choice((1, 2, 2)))]
        width = random.uniform(0.1, 0.34) if chance(random, 0.7) else random.uniform(0.03, 0.07)
        ink = strokes(paths, width)
        if len(paths) == 1:
            disc = within(plane(np.hypot(X, Y)), 0.39)
            ring = ink * (1 - disc) + within(plane(abs(np.hypot(X, Y) - 0.39)), width / 2)
            ink = np.maximum(ink, disc) if width > 0.1 else plane(np.minimum(ring, 1))
        return ink * random.uniform(0.2, 0.5)
    if kind < 0.86:
        distance, radius = plane(np.hypot(X - 0.5, Y)), random.uniform(0.1, 0.16)
        ink = within(distance, radius) - chance(random, 0.5) * within(distance, radius - 0.025)
    else:
        face = fonts.choose(random, fonts.PRINTED[:9])
        ink = fonts.typeset(face, random.choice("XV<>"), 0.5, 0, random.uniform(0.22, 0.34))
    return plane(np.rot90(ink, random.randrange(4)))


def highlight(random: Random) -> Plane:
    """The shape with which an app picks out a cell: all of it, a tile, a disc or a frame."""
    square, kind = plane(np.maximum(abs(X), abs(Y))), random.random()
    if kind < 0.3:
        return within(square, 0.5)
    if kind < 0.48:
        return within(plane((X**6 + Y**6) ** (1 / 6)), random.uniform(0.42, 0.49))
    outer = random.uniform(0.4, 0.5)
    # The neighbours may have discs too.
    x, y = ((along + 0.5) % 1 - 0.5 if chance(random, 0.5) else along for along in (X, Y))
    distance = plane(np.hypot(x, y)) if kind < 0.92 else square
    hole = within(distance, outer - random.uniform(1.5, 4) / CELL) if kind > 0.86 else 0
    return within(distance, outer) - hole


def half_plane(random: Random, softness: float) -> Plane:
    """1 on one side of a line across the cell, and 0 on the other."""
    angle, offset = random.uniform(0, math.tau), random.uniform(-0.5, 0.5)
    along = X * math.cos(angle) + Y * math.sin(angle) - offset
    return plane(np.clip(along / softness + 0.5, 0, 1))
