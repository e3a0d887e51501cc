// Disguises, makes and checks classic 9x9 puzzles. Runs in Node and in browsers.

/** @typedef {(bound: number) => number} Random */
/** @typedef {{ counts: Uint8Array, solutions: Uint8Array }} Batch */

const LINE = 82;
const [NEWLINE, DOT, ZERO] = new TextEncoder().encode("\n.0");
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/**
 * @template T
 * @param {T[]} items
 * @param {Random} random
 */
function shuffle(items, random) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** @param {Random} random */
const shuffledDigits = (random) => shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9], random);

/** @param {Random} random */
function shuffledLines(random) {
  const three = () => shuffle([0, 1, 2], random);
  return three().flatMap((band) => three().map((line) => band * 3 + line));
}

/**
 * The puzzles as a batch, in their order: each relabelled, with its lines permuted, and perhaps
 * transposed.
 * @param {string[]} puzzles
 * @param {Random} random
 */
export function disguise(puzzles, random) {
  const bytes = new Uint8Array(puzzles.length * LINE).fill(NEWLINE);
  puzzles.forEach((puzzle, index) => {
    const [rows, columns] = [shuffledLines(random), shuffledLines(random)];
    const labels = shuffledDigits(random);
    const [down, across] = random(2) ? [9, 1] : [1, 9];
    for (let cell = 0; cell < 81; cell++) {
      const source = rows[Math.floor(cell / 9)] * down + columns[cell % 9] * across;
      const digit = puzzle.charCodeAt(source) - ZERO;
      bytes[index * LINE + cell] = digit > 0 ? ZERO + labels[digit - 1] : DOT;
    }
  });
  return bytes;
}

/**
 * Whether a line is a full, valid grid that keeps the puzzle's givens.
 * @param {Uint8Array} puzzle
 * @param {Uint8Array} solution
 */
function solves(puzzle, solution) {
  const houses = new Array(27).fill(0);
  for (let cell = 0; cell < 81; cell++) {
    const digit = solution[cell] - ZERO;
    if (digit < 1 || digit > 9) return false;
    if (puzzle[cell] > ZERO && puzzle[cell] !== solution[cell]) return false;
    houses[Math.floor(cell / 9)] |= 1 << digit;
    houses[9 + (cell % 9)] |= 1 << digit;
    houses[18 + Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)] |= 1 << digit;
  }
  return solution[81] === NEWLINE && houses.every((digits) => digits === 0b11_1111_1110);
}

/**
 * Throws unless every puzzle got the count, and a valid solution where it has one.
 * @param {Uint8Array} puzzles
 * @param {Batch} batch
 * @param {number} count
 */
export function checkBatch(puzzles, { counts, solutions }, count) {
  if (counts.length * LINE !== puzzles.length || solutions.length !== puzzles.length) {
    throw new Error("The answers and the puzzles differ in number.");
  }
  counts.forEach((found, index) => {
    const puzzle = lineAt(puzzles, index);
    if (found !== count || (count > 0 && !solves(puzzle, lineAt(solutions, index)))) {
      throw new Error(`A wrong answer, with count ${found}: ${new TextDecoder().decode(puzzle)}`);
    }
  });
}

/**
 * @param {Uint8Array} bytes
 * @param {number} index
 */
const lineAt = (bytes, index) => bytes.subarray(index * LINE, (index + 1) * LINE);

/** @param {Uint8Array} bytes */
export const linesOf = (bytes) => new TextDecoder().decode(bytes).trimEnd().split("\n");

/**
 * Random puzzles with one solution: full grids, emptied down to `givens` or until none can go.
 * @param {(bytes: Uint8Array) => Batch} solveBatch
 * @param {{ count: number, givens: number }} wanted
 * @param {Random} random
 */
export function makePuzzles(solveBatch, { count, givens }, random) {
  // The boxes on a diagonal share no line, so any filling of them can be completed.
  const seeds = Array.from({ length: count }, () => {
    const boxes = [0, 1, 2].map(() => shuffledDigits(random));
    const seed = (/** @type {number} */ cell) => {
      const band = Math.floor(cell / 27);
      return band === Math.floor((cell % 9) / 3) ? boxes[band].pop() : ".";
    };
    return CELLS.map(seed).join("");
  });
  const bytes = solveBatch(disguise(seeds, random)).solutions;
  const digs = seeds.map((_, index) => ({
    grid: lineAt(bytes, index),
    order: shuffle([...CELLS], random),
    left: 81,
  }));
  for (const step of CELLS) {
    const before = bytes.slice();
    for (const { grid, order, left } of digs) if (left > givens) grid[order[step]] = DOT;
    solveBatch(bytes).counts.forEach((solutions, index) => {
      if (solutions === 1) digs[index].left--;
      else digs[index].grid.set(lineAt(before, index));
    });
  }
  return linesOf(bytes);
}
