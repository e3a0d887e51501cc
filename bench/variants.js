// Variant puzzles in wasm, beside the recorded times of Interactive Sudoku Solver (ISS).
// Arguments narrow it to the files whose names contain them.
import { readFileSync } from "node:fs";
import { listPath, readList } from "./lib/lists.js";
import { time } from "./lib/measure.js";
import { report, table } from "./lib/report.js";
import { scaleForIss } from "./lib/scale.js";
import { loadWasm } from "./lib/wasm.js";

/** Below this, a file's own ratio is mostly ISS warming up, and only counts towards the mean. */
const NOTICEABLE_MS = 50;
const HARD_KILLER = /wecoc|mathemagic|unsolvable/;
/** This one lies among the lists, with no time of its own. ISS took 42 ms. */
const UNSOLVABLE = { file: "killer-tarek-unsolvable-41.json", recorded: "42" };

const { solve, diagnose, convert } = await loadWasm();

/** @param {string} file */
const textOf = (file) => readFileSync(listPath(`../variants/${file}`) ?? "", "utf8");

/** @param {number} scale */
function race(scale) {
  const wanted = process.argv.slice(2);
  const rows = (readList("../variants/expected.tsv") ?? []).map((row) => row.split("\t"));
  const known = readList("variants/expected.tsv")?.find((row) => row.startsWith(UNSOLVABLE.file));
  const [name, answer] = known?.split("\t") ?? [];
  rows.push([`../puzzles/variants/${name}`, "read", "", "unique", answer, UNSOLVABLE.recorded]);
  return rows
    .filter(([, outcome, , , , iss]) => outcome === "read" && iss)
    .filter(([file]) => !wanted.length || wanted.some((part) => file.includes(part)))
    .map(([file, , , verdict, solution, recorded]) => {
      const text = textOf(file);
      const ms = time(() => {
        const reply = solve(text, {});
        if (reply.verdict !== verdict || (verdict === "unique" && reply.solution !== solution)) {
          throw new Error(`A wrong answer for ${file}`);
        }
      });
      const iss = Number(recorded) * scale;
      return { file, ms, iss, ratio: iss / ms };
    });
}

/** Seconds to find the one mistyped sum of a very hard killer. */
function diagnoseWrongSum() {
  const puzzle = JSON.parse(convert(textOf("forum-wecoc-1.txt"), { to: "json" }));
  const right = puzzle.cages[0].sum++;
  const ms = time(() => {
    const { repairs } = diagnose(JSON.stringify(puzzle), {});
    if (!repairs.some(({ clue }) => clue?.value === right)) throw new Error("The slip was missed.");
  });
  return ms / 1000;
}

if (listPath("")) {
  const scale = await scaleForIss();
  // The first pass includes the compiling of each function on its first call.
  const [first, results] = [race(scale), race(scale)];
  const slow = results.filter(({ ms }) => ms > NOTICEABLE_MS);
  const killers = results.filter(({ file }) => HARD_KILLER.test(file));
  const round = (/** @type {number} */ value) => Number(value.toPrecision(3));
  console.table(
    [...new Set([...killers, ...slow])].map(({ file, ms, iss, ratio }) => ({
      file,
      ms: round(ms),
      ISS: round(iss),
      ratio: round(ratio),
    })),
  );
  const least = (/** @type {typeof results} */ some) => Math.min(...some.map(({ ratio }) => ratio));
  const mean = (/** @type {typeof results} */ some) =>
    Math.exp(some.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / some.length);
  report("Speed over ISS, geometric mean, first pass", mean(first), { least: 2.7, aim: 5 });
  report("The same, second pass", mean(results), { least: 3.6, aim: 5 });
  report("The worst of the files over 50 ms", least(slow), { least: 1 });
  report("The worst of the hard killers", least(killers), { least: 1 });
  report("Seconds to diagnose Wecoc 1 with a wrong sum", diagnoseWrongSum(), { most: 3 });
  console.table(table);
} else {
  console.log("Skipped: SHUDU_PUZZLES is not set.");
}
