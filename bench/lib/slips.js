// The slips that people make in copying a puzzle. They share nothing with the diagnosis's own list.

/** @import { DocumentConstraint, PuzzleDocument } from "#wasm" */

/** @typedef {(bound: number) => number} Random */
/** @typedef {DocumentConstraint & { cells: string[] }} Clue */

/**
 * @template T
 * @param {T[]} items
 * @param {Random} random
 */
export const pick = (items, random) => items[random(items.length)];

/**
 * @param {number[]} grid
 * @param {boolean} given
 */
const cellsOf = (grid, given) => [...grid.keys()].filter((cell) => grid[cell] > 0 === given);

/**
 * Swaps a given with a neighbour that is, or is not, a given too.
 * @param {number[]} grid
 * @param {boolean} given
 * @param {Random} random
 */
function trade(grid, given, random) {
  const apart = (/** @type {number} */ a, /** @type {number} */ b) =>
    Math.abs(Math.floor(a / 9) - Math.floor(b / 9)) + Math.abs((a % 9) - (b % 9));
  const cell = pick(cellsOf(grid, true), random);
  const near = cellsOf(grid, given).filter((other) => apart(cell, other) === 1);
  const other = pick(near, random) ?? cell;
  return grid.with(cell, grid[other]).with(other, grid[cell]);
}

/** In a classic 9×9. @type {Record<string, (grid: number[], random: Random) => number[]>} */
export const GIVEN_SLIPS = {
  "wrong given": (grid, random) => grid.with(pick(cellsOf(grid, true), random), 1 + random(9)),
  "neighbouring cell": (grid, random) => trade(grid, false, random),
  "swapped neighbours": (grid, random) => trade(grid, true, random),
  "shifted row"(grid, random) {
    const start = random(9) * 9;
    const row = grid.slice(start, start + 9);
    const shifted = random(2) ? [0, ...row.slice(0, 8)] : [...row.slice(1), 0];
    return grid.toSpliced(start, 9, ...shifted);
  },
  "extra given": (grid, random) => grid.with(pick(cellsOf(grid, false), random), 1 + random(9)),
};

/**
 * A number that is a little out, or has a figure changed, dropped or swapped.
 * @param {Clue} clue
 * @param {Random} random
 */
function mistypeNumber(clue, random) {
  const [value, figures] = [clue.value ?? 0, [...`${clue.value}`]];
  const at = random(figures.length);
  const ways = [
    `${value + pick([-3, -2, -1, 1, 2, 3], random)}`,
    figures.with(at, `${random(10)}`).join(""),
    figures.toSpliced(at, 1).join(""),
    figures.toSpliced(at, 2, ...figures.slice(at, at + 2).reverse()).join(""),
  ];
  const wrong = ways.map(Number).filter((number) => number > 0 && number !== value);
  return wrong.length ? { ...clue, value: pick(wrong, random) } : undefined;
}

/**
 * @param {Clue} clue
 * @param {string[]} kinds
 * @param {Random} random
 */
function otherKind(clue, kinds, random) {
  const others = kinds.filter((kind) => kind !== clue.kind);
  return clue.kind ? { ...clue, kind: pick(others, random) } : undefined;
}

/**
 * A line that stops a cell early, or goes on a cell too far.
 * @param {Clue} clue
 * @param {Random} random
 * @param {number} size
 */
function moveEnd(clue, random, size) {
  const { cells } = clue;
  if (random(2) && cells.length > 2) return { ...clue, cells: cells.slice(0, -1) };
  const place = (cells.at(-1)?.match(/\d+/g) ?? []).map((at) => Number(at) + random(3) - 1);
  const next = `r${place[0]}c${place[1]}`;
  const isFree = place.every((at) => at >= 1 && at <= size) && !cells.includes(next);
  return isFree ? { ...clue, cells: [...cells, next] } : undefined;
}

/** @param {Clue} clue */
const reverse = (clue) => ({ ...clue, cells: clue.cells.toReversed() });

const SIGNS = ["add", "subtract", "multiply", "divide"];

/**
 * Each with the rule whose clues it befalls. It gives nothing where it cannot be made.
 * @type {Record<string, [string, (clue: Clue, random: Random, size: number) => Clue | undefined]>}
 */
export const CLUE_SLIPS = {
  "killer sum": ["killer", mistypeNumber],
  "calcudoku label": ["calcudoku", mistypeNumber],
  "calcudoku sign": ["calcudoku", (clue, random) => otherKind(clue, SIGNS, random)],
  "futoshiki sign": ["greater-than", reverse],
  "kind of dot": ["kropki", (clue, random) => otherKind(clue, ["white", "black"], random)],
  "thermometer's end": ["thermo", moveEnd],
  "thermometer reversed": ["thermo", reverse],
};

/**
 * A document with its cages among its other clues, which the reader takes as the same puzzle.
 * @param {PuzzleDocument} document
 */
export function withOneList({ cages = [], constraints = [], solution, ...rest }) {
  const caged = cages.map(({ sum, cells }) => ({ type: "killer", value: sum, cells }));
  return { ...rest, constraints: /** @type {Clue[]} */ ([...caged, ...constraints]) };
}
