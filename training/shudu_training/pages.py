"""Nine cells of a killer, a calcudoku, a futoshiki, a large grid or a classic, in some style."""

from dataclasses import dataclass, field
from itertools import product
from random import Random

import numpy as np

from . import contents, fonts, handwriting
from .canvas import blurred, chance
from .sheet import CELLS, PITCH, Dashes, Sheet, pixel

type Place = tuple[int, int]
#: A cell, and whether the edge is the one under it and not the one to its right.
type Edge = tuple[int, int, bool]

#: Any number past 16, which shows that a grid is no puzzle.
TOO_LARGE = "17"
#: What a large grid's cells hold. src/scan/read/symbols.rs has the same order.
SYMBOLS = ("", *"1234567890ABCDEFGHIJKLMNOP", *map(str, range(10, 17)), TOO_LARGE)
#: What stands on an edge.
NO_SIGN, FIRST_LARGER, SECOND_LARGER, OTHER_SIGN = range(4)

PLACES = list(product(range(CELLS), range(CELLS)))
EDGES = [(x, y, down) for x, y in PLACES for down in (False, True) if (y if down else x) < 2]
_AROUND = list(product(range(-1, CELLS + 1), range(-1, CELLS + 1)))
_FACES = (*fonts.PRINTED, *fonts.MORE_PRINTED)
_KINDS = {"killer": 33, "calcudoku": 27, "futoshiki": 10, "large": 19, "classic": 11}
_OPERATIONS = {"+": "+", "-": "-\u2013\u2013", "x": "\xd7\xd7\xd7\xd7xxX*", "/": "\xf7\xf7\xf7/:"}


@dataclass
class Truth:
    symbols: dict[Place, str] = field(default_factory=dict)
    written: set[Place] = field(default_factory=set)
    #: In figures and the keys of `_OPERATIONS`.
    labels: dict[Place, str] = field(default_factory=dict)
    outlines: set[Edge] = field(default_factory=set)
    signs: dict[Edge, int] = field(default_factory=dict)


