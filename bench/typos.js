// Makes each slip of copying in printed puzzles, and sees how well and how fast wasm finds it.
import { makePuzzles } from "./lib/classic.js";
import { readList } from "./lib/lists.js";
import { quantile, seededRandom, time } from "./lib/measure.js";
import { documentOf, loadWasm } from "./lib/wasm.js";

const TRIES_PER_PUZZLE = 300;
const LIMIT_MILLISECONDS = 16;
const WRONG_DIGIT_TARGETS = { listed: 100, first: 55, "first three": 87 };

const { diagnose, examine, solveBatch } = await loadWasm();
const random = seededRandom(1);

/**
 * @template T
 * @param {T[]} items
 */
const pick = (items) => items[random(items.length)];

/**
 * @param {number[]} grid
 * @param {boolean} given
 */
const cellsOf = (grid, given) => [...grid.keys()].filter((cell) => grid[cell] > 0 === given);

/**
 * Swaps a given with a neighbour that is, or is not, a given too.
 * @param {number[]} grid
 * @param {boolean} given
 */
function trade(grid, given) {
  const apart = (/** @type {number} */ a, /** @type {number} */ b) =>
    Math.abs(Math.floor(a / 9) - Math.floor(b / 9)) + Math.abs((a % 9) - (b % 9));
  const cell = pick(cellsOf(grid, true));
  const other = pick(cellsOf(grid, given).filter((near) => apart(cell, near) === 1)) ?? cell;
  return grid.with(cell, grid[other]).with(other, grid[cell]);
}

/**
 * Moves a row by one cell. A given at its edge is lost.
 * @param {number[]} grid
 */
function shiftRow(grid) {
  const start = random(9) * 9;
  const row = grid.slice(start, start + 9);
  return grid.toSpliced(start, 9, ...(random(2) ? [0, ...row.slice(0, 8)] : [...row.slice(1), 0]));
}

/** @type {Record<string, (grid: number[]) => number[]>} */
const SLIPS = {
  "wrong digit": (grid) => grid.with(pick(cellsOf(grid, true)), 1 + random(9)),
  "neighbouring cell": (grid) => trade(grid, false),
  "swapped neighbours": (grid) => trade(grid, true),
  "shifted row": shiftRow,
  "extra given": (grid) => grid.with(pick(cellsOf(grid, false)), 1 + random(9)),
};

/**
 * The place, from 0, of the repair that gives the printed puzzle back; or -1.
 * @param {number[]} typed
 * @param {number[]} printed
 */
function rankOfRepair(typed, printed) {
  return examine(documentOf(typed.join("")), {}).repairs.findIndex(({ changes }) => {
    const repaired = changes.reduce((grid, { cell, digit }) => grid.with(cell, digit), typed);
    return repaired.join("") === printed.join("");
  });
}

/**
 * The place, from 0, of the mistyped cell among the suspects; or -1.
 * @param {number[]} typed
 * @param {number[]} printed
 */
function rankOfSuspect(typed, printed) {
  const cell = typed.findIndex((digit, index) => digit !== printed[index]);
  const name = `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  return diagnose(typed.join(""), {}).suspects.findIndex((suspect) => suspect.cell === name);
}

/** @param {number[]} ranks */
function percentages(ranks) {
  const within = (/** @type {number} */ top) => {
    const found = ranks.filter((rank) => rank >= 0 && rank < top);
    return Math.floor((1000 * found.length) / ranks.length) / 10;
  };
  return { listed: within(Number.POSITIVE_INFINITY), first: within(1), "first three": within(3) };
}

/**
 * The copies that a slip leaves with no clash and no solution, and the time of every diagnosis.
 * @param {number[][]} puzzles
 * @param {(grid: number[]) => number[]} slip
 * @param {number} tries
 */
function mistype(puzzles, slip, tries) {
  const copies = puzzles.flatMap((printed) =>
    Array.from({ length: tries }, () => ({ printed, typed: slip(printed), verdict: "" })),
  );
  const times = copies.map((copy) =>
    time(() => {
      copy.verdict = examine(documentOf(copy.typed.join("")), {}).verdict;
    }),
  );
  // Clashes and harmless slips are quick, and would flatter the percentile.
  const slow = (/** @type {number} */ index) => /none|multiple/.test(copies[index].verdict);
  const percentile = quantile(
    times.filter((_, index) => slow(index)),
    0.99,
  );
  if (percentile > LIMIT_MILLISECONDS) process.exitCode = 1;
  const unsolvable = copies.filter(({ verdict }) => verdict === "none");
  return { unsolvable, speed: { "99th percentile, ms": Number(percentile.toFixed(2)) } };
}

/** @param {string} line */
const digitsOf = (line) => [...line.slice(0, 81)].map((character) => Number(character) || 0);

const newspaper = readList("newspaper.tsv");
const puzzles = (newspaper ?? makePuzzles(solveBatch, { count: 77, givens: 30 }, random)).map(
  digitsOf,
);

/** @type {Record<string, object>} */
const rows = {};
for (const [name, slip] of Object.entries(SLIPS)) {
  const { unsolvable, speed } = mistype(puzzles, slip, TRIES_PER_PUZZLE);
  const rank = name === "wrong digit" ? rankOfSuspect : rankOfRepair;
  const shares = percentages(unsolvable.map(({ typed, printed }) => rank(typed, printed)));
  rows[name] = { cases: unsolvable.length, ...shares, ...speed };
  const misses = (/** @type {keyof typeof shares} */ key) => shares[key] < WRONG_DIGIT_TARGETS[key];
  if (rank === rankOfSuspect && (misses("listed") || misses("first") || misses("first three"))) {
    process.exitCode = 1;
  }
}
const hardest = readList("hardest-1106.txt")?.map(digitsOf);
if (hardest) {
  const { unsolvable, speed } = mistype(hardest, SLIPS["wrong digit"], 4);
  rows["wrong digit, hardest list"] = { cases: unsolvable.length, ...speed };
}
console.log(`${puzzles.length} ${newspaper ? "newspaper" : "generated"} puzzles.`);
console.log("Percent of the slips that leave no clash and no solution: for a wrong digit, where");
console.log("its cell stands among the suspects; for the others, where the exact repair stands.");
console.table(rows);
