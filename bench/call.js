// One call of the module's `solve(line)`, beside the `sudoku` crate with a string in and out.
import { readFileSync } from "node:fs";
import { checkBatch, disguise, linesOf } from "./lib/classic.js";
import { CLASSIC_LISTS, readList } from "./lib/lists.js";
import { quantile, seededRandom, time } from "./lib/measure.js";
import { loadPeer } from "./lib/race.js";
import { report, table } from "./lib/report.js";

const ROUNDS = 5;
const MOST_PUZZLES = 3000;

/** @type {typeof import("../www/module/shudu.d.ts")} */
const { init, solve } = await import(new URL("../dist/shudu.mjs", import.meta.url).href);
await init();
const peer = await loadPeer(readFileSync(new URL("peer/target/peer.wasm", import.meta.url)));

/** @typedef {(line: string) => { count: number, solution: string | null }} Solver */

/** @type {Solver} */
function solveLine(line) {
  const { verdict, solution } = solve(line);
  return { count: ["none", "unique", "multiple"].indexOf(verdict), solution };
}

/**
 * The milliseconds for all the puzzles, whose answers are then checked.
 * @param {Solver} solver
 * @param {Uint8Array} bytes
 * @param {number} count
 */
function measure(solver, bytes, count) {
  const lines = linesOf(bytes);
  /** @type {ReturnType<Solver>[]} */
  const answers = [];
  const ms = time(() => {
    for (const line of lines) answers.push(solver(line));
  });
  const solutions = new TextEncoder().encode(answers.map((it) => `${it.solution}\n`).join(""));
  checkBatch(bytes, { counts: Uint8Array.from(answers, (it) => it.count), solutions }, count);
  return ms;
}

const random = seededRandom(Date.now());
for (const [name, count] of Object.entries(CLASSIC_LISTS)) {
  const puzzles = readList(`${name}.txt`)?.slice(0, MOST_PUZZLES);
  if (!puzzles) continue;
  const ratios = Array.from({ length: ROUNDS }, () => {
    const bytes = disguise(puzzles, random);
    return measure(peer.solveLine, bytes, count) / measure(solveLine, bytes, count);
  });
  report(`${name}: speed over the crate`, quantile(ratios, 0.5), { least: 1 });
}
if (Object.keys(table).length > 0) console.table(table);
else console.log("Skipped: SHUDU_PUZZLES is not set.");
