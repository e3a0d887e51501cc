// What a setter has half-way: a dozen clues of one rule and no givens, which some grid obeys.

/** @typedef {(below: number) => number} Random */
/** @typedef {(grid: number[], random: Random) => { cells: number[], value?: number }} Clue */

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** @param {number[]} digits */
const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0);
/** @param {number} cell */
const placeOf = (cell) => [Math.floor(cell / 9), cell % 9];
/** @param {number} cell */
const boxOf = (cell) => `${placeOf(cell).map((line) => Math.floor(line / 3))}`;

/**
 * A line of five to ten cells that never meets itself, or nothing if the walk fails.
 * @param {Random} random
 */
function walk(random) {
  const cells = [random(81)];
  for (const length = 5 + random(6); cells.length < length; ) {
    const [row, column] = placeOf(cells[cells.length - 1]).map((line) => line + random(3) - 1);
    const cell = 9 * row + column;
    if (!NINE.includes(row) || !NINE.includes(column) || cells.includes(cell)) return [];
    cells.push(cell);
  }
  return cells;
}

/** @type {Record<string, Clue>} */
export const CLUES = {
  "little-killer"(grid, random) {
    const [offset, isMirrored] = [random(11) - 5, random(2)];
    const rows = NINE.filter((row) => NINE.includes(row + offset));
    const cells = rows.map((row) => 9 * row + (isMirrored ? 8 - row - offset : row + offset));
    return { cells, value: total(cells.map((cell) => grid[cell])) };
  },
  sandwich(grid, random) {
    const [line, isRow] = [random(9), random(2)];
    const cells = NINE.map((along) => (isRow ? 9 * line + along : 9 * along + line));
    const digits = cells.map((cell) => grid[cell]);
    const [first, last] = [digits.indexOf(1), digits.indexOf(9)].sort();
    return { cells, value: total(digits.slice(first + 1, last)) };
  },
  "region-sum"(grid, random) {
    for (;;) {
      const cells = walk(random);
      /** @type {number[]} */
      const totals = [];
      cells.forEach((cell, index) => {
        if (!index || boxOf(cell) !== boxOf(cells[index - 1])) totals.unshift(0);
        totals[0] += grid[cell];
      });
      if (totals.length > 1 && new Set(totals).size === 1) return { cells };
    }
  },
};

/**
 * A draft's document.
 * @param {string} type
 * @param {string} solution
 * @param {Random} random
 */
export function draftOf(type, solution, random) {
  const grid = [...solution].map(Number);
  const constraints = Array.from({ length: 12 }, () => {
    const { cells, value } = CLUES[type](grid, random);
    const names = cells.map(placeOf).map(([row, column]) => `r${row + 1}c${column + 1}`);
    return { type, cells: names, value };
  });
  return JSON.stringify({ version: 1, size: 9, givens: ".".repeat(81), constraints });
}
