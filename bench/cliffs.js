// Puzzles on which a search can fall off a cliff: sums that only contradict when counted together,
// grids that are set as candidates, and what a setter meets half-way.
import { readFileSync } from "node:fs";
import { makePuzzles } from "./lib/classic.js";
import { runShudu } from "./lib/command.js";
import { CLUES, draftOf } from "./lib/drafts.js";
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

const { readText, solve, solveBatch } = await loadWasm();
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

/** @param {string} type */
function draft(type) {
  const grids = makePuzzles(solveBatch, { count: DRAFTS, givens: 81 }, random);
  const times = grids.map((line) => {
    const text = draftOf(type, line, random);
    return time(() => {
      const { verdict } = solve(text, { timeout: 1 });
      if (verdict === "none" || verdict === "conflict") throw new Error(`A wrong answer: ${text}`);
    });
  });
  report(`Drafts, ${type}: median ms`, quantile(times, 0.5));
  report(`Drafts, ${type}: over 1 s, of ${DRAFTS}`, times.filter((ms) => ms > 1000).length);
}

/** The real links that have region-sum lines, against their setters' solutions. */
function solveRegionSums() {
  const rows = (readList("../variants/sudokupad.tsv") ?? []).slice(1).map((row) => row.split("\t"));
  const times = rows.flatMap(([id, solution, link]) => {
    const { constraints = [] } = readText(link, {}).puzzles[0]?.document ?? {};
    if (!constraints.some(({ type }) => type === "region-sum")) return [];
    return time(() => {
      const answer = solve(link, { timeout: 5 });
      const isWrong = answer.verdict === "unique" && answer.solution !== solution;
      if (isWrong) throw new Error(`A wrong answer: ${id}`);
    });
  });
  report(`Real region-sum puzzles, of ${times.length}: most ms`, Math.max(...times), {
    most: 3000,
  });
}

const [sukakus, hardest] = [readList("hard-sukaku.txt"), readList("hardest-1106.txt")];
if (sukakus && hardest) {
  await raceIss();
  raceTdoku(sukakus, hardest);
  solveRegionSums();
} else {
  console.log("SHUDU_PUZZLES is not set, so the races with ISS and tdoku are skipped.");
}
Object.keys(CLUES).forEach(draft);
console.table(table);