class Page:
    def __init__(self, random: Random) -> None:
        self.random, self.truth = random, Truth()
        self.kind = random.choices(list(_KINDS), list(_KINDS.values()))[0]
        self.on_screen = chance(random, 0.42)
        self.ground = random.uniform(0.85, 1) if self.on_screen else 1
        self.black = random.uniform(0.02, 0.45)
        self.sheet = Sheet(self.ground)
        self.face = fonts.choose(random, _FACES)
        #: The share of the pitch that a cell takes. A futoshiki has gaps.
        self.span = 1.0
        #: How high the smallest print is, and how far down the labels reach.
        self.finest, self.headroom = 0.28 if self.kind == "large" else 0.2, 0.0
        self.cages = self._cages()
        self.fills: dict[int, float] = {}

        is_tiled = self.kind == "futoshiki" and chance(random, 0.8)
        is_outlined = chance(random, {"killer": 0.85, "calcudoku": 0.2}.get(self.kind, 0))
        has_labels = self.kind in ("killer", "calcudoku")
        if is_tiled:
            self._tiles()
        else:
            self._tint(self.kind == "killer" and not is_outlined)
            self._rule(has_walls=not is_outlined and self.kind != "killer")
        if not self.on_screen and chance(random, 0.2):
            self._show_through()
        if is_outlined:
            self._outline()
        if has_labels:
            self._label()
        if self.kind == "futoshiki" or chance(random, 0.06):
            self._signs(is_tiled)
        self._fill()

    def _cages(self) -> dict[Place, int]:
        cages = {place: number for number, place in enumerate(_AROUND)}
        for x, y in self.random.sample(_AROUND, self.random.randint(9, 19)):
            other = cages.get(self.random.choice(((x + 1, y), (x, y + 1))), cages[x, y])
            own = cages[x, y]
            cages = {place: own if cage == other else cage for place, cage in cages.items()}
        return cages

    def _parts(self, edge: Edge) -> bool:
        x, y, down = edge
        return self.cages[x, y] != self.cages[(x, y + 1) if down else (x + 1, y)]

    def _tint(self, by_cage: bool) -> None:
        random = self.random
        if by_cage or chance(random, 0.18):
            depth = random.uniform(0.05, 0.35)
            self.fills = {c: self.ground - random.uniform(0, depth) for c in self.cages.values()}
        lit = random.randrange(CELLS) if chance(random, 0.25) else None
        for x, y in _AROUND:
            fill = self.fills.get(self.cages[x, y], self.ground)
            if lit in (x, y):
                fill -= 0.25 if x == y else 0.09
            if fill != self.ground:
                self.sheet.bar((x, x + 1), (y, y + 1), True, fill)

    def _rule(self, has_walls: bool) -> None:
        random, sheet = self.random, self.sheet
        thin = random.triangular(0.003, 0.017, 0.007)
        heavy = thin * 1.2 + random.triangular(0, 0.05, 0.012)
        pale = random.choice((self.black, random.uniform(self.black, self.ground)))
        dashes = (random.uniform(0.06, 0.2), 0.5) if chance(random, 0.07) else None
        for line, is_level in product(range(CELLS + 1), (True, False)):
            sheet.bar((-1, 4), (line - thin, line + thin), is_level, pale, dashes)
        if has_walls and (self.kind == "calcudoku" or chance(random, 0.3)):
            for x, y, down in product(range(-1, CELLS), range(-1, CELLS), (True, False)):
                start, line = (x, y + 1) if down else (y, x + 1)
                if self._parts((x, y, down)):
                    along = (start - heavy, start + 1 + heavy)
                    sheet.bar(along, (line - heavy, line + heavy), down, self.black)
        elif self.kind != "futoshiki" or chance(random, 0.5):
            for is_level in (True, False):
                line = random.randrange(CELLS + 1)
                sheet.bar((-1, 4), (line - heavy, line + heavy), is_level, self.black)
        for is_level in (True, False):
            if chance(random, 0.25):
                outside = random.choice((self.ground, random.random()))
                sheet.bar((-1, 4), (-1, 0), is_level, outside)
                sheet.bar((-1, 4), (-heavy, heavy), is_level, self.black)

    def _show_through(self) -> None:
        """The digits on the back of the page."""
        random = self.random
        strength, right, down = (
            random.uniform(0.04, 0.24),
            random.gauss(0, 0.2),
            random.gauss(0, 0.2),
        )
        for x, y in random.sample(PLACES, 4):
            digit = contents.printed_digit(random, random.choice((2, 3, 4, 5, 6, 7, 9)))
            ink = blurred(digit, random.uniform(0.8, 2))[:, ::-1] * strength
            self.sheet.cell(ink, x + 0.5 + right, y + 0.5 + down, 0)

    def _outline(self) -> None:
        random = self.random
        inset, half = random.triangular(0.035, 0.16, 0.08), random.triangular(0.004, 0.018, 0.007)
        shade = random.choice((self.black, random.uniform(self.black, self.ground - 0.2)))
        dashes: Dashes | None = (random.triangular(0.035, 0.24, 0.07), random.uniform(0.4, 0.75))
        dashes = None if chance(random, 0.25) else dashes
        rounding = random.choice((0, 0, 0, random.uniform(0, 0.08)))
        for (x, y), is_level, way in product(_AROUND, (True, False), (-1, 1)):
            start, line = (x, y) if is_level else (y, x)

            def joins(on: int, out: int, x: int = x, y: int = y, level: bool = is_level) -> bool:
                other = (x + on, y + out) if level else (x + out, y + on)
                return self.cages.get(other) == self.cages[x, y]

            at = line + 0.5 + way * (0.5 - inset)
            if joins(0, way) or not -0.2 < at < CELLS + 0.2:
                continue
            low, high = (
                inset * joins(on, way) if joins(on, 0) else -inset - rounding for on in (-1, 1)
            )
            along = (start - low, start + 1 + high)
            self.sheet.bar(along, (at - half, at + half), is_level, shade, dashes)
        self.truth.outlines = {edge for edge in EDGES if self._parts(edge)}

    def _label_text(self) -> str:
        random = self.random
        if self.kind == "killer":
            return str(random.choice((random.randint(1, 45), random.randint(3, 20))))
        figures = random.choices((1, 2, 3, 4, 5), (34, 36, 20, 8, 2))[0]
        operation = random.choice(("+", "-", "x", "/", "+", "-", "x", "/", ""))
        return str(random.randrange(10 ** (figures - 1), 10**figures)) + operation

    def _label(self) -> None:
        random = self.random
        tallest = 0.25 if self.kind == "killer" else 0.3
        height = self.finest = random.triangular(0.095, tallest, 0.15)
        x0 = random.triangular(0, 0.27, 0.06)
        y0 = min(max(x0 + random.gauss(0.01, 0.03), 0), 0.4 - height)
        self.headroom = y0 + height
        shade = random.choice((self.black, random.uniform(self.black, self.ground - 0.4)))
        glyphs = {key: random.choice(forms) for key, forms in _OPERATIONS.items()}
        space, stretch = " " * chance(random, 0.15), random.uniform(0.85, 1.15)
        clears, clearance = chance(random, 0.85), random.uniform(0, 0.04)
        firsts = {self.cages[x, y]: (x, y) for y, x in reversed(_AROUND)}
        for x, y in PLACES:
            if firsts[self.cages[x, y]] != (x, y) and chance(random, 0.5):
                continue
            text = self._label_text()
            shown = "".join(space + glyphs[c] if c in glyphs else c for c in text)
            ink, top = fonts.line_of_type(self.face, shown, height * PITCH, stretch)
            width = ink.shape[1] / PITCH
            if x0 + width > 1:
                continue
            if clears:
                low = max(min(x0, y0) - clearance, 0.03)
                fill = self.fills.get(self.cages[x, y], self.ground)
                along = (x + low, x + x0 + width + clearance)
                self.sheet.bar(along, (y + low, y + y0 + height + clearance), True, fill)
            self.sheet.paint(ink, round(pixel(x + x0)), round(pixel(y + y0) - top), shade)
            self.truth.labels[x, y] = text

    def _tiles(self) -> None:
        random = self.random
        self.span = random.triangular(0.5, 0.9, 0.68)
        outer, width = self.span / 2, random.triangular(0.008, 0.05, 0.015)
        line = random.choice((self.black, random.uniform(self.black, 0.75)))
        fill = self.ground - random.choice((0, 0, random.uniform(-0.1, 0.3)))
        for x, y in PLACES:
            for half, shade in ((outer, line), (outer - width, fill)):
                along, across = ((at + 0.5 - half, at + 0.5 + half) for at in (x, y))
                self.sheet.bar(along, across, True, shade)

    def _signs(self, is_tiled: bool) -> None:
        random = self.random
        room = (1 - self.span) * random.uniform(0.18, 0.44) if is_tiled else 1
        deep = room if is_tiled else random.uniform(0.05, 0.13)
        wide = min(max(deep * random.uniform(0.8, 2.2), 0.06), 0.3)
        width, is_filled = random.uniform(0.012, 0.055), chance(random, 0.08)
        shade = random.choice((self.black, random.uniform(self.black, self.ground - 0.35)))
        as_type, off = chance(random, 0.35), random.gauss(0, 0.02)
        for edge in random.sample(EDGES, random.randint(4, 9)):
            x, y, down = edge
            middle: tuple[float, float] = (x + 0.5 + off, y + 1) if down else (x + 1, y + 0.5 + off)
            if self.kind != "futoshiki":
                self._other_sign(*middle)
                self.truth.signs[edge] = OTHER_SIGN
                continue
            way = random.choice((1, -1))
            self.truth.signs[edge] = FIRST_LARGER if way == 1 else SECOND_LARGER
            if as_type:
                ink = fonts.typeset(self.face, ">" if way == 1 else "<", 0, 0, 2 * deep)
                self.sheet.cell(ink.T if down else ink, *middle, shade)
                continue
            arms = np.linspace(-1, 1, 9) if is_filled else (-1, 1)
            paths = [np.array([[-deep * way, wide * arm], [deep * way, 0]]) for arm in arms]
            self.sheet.strokes([p[:, ::-1] if down else p for p in paths], *middle, width, shade)

    def _other_sign(self, x: float, y: float) -> None:
        random, dot = self.random, [np.zeros((2, 2))]
        if chance(random, 0.3):
            self.sheet.text(self.face, "X", x, y, random.uniform(0.18, 0.32), self.black)
            return
        width = random.uniform(0.16, 0.3)
        self.sheet.strokes(dot, x, y, width, self.black)
        if chance(random, 0.55):
            self.sheet.strokes(dot, x, y, width - 0.045, self.ground)

    def _fill(self) -> None:
        """Givens, the player's digits and their notes."""
        random, span = self.random, self.span
        is_large = self.kind == "large"
        height = random.triangular(0.28, min(0.78, 1.05 - 1.6 * self.headroom), 0.48) * span
        drop = random.choice((0, random.uniform(0, 0.4) * self.headroom)) + random.gauss(0, 0.02)
        pen = random.uniform(0.05, 0.7)
        is_played, in_lower_case = chance(random, 0.65), chance(random, 0.3)
        symbols = random.choice((SYMBOLS[1:18], SYMBOLS[11:27], SYMBOLS[1:10] + SYMBOLS[27:] * 2))
        for place in PLACES:
            x, y = place[0] + 0.5, place[1] + 0.5
            symbol = random.choice(symbols if is_large else SYMBOLS[1:10])
            is_written = is_played and not self.on_screen and chance(random, 0.6)
            if not chance(random, 0.88 if is_large else 0.42 if is_played else 0.15):
                if is_played and not is_large and chance(random, 0.65):
                    self._notes(x, y, pen)
                continue
            self.truth.symbols[place] = symbol
            if is_written:
                self.truth.written.add(place)
                self._write(symbol, x, y + drop, pen)
                if not is_large and chance(random, 0.1):
                    self.sheet.cell(contents.written_marks(random, True), x, y, pen, span)
                continue
            shown = symbol.lower() if in_lower_case and symbol <= "G" else symbol
            shown = str(random.randint(17, 99)) if symbol == TOO_LARGE else shown
            face = fonts.choose(random, _FACES) if is_large else self.face
            shade = random.choice((self.black, min(pen, self.ground - 0.4)))
            self.sheet.text(face, shown, x, y + drop, height, shade, 0.85 * span)

    def _write(self, symbol: str, x: float, y: float, pen: float) -> None:
        random = self.random
        if symbol in SYMBOLS[1:10]:
            self.sheet.cell(contents.written_digit(random, int(symbol)), x, y, pen, self.span)
        elif len(symbol) == 2 and symbol != "10":
            height, apart = random.uniform(0.35, 0.62), random.uniform(0.14, 0.22)
            paths = handwriting.write(random, 1, -apart, 0, height)
            paths += handwriting.write(random, int(symbol[1]), apart, 0, height)
            self.sheet.strokes(paths, x, y, random.uniform(0.02, 0.06), pen)
        else:
            face, height = fonts.choose(random, fonts.HANDWRITTEN[:9]), random.uniform(0.4, 0.7)
            shape = random.uniform(0.75, 1.2) / len(symbol) ** 0.5, random.gauss(0.05, 0.14)
            ink = fonts.typeset(face, symbol, random.gauss(0, 0.05), 0, height, *shape)
            self.sheet.cell(ink, x, y, pen)

    def _notes(self, x: float, y: float, pen: float) -> None:
        random, span = self.random, self.span
        digits = sorted(random.sample(range(1, 10), random.choice((1, 2, 2, 3, 3, 4, 6, 9))))
        if not self.on_screen:
            if chance(random, 0.7):
                # Most people keep clear of the labels.
                taken = self.headroom * random.choice((0.3, 0.8, 0.9, 1))
                marks = contents.written_marks(random, False)
                self.sheet.cell(marks, x, y + taken / 2, pen, span * (1 - 0.8 * taken))
                return
            # Two figures side by side, nearly as large as an answer.
            height = random.uniform(0.3, 0.52) * span
            apart = height * random.uniform(0.33, 0.5)
            first, second = sorted(random.sample((1, 1, *range(1, 10)), 2))
            paths = handwriting.write(random, first, -apart, 0, height)
            paths += handwriting.write(random, second, apart, 0, height)
            self.sheet.strokes(paths, x, y + 0.05, random.uniform(0.018, 0.045), pen)
            return
        shade, room = min(pen, self.ground - 0.3), (0.92 - max(self.headroom, 0.08)) * span
        middle = y + 0.42 * span - room / 2
        if chance(random, 0.3):
            row = "".join(map(str, digits[:5]))
            self.sheet.text(self.face, row, x, middle, random.uniform(0.14, 0.24), shade, 0.8)
            return
        height, step = room / 3 * random.uniform(0.55, 0.8), random.uniform(0.22, 0.31) * span
        for digit in digits:
            right, down = (digit - 1) % 3 - 1, (digit - 1) // 3 - 1
            at = (x + right * step, middle + down * room / 3)
            self.sheet.text(self.face, str(digit), *at, height, shade)
