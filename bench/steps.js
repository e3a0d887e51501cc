// The time to list every step in wasm: from the givens, and wherever one step is not enough for a
// digit. It takes every 150th puzzle of rated.tsv; `node bench/steps.js 1` takes them all.
import { hintsThrough, puzzlesByRating, timed, wasm } from "./lib/hinted.js";
import { quantile } from "./lib/measure.js";
import { report, table } from "./lib/report.js";

const [times, counts] = /** @type {number[][]} */ ([[], []]);
for (const { document } of puzzlesByRating(Number(process.argv[2] ?? 150))) {
  for (const { position, steps } of hintsThrough(document)) {
    if (steps.length === 1 && position.entries.some(Boolean)) continue;
    const { reply, milliseconds } = timed(() => wasm.steps(document, position));
    times.push(milliseconds);
    counts.push(reply.steps.length);
  }
}
report("Median steps in a position", quantile(counts, 0.5));
report("Most steps in a position", quantile(counts, 1));
report("Median ms", quantile(times, 0.5));
report("99th percentile, ms", quantile(times, 0.99), { most: 300 });
console.log(`${times.length} positions`);
console.table(table);
