// The five search orders: the work and the time that each takes to a first solution.
import { makePuzzles } from "./lib/classic.js";
import { runShudu } from "./lib/command.js";
import { readList } from "./lib/lists.js";
import { quantile, seededRandom } from "./lib/measure.js";
import { loadWasm } from "./lib/wasm.js";

/** The placements that one order may make on one puzzle. */
const LIMIT = 1_000_000;
const MOST_PUZZLES = 100;

const { solveBatch, searchOrders } = await loadWasm();

/**
 * A public list, or generated puzzles with about as many givens.
 * @param {string} file
 * @param {number} givens
 */
function list(file, givens) {
  const lines = readList(file)?.slice(0, MOST_PUZZLES);
  if (lines) return { name: file, puzzles: lines.map((line) => line.slice(0, 81)) };
  const puzzles = makePuzzles(solveBatch, { count: MOST_PUZZLES, givens }, seededRandom(givens));
  return { name: `generated, ${givens} givens`, puzzles };
}

/**
 * Each puzzle's placements, infinite where the order was stopped, and the time for all.
 * @param {string} order
 * @param {string} input
 */
function search(order, input) {
  const args = ["search", "--json", "--threads", "1", "--order", order, "--limit", `${LIMIT}`];
  const { text, milliseconds } = runShudu(args, { input });
  const solutions = runShudu(["solve"], { input }).text.split("\n");
  const placementsOf = (/** @type {string} */ line, /** @type {number} */ index) => {
    const { status, solution, placements } = JSON.parse(line);
    if (status === "stopped") return Infinity;
    if (solution !== solutions[index]) throw new Error(`${order} gave a wrong answer: ${line}`);
    return placements;
  };
  return { placements: text.trimEnd().split("\n").map(placementsOf), milliseconds };
}

for (const { name, puzzles } of [list("easy.txt", 34), list("newspaper.tsv", 29)]) {
  const orders = searchOrders();
  const results = orders.map((order) => search(order, puzzles.join("\n")));
  const scan = results[orders.indexOf("scan")];
  const rows = results.map(({ placements, milliseconds }, index) => {
    const row = {
      finished: placements.filter(Number.isFinite).length,
      median: quantile(placements, 0.5),
      "9 in 10 within": quantile(placements, 0.9),
      "beats scan on": placements.filter((count, puzzle) => count < scan.placements[puzzle]).length,
      "time / scan's": Number((milliseconds / scan.milliseconds).toPrecision(2)),
    };
    return [orders[index], row];
  });
  console.log(`\n${name}: placements on ${puzzles.length} puzzles, stopping each at ${LIMIT}`);
  console.table(Object.fromEntries(rows));
}
