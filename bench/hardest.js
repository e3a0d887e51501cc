// Nested forcing chains, natively and on one thread: how far they get, and how they rate.
// It takes every eighth puzzle; `node bench/hardest.js 1` takes them all.
import { readFileSync } from "node:fs";
import { runShudu } from "./lib/command.js";
import { listPath, readList } from "./lib/lists.js";
import { report, table } from "./lib/report.js";

/** @import { Explanation, Rated } from "../www/module/shudu.d.ts" */

const KILLERS = ["wecoc-1", "wecoc-1-mod-a", "wecoc-2", "tarek-unsolvable-41"];
const stride = Number(process.argv[2] ?? 8);
/** A run of the whole lists gives each killer longer too. */
const KILLER_SECONDS = stride === 1 ? 120 : 5;

/** @param {string} name */
const sample = (name) => readList(name)?.filter((_, index) => index % stride === 0);

/**
 * @param {string[]} args
 * @param {string} input
 */
function ask(args, input) {
  const { text, milliseconds } = runShudu([...args, "--json", "--threads=1"], { input });
  const replies = text.trim().split("\n");
  return { replies: replies.map((reply) => JSON.parse(reply)), seconds: milliseconds / 1000 };
}

/**
 * Explains a puzzle, and checks each step against its solution.
 * @param {string} puzzle
 * @param {string[]} [options]
 */
function explain(puzzle, options = []) {
  const { solution } = ask(["solve"], puzzle).replies[0];
  /** @param {{ cell: string, digit: number }} candidate */
  const isTrue = ({ cell, digit }) =>
    Number(solution[(Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1]) === digit;
  const { replies, seconds } = ask(["explain", ...options], puzzle);
  const { solved, steps, summary } = /** @type {Explanation} */ (replies[0]);
  const wrong = steps.filter(({ place, remove }) => !place.every(isTrue) || remove.some(isTrue));
  const digits = steps.flatMap((step) => step.place).length;
  const hardest = Math.max(...steps.map((step) => step.rating));
  return { solved, digits, hardest, wrong: wrong.length, seconds, summary };
}

const [hardest, rated] = [sample("hardest-1106.txt"), sample("hardest-rated.tsv")];
if (hardest && rated) {
  const explained = hardest.map((line) => explain(line));
  const killers = KILLERS.map((name) => {
    const document = readFileSync(listPath(`variants/killer-${name}.json`) ?? "", "utf8");
    return { name, ...explain(document, [`--timeout=${KILLER_SECONDS}`]) };
  });
  const wrong = [...explained, ...killers].reduce((sum, result) => sum + result.wrong, 0);
  const finished = explained.filter((result) => result.solved).length;
  report(`Finished, of ${hardest.length} from hardest-1106`, finished, { least: hardest.length });
  report("Wrong steps", wrong, { most: 0 });

  const rows = rated.map((row) => row.split("\t"));
  const { replies, seconds } = ask(["rate"], rows.map(([line]) => line).join("\n"));
  /** @type {(reply: Rated, index: number) => boolean} */
  const isClose = ({ rating }, index) => Math.abs((rating ?? 0) - Number(rows[index][1])) < 0.35;
  const close = replies.filter(isClose).length / rows.length;
  report(`Within 0.3, of ${rows.length} from hardest-rated`, close, { least: 0.85 });
  report("Mean seconds to rate one", seconds / rows.length, { most: 1 });
  console.table(table);
  console.table(killers, ["name", "digits", "hardest", "seconds", "summary"]);
} else {
  console.log("Skipped: this needs the hardest lists, and SHUDU_PUZZLES is not set.");
}
