// Large grids and variants, one puzzle at a time: the command (start-up included) beside wasm.
// Arguments narrow it to the lists whose names contain them.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { SHUDU } from "./lib/command.js";
import { listPath, readList } from "./lib/lists.js";
import { quantile } from "./lib/measure.js";
import { loadWasm } from "./lib/wasm.js";

/** @typedef {{ verdict: string, solution: string | null }} Answer */
/** @typedef {{ text: string, accepts: (answer: Answer) => boolean }} Case */
/** @typedef {{ name: string, cases: Case[], timeout: number, rules?: string, needed?: number }} List */
/** @typedef {(text: string, list: List) => Answer} Solver */

const { solve } = await loadWasm();

/** @type {Record<string, Solver>} */
const SOLVERS = {
  native(input, { timeout, rules }) {
    const flags = ["solve", "--json", "--threads", "1", "--timeout", String(timeout)];
    if (rules) flags.push("--rules", rules);
    return JSON.parse(spawnSync(SHUDU, flags, { input, encoding: "utf8" }).stdout);
  },
  wasm: (text, { timeout, rules }) => solve(text, { timeout, rules }),
};

/**
 * @param {string} name
 * @param {string[]} verdicts Those that the list's puzzles may have.
 */
function lines(name, verdicts) {
  const accepts = (/** @type {Answer} */ answer) => verdicts.includes(answer.verdict);
  return { name, cases: (readList(`${name}.txt`) ?? []).map((text) => ({ text, accepts })) };
}

/** @param {boolean} extreme */
function variants(extreme) {
  const rows = (readList("variants/expected.tsv") ?? []).slice(1).map((row) => row.split("\t"));
  const cases = rows
    .filter(([file]) => /wecoc|tarek/.test(file) === extreme)
    .map(([file, published]) => ({
      text: readFileSync(listPath(`variants/${file}`) ?? "", "utf8"),
      accepts: (/** @type {Answer} */ answer) =>
        answer.verdict === "unique" && answer.solution === published,
    }));
  return { name: extreme ? "extreme killers" : "other variants", cases };
}

/**
 * The milliseconds of each puzzle, or infinity where the time ran out.
 * @param {Solver} solver
 * @param {List} list
 */
function measure(solver, list) {
  return list.cases.map(({ text, accepts }) => {
    const start = performance.now();
    const answer = solver(text, list);
    const elapsed = performance.now() - start;
    if (answer.verdict === "unknown") return Number.POSITIVE_INFINITY;
    if (!accepts(answer)) throw new Error(`A wrong answer in ${list.name}: ${text}`);
    return elapsed;
  });
}

/** @param {List} list */
function report(list) {
  return Object.entries(SOLVERS).map(([build, solver]) => {
    const times = measure(solver, list);
    const settled = times.filter((time) => time <= list.timeout * 1000);
    const needed = list.needed ?? times.length;
    if (build === "native" && settled.length < needed) process.exitCode = 1;
    return {
      list: list.name,
      build,
      "limit, s": list.timeout,
      settled: `${settled.length} of ${times.length}`,
      "median, ms": Number(quantile(times, 0.5).toFixed(2)),
      "slowest settled, ms": Number(Math.max(...settled).toFixed(2)),
    };
  });
}

const SOLVABLE = ["unique", "multiple"];

/** @type {List[]} */
const LISTS = [
  { ...lines("16x16", ["unique"]), timeout: 1 },
  { ...lines("16x16-minimal", ["unique"]), timeout: 1 },
  { ...lines("25x25-random", SOLVABLE), timeout: 2 },
  { ...lines("latin-20", [...SOLVABLE, "none"]), timeout: 2, rules: "latin" },
  { ...lines("latin-25", [...SOLVABLE, "none"]), timeout: 2, rules: "latin" },
  { ...lines("25x25-hard", ["unique"]), timeout: 2, needed: 9 },
  { ...variants(true), timeout: 10 },
  { ...variants(false), timeout: 0.05 },
];

const wanted = process.argv.slice(2);
const chosen = LISTS.filter(({ name }) => !wanted.length || wanted.some((w) => name.includes(w)));
if (listPath("variants")) console.table(chosen.flatMap(report));
else console.log("Skipped: SHUDU_PUZZLES is not set.");
