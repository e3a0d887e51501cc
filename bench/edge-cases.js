// The slowest answer among disguised copies of the grids that hang other solvers, in wasm.
import { checkBatch, disguise, linesOf } from "./lib/classic.js";
import { edgeCases } from "./lib/edge-cases.js";
import { seededRandom, time } from "./lib/measure.js";
import { loadWasm } from "./lib/wasm.js";

const COPIES = 100;
const LIMIT_MILLISECONDS = 10;

const { solve, solveBatch } = await loadWasm();
const random = seededRandom(Date.now());

/**
 * The search is the same each time, so the quickest of three leaves out only the machine's pauses.
 * @param {() => unknown} task
 */
const quickest = (task) => Math.min(time(task), time(task), time(task));

/**
 * A grid that clashes everywhere is refused as a misreading, which is an answer too.
 * @param {string} line
 * @param {number} count
 */
function judge(line, count) {
  try {
    solve(line, {});
  } catch (error) {
    if (count > 0 || Object(error).code !== "wholesale_clashes") throw error;
  }
}

/** @param {number[]} times */
function slowest(times) {
  const most = Math.max(...times);
  if (most > LIMIT_MILLISECONDS) process.exitCode = 1;
  return Number(most.toFixed(3));
}

const rows = edgeCases().map(({ puzzle, count, note }) => {
  const bytes = disguise(Array(COPIES).fill(puzzle), random);
  checkBatch(bytes, solveBatch(bytes), count);
  const lines = [puzzle, ...linesOf(bytes)];
  const batches = lines.map((line) => new TextEncoder().encode(line));
  return {
    grid: note.slice(0, 50),
    solve: slowest(lines.map((line) => quickest(() => judge(line, count)))),
    solveBatch: slowest(batches.map((batch) => quickest(() => solveBatch(batch)))),
  };
});
console.log(`Milliseconds for the slowest of ${COPIES} copies; the limit is ${LIMIT_MILLISECONDS}`);
console.table(rows);
