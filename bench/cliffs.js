// Puzzles on which a search can fall off a cliff: sums that only contradict when counted together,
// grids that are set as candidates, and what a setter meets half-way.
import { readFileSync } from "node:fs";
import { makePuzzles } from "./lib/classic.js";
import { runShudu } from "./lib/command.js";
import { readList } from "./lib/lists.js";
import { quantile, seededRandom, time } from "./lib/measure.js";
import { report, table } from "./lib/report.js";
import { scaleForIss } from "./lib/scale.js";
import { loadWasm } from "./lib/wasm.js";

const ISS_MILLISECONDS = 60;
const TDOKU_MILLISECONDS = [9100, 140, 180, 6400];
/** What Shudu's command took for a puzzle of hardest-1106 on the machine that timed tdoku. */
const COMMAND_MICROSECONDS = 45;
const DRAFTS = 30;

const { solve, solveBatch } = await loadWasm();
const random = seededRandom(1);

async function raceIss() {
  const text = readFileSync("tests/data/cases/little-killers-too-large.txt", "utf8");
  const refute = () => {
    if (solve(text, { timeout: 10 }).verdict !== "none") throw new Error("It has no solution.");
  };
  // The first call includes the compiling of each function that it reaches.
  const [first, second] = [time(refute), time(refute)];
  const iss = ISS_MILLISECONDS * (await scaleForIss());
  report("Little killers that are too large: speed over ISS's, first call", iss / first);
  report("The same, second call", iss / second, { least: 1 });
}

/**
 * @param {string[]} sukakus
 * @param {string[]} hardest
 */
function raceTdoku(sukakus, hardest) {
  const many = Array(20).fill(hardest).flat();
  const batch = runShudu(["solve", "--threads=1"], { input: many.join("\n") });
  const each = (1000 * batch.milliseconds) / many.length;
  sukakus.forEach((line, index) => {
    const { text, milliseconds } = runShudu(["solve", "--json", "--timeout=60"], { input: line });
    const { verdict, solution } = JSON.parse(text);
    const fits = [...(solution ?? "")].every((digit, cell) => line[9 * cell + +digit - 1] !== ".");
    if (verdict !== "unique" || !fits) throw new Error(`A wrong answer: ${line}`);
    const tdoku = (TDOKU_MILLISECONDS[index] * each) / COMMAND_MICROSECONDS;
    report(`Hard Sukaku ${index + 1}: speed over tdoku's`, tdoku / milliseconds, { least: 1 });
  });
}

/** @typedef {(grid: number[]) => { cells: number[], value?: number }} Clue */

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** @param {number[]} digits */
const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0);

/** Clues that a grid obeys. @type {Record<string, Clue>} */
const CLUES = {
  "little-killer"(grid) {
    const [offset, isMirrored] = [random(11) - 5, random(2)];
    const rows = NINE.filter((row) => NINE.includes(row + offset));
    const cells = rows.map((row) => 9 * row + (isMirrored ? 8 - row - offset : row + offset));
    return { cells, value: total(cells.map((cell) => grid[cell])) };
  },
  sandwich(grid) {
    const [line, isRow] = [random(9), random(2)];
    const cells = NINE.map((along) => (isRow ? 9 * line + along : 9 * along + line));
    const digits = cells.map((cell) => grid[cell]);
    const [first, last] = [digits.indexOf(1), digits.indexOf(9)].sort();
    return { cells, value: total(digits.slice(first + 1, last)) };
  },
};

/**
 * Drafts with a dozen clues and no givens, each of which has a solution.
 * @param {string} type
 */
function draft(type) {
  const grids = makePuzzles(solveBatch, { count: DRAFTS, givens: 81 }, random);
  const times = grids.map((line) => {
    const grid = [...line].map(Number);
    const constraints = Array.from({ length: 12 }, () => {
      const { cells, value } = CLUES[type](grid);
      const names = cells.map((cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`);
      return { type, cells: names, value };
    });
    const text = JSON.stringify({ version: 1, size: 9, givens: ".".repeat(81), constraints });
    return time(() => {
      const { verdict } = solve(text, { timeout: 1 });
      if (verdict === "none" || verdict === "conflict") throw new Error(`A wrong answer: ${text}`);
    });
  });
  report(`Drafts, ${type}: median ms`, quantile(times, 0.5));
  report(`Drafts, ${type}: over 1 s, of ${DRAFTS}`, times.filter((ms) => ms > 1000).length);
}

const [sukakus, hardest] = [readList("hard-sukaku.txt"), readList("hardest-1106.txt")];
if (sukakus && hardest) {
  await raceIss();
  raceTdoku(sukakus, hardest);
} else {
  console.log("SHUDU_PUZZLES is not set, so the races with ISS and tdoku are skipped.");
}
Object.keys(CLUES).forEach(draft);
console.table(table);
