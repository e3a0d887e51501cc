// The time of each hint in wasm, while puzzles are played to their end by hints alone.
// `node bench/hints.js 10` takes every tenth puzzle.
import { quantile } from "./lib/measure.js";
import { ratedPuzzles } from "./lib/rated.js";
import { documentOf, loadWasm } from "./lib/wasm.js";

const BANDS = [
  { name: "rated up to 7", from: 0, to: 7, limit: 50 },
  { name: "rated above 7", from: 7.1, to: Infinity, limit: 1000 },
];
/** A hint that seems slower than this is timed again, to leave out the machine's pauses. */
const RETRY_MILLISECONDS = 10;

const wasm = await loadWasm();

function generatedPuzzles() {
  console.log("SHUDU_PUZZLES is not set, so these are generated puzzles.");
  return ["easy", "medium", "hard", "diabolical"]
    .flatMap((level) => wasm.newPuzzles({ count: 100, seed: 1, level }).puzzles)
    .map(({ document, rating }) => ({ line: document.givens, published: rating }));
}

/**
 * @param {string} line
 * @param {{ entries: number[], removed: number[] }} position
 */
function timedHint(line, position) {
  const start = performance.now();
  return { hint: wasm.hint(documentOf(line), position), milliseconds: performance.now() - start };
}

/** @param {string} line */
function hintTimes(line) {
  const position = { entries: Array(81).fill(0), removed: Array(81).fill(0) };
  const times = [];
  for (;;) {
    const { hint, milliseconds } = timedHint(line, position);
    if (hint.kind === "finished") return times;
    if (!hint.step) throw new Error(`A hint was "${hint.kind}" on ${line}`);
    const again = milliseconds > RETRY_MILLISECONDS ? timedHint(line, position) : { milliseconds };
    times.push(Math.min(milliseconds, again.milliseconds));
    for (const { cell, digit } of hint.step.place) position.entries[cell] = digit;
    for (const { cell, digit } of hint.step.remove) position.removed[cell] |= 1 << (digit - 1);
  }
}

const stride = Number(process.argv[2] ?? 1);
const puzzles = (ratedPuzzles() ?? generatedPuzzles()).filter((_, index) => index % stride === 0);
const rows = BANDS.map(({ name, from, to, limit }) => {
  const band = puzzles.filter(({ published }) => published >= from && published <= to);
  const times = band.flatMap(({ line }) => hintTimes(line));
  const [median, slowest] = [0.5, 1].map((share) => Number(quantile(times, share)?.toFixed(2)));
  if (slowest > limit) process.exitCode = 1;
  return { band: name, puzzles: band.length, hints: times.length, median, slowest, limit };
});
console.log("Milliseconds for a hint");
console.table(rows);
