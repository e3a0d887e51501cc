// The pieces that the rules' drawings are made of.
import { outline, spell } from "./outline.js";
import { INK, LAYER } from "./rule.js";

/** @import { Grid, Point } from "./grid.js" */
/** @import { Clue, Figure, Label, Paint, Pen, Shape, Surroundings } from "./rule.js" */

/** @type {Paint} */
export const PAPER = ["ink", 0];
/** @type {Paint} */
export const GREY = ["ink", 22];
/** @type {Paint} */
export const SHADE = ["ink", 12];

/** A fine line that digits stay legible over. @type {Pen} */
export const FINE = { layer: LAYER.line, stroke: ["ink", 48], width: 0.045 };
/** A ring or the like at the end of a line, round a digit. @type {Pen} */
export const HOLLOW = { ...FINE, layer: LAYER.end, fill: PAPER };
/** Clears the grid's lines away from under a mark. @type {Pen} */
export const ERASER = { layer: LAYER.mark, fill: PAPER };

/** How far a figure's middle is above its baseline, as a share of the font's size. */
const HALF_FIGURE = 0.36;

/**
 * @param {string} text
 * @param {number[]} centre
 * @param {number} height
 * @returns {Label}
 */
export function label(text, [x, y], height, weight = 700) {
  return { text, x, y: y + height * HALF_FIGURE, height, weight, align: "center" };
}

/**
 * A point moved along a heading, in radians clockwise from the right.
 * @param {number[]} point
 * @param {number} heading
 * @param {number} distance
 * @returns {Point}
 */
export const move = ([x, y], heading, distance) => [
  x + Math.cos(heading) * distance,
  y + Math.sin(heading) * distance,
];

/**
 * @param {number[]} from
 * @param {number[]} to
 */
export const headingOf = ([x, y], [toX, toY]) => Math.atan2(toY - y, toX - x);

/**
 * The point amid some cells: on the edge between two, or at the corner between four.
 * @param {number[]} cells
 * @param {Grid} grid
 */
export const amid = (cells, grid) =>
  [0, 1].map((axis) => {
    const along = cells.map((cell) => grid.centre(cell)[axis]);
    return (Math.min(...along) + Math.max(...along)) / 2;
  });

/** @param {number[][]} points */
export const polyline = (points) => `M${points.map(spell).join("L")}`;

/**
 * @param {number[]} centre
 * @param {number} radius
 */
export function circle([x, y], radius) {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${spell([x - radius, y])}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

/**
 * @param {number[]} centre
 * @param {number} side
 */
export const square = ([x, y], side) =>
  `M${spell([x - side / 2, y - side / 2])}h${side}v${side}h${-side}z`;

/**
 * An arrowhead, or a sign such as `>`.
 * @param {number[]} tip
 * @param {number} heading
 * @param {number} arm
 */
export const chevron = (tip, heading, arm, spread = 0.7) =>
  polyline([move(tip, heading - spread, -arm), tip, move(tip, heading + spread, -arm)]);

/**
 * @param {number[]} cells
 * @param {Grid} grid
 * @returns {Figure}
 */
export const shaded = (cells, grid, fill = SHADE) => ({
  path: cells.map((cell) => square(grid.centre(cell), 1)).join(""),
  layer: LAYER.shade,
  fill,
});

/**
 * A small letter in the bottom right corner of a cell, before any that is already there.
 * @param {string} text
 * @param {number} cell
 * @param {Surroundings} around
 */
export function tag(text, cell, { grid, claim }) {
  const [x, y] = grid.place(cell);
  return label(text, [x + 0.86 - 0.17 * claim(`tag ${cell}`), y + 0.86], 0.22);
}

/**
 * A small letter that no other clue has.
 * @param {Surroundings} around
 */
export const nextLetter = ({ claim }) => String.fromCharCode(97 + (claim("letter") % 26));

/**
 * @param {number[]} cells
 * @param {Grid} grid
 */
export const through = (cells, grid) => polyline(cells.map(grid.centre));

/**
 * A broad coloured line. Its letter tells it from the others where there is no colour.
 * @param {string} path
 * @param {Paint} stroke
 * @param {{ letter: string, at?: number[] }} badge A line that is one cell long so far has no spot for it.
 * @returns {Shape[]}
 */
export function band(path, stroke, badge) {
  const line = { path, layer: LAYER.band, stroke, width: 0.22 };
  if (!badge.at) return [line];
  const disc = { path: circle(badge.at, 0.19), layer: LAYER.mark, fill: stroke };
  return [line, disc, label(badge.letter, badge.at, badge.letter.length > 1 ? 0.2 : 0.26)];
}

/**
 * Where a line's letter goes: on its first step that has no mark of its own.
 * @param {number[][]} steps Pairs of cells.
 * @param {Surroundings} around
 */
export function badgeSpot(steps, { grid, clues, claim }) {
  if (!steps.length) return undefined;
  const pairs = clues.filter(({ cells }) => cells.length === 2 && steps.length > 1);
  const isFree = (/** @type {number[]} */ step) =>
    !pairs.some(({ cells }) => step.every((cell) => cells.includes(cell))) &&
    !claim(`badge ${amid(step, grid)}`);
  return amid(steps.find(isFree) ?? steps[0], grid);
}

/**
 * The `draw` of a rule that is just a coloured line.
 * @param {Paint} paint
 * @param {string} letter
 * @returns {(clue: Clue, around: Surroundings) => Shape[]}
 */
export const colouredLine =
  (paint, letter) =>
  ({ cells }, around) => {
    const steps = cells.slice(1).map((cell, index) => [cells[index], cell]);
    return band(through(cells, around.grid), paint, { letter, at: badgeSpot(steps, around) });
  };

/**
 * An arrow from the centre of its first cell, to its last.
 * @param {number[]} cells
 * @param {Surroundings} around
 * @returns {Figure}
 */
export function shaft(cells, { grid, clues }) {
  const points = cells.map(grid.centre);
  const [before, last] = points.slice(-2);
  const heading = headingOf(before, last ?? before);
  // The ring or the pill of another arrow would hide the head.
  const rings = clues.flatMap((other) =>
    other.type.endsWith("arrow") ? other.cells.slice(0, other.value ?? 1) : [],
  );
  const tip = move(last ?? before, heading, rings.includes(cells[cells.length - 1]) ? -0.44 : 0.2);
  return { ...FINE, path: polyline([...points.slice(0, -1), tip]) + chevron(tip, heading, 0.26) };
}

/**
 * A line with a hollow figure round the digit at each end.
 * @param {number[]} cells
 * @param {Grid} grid
 * @param {(centre: Point) => string} end
 * @param {Partial<Pen>} [pen]
 * @returns {Figure[]}
 */
export const dumbbell = (cells, grid, end, pen = {}) => [
  { ...FINE, ...pen, path: through(cells, grid) },
  { ...HOLLOW, path: end(grid.centre(cells[0])) + end(grid.centre(cells[cells.length - 1])) },
];

/**
 * A cage's label, in the top left corner of its first cell, after any that is already there.
 * @param {string} text
 * @param {number[]} cells
 * @param {Surroundings} around
 * @returns {Label}
 */
export function cornerLabel(text, cells, { grid, claim }) {
  const first = Math.min(...cells);
  const [x, y] = grid.place(first);
  const left = x + 0.07 + 0.42 * claim(`corner ${first}`);
  // The cells of a small grid are large, and their labels need less of them.
  const height = Math.min(0.26, 0.1 + grid.size * 0.02);
  return { text, x: left, y: y + 0.04 + height * 0.88, height, weight: 650, align: "start" };
}

/**
 * How many pieces the cells are in, where cells that share an edge or a corner are in one.
 * @param {number[]} cells
 * @param {Grid} grid
 * @param {number} [reach] With 1, only an edge joins them.
 */
export function countPieces(cells, grid, reach = 1.5) {
  const left = new Set(cells);
  /** @param {number} cell */
  const take = (cell) => {
    if (!left.delete(cell)) return false;
    for (const other of cells) if (grid.distance(cell, other) <= reach) take(other);
    return true;
  };
  return cells.filter(take).length;
}

/**
 * A dashed outline, which breaks off to leave room for its label. The cells of a cage that is in
 * pieces share a letter.
 * @param {number[]} cells
 * @param {string} text
 * @param {Surroundings} around
 * @param {Partial<Pen> & { inset?: number }} [look]
 * @returns {Shape[]}
 */
export function cage(cells, text, around, { inset = 0.09, ...pen } = {}) {
  const corner = text ? cornerLabel(text, cells, around) : undefined;
  const gap = corner && [
    Math.min(0.9, (corner.x % 1) + 0.04 + 0.63 * corner.height * text.length),
    corner.height + 0.07,
  ];
  /** @type {Figure} */
  const line = {
    path: outline(cells, around.grid, inset, gap),
    layer: LAYER.ruling,
    ruling: "dashed",
    stroke: INK,
    width: 0.016,
    dashes: [0.075, 0.05],
    ...pen,
  };
  const letter = countPieces(cells, around.grid, 1) > 1 && nextLetter(around);
  const tags = letter ? cells.map((cell) => tag(letter, cell, around)) : [];
  return [line, ...(corner ? [corner] : []), ...tags];
}

/**
 * Where the number of a row, a column or a diagonal stands, beyond any that is already there.
 * @param {number[]} cells From the clue's side.
 * @param {Surroundings} around
 */
export function marginSpot(cells, { grid, claim }) {
  const [x, y] = grid.centre(cells[0]);
  // A diagonal of one cell cuts a corner.
  const way = cells.length > 1 ? grid.offset(cells[0], cells[1]) : [1, x === y ? -1 : 1];
  const depth = 1 + claim(`margin ${x - way[0]} ${y - way[1]}`) * 0.75;
  return { at: [x - way[0] * depth, y - way[1] * depth], heading: Math.atan2(way[1], way[0]) };
}

/**
 * The `draw` of a number beside a row or a column. Where a puzzle has such numbers of several
 * rules, each rule's stand in its own frame.
 * @param {(centre: number[]) => string} [frame]
 * @returns {(clue: Clue, around: Surroundings) => Shape[]}
 */
export const marginNumber =
  (frame) =>
  ({ cells, value }, around) => {
    const { at } = marginSpot(cells, around);
    const isMixed = frame && around.hasMixedMargins;
    const number = label(`${value ?? "?"}`, at, isMixed ? 0.4 : 0.48, 600);
    return isMixed ? [{ ...FINE, path: frame(at) }, number] : [number];
  };

/**
 * The sum of all the digits, which no cage of different digits can pass.
 * @param {number} size
 */
export const houseTotal = (size) => (size * (size + 1)) / 2;
