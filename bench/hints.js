// How many steps a hint takes to a digit, which techniques it needs, and its time in wasm.
// It takes every 25th puzzle of rated.tsv, and plays every fourth with clues to its end;
// `node bench/hints.js 1` takes them all.
import { reportClueHints } from "./lib/clue-hints.js";
import { hintsThrough, puzzlesByRating, wasm } from "./lib/hinted.js";
import { listPath } from "./lib/lists.js";
import { quantile } from "./lib/measure.js";
import { report, table } from "./lib/report.js";

const SINGLE = /^(last-digit|hidden-single|naked-single)$/;
const FORCING = /forcing|nishio/;
const KILLERS = 60;

const played = puzzlesByRating(Number(process.argv[2] ?? 25)).map(({ document, rating }) => ({
  rating,
  ceiling: wasm.rating(document, {}).rating ?? Infinity,
  hints: Array.from(hintsThrough(document), ({ steps, milliseconds }) => ({
    milliseconds,
    hardest: Math.max(...steps.map((step) => step.rating)),
    techniques: steps.map((step) => step.technique),
  })),
}));

/** @type {(from: number, to: number) => typeof played} */
const band = (from, to) => played.filter(({ rating }) => rating >= from && rating <= to);
/** @type {(values: number[]) => number} */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
/** @type {(puzzles: typeof played) => number[]} */
const times = (puzzles) => puzzles.flatMap(({ hints }) => hints.map((hint) => hint.milliseconds));

/**
 * The mean length of the first hint that is wanted, in the puzzles rated from 2.6 to 3.6.
 * @param {(techniques: string[]) => boolean} isWanted
 */
const meanSteps = (isWanted) =>
  mean(
    band(2.6, 3.6).flatMap(
      ({ hints }) => hints.map((hint) => hint.techniques).find(isWanted)?.length ?? [],
    ),
  );
report(
  "Mean steps where singles run out, rated 2.6 to 3.6",
  meanSteps(([first]) => !SINGLE.test(first)),
  { most: 2.9 },
);
report(
  "The same where direct techniques run out too",
  meanSteps(({ length }) => length > 1),
  { most: 2.9 },
);

const tooHard = played.flatMap(({ hints, ceiling }) =>
  hints.filter((hint) => hint.hardest > ceiling),
);
report("Hints rated above their puzzle", tooHard.length, { most: 0 });

const killers = wasm.newPuzzles({ count: KILLERS, seed: 1, level: "medium", rules: "killer" });
const firstDigits = killers.puzzles.map(({ document }) => wasm.hint(document, {}).steps.length);
report("Median steps to a medium killer's first digit", quantile(firstDigits, 0.5), {
  least: 1,
  most: 5,
});

report("The same at the 90th percentile", quantile(firstDigits, 0.9));

const unforced = band(7.6, 8.4).map(({ hints }) =>
  Number(!hints.some(({ techniques }) => techniques.some((name) => FORCING.test(name)))),
);
report("Share finished with no forcing chain, rated 7.6 to 8.4", mean(unforced), { least: 0.5 });

report("Median ms for a hint", quantile(times(played), 0.5));
report("Most ms for a hint, rated up to 7", quantile(times(band(0, 7)), 1), { most: 100 });
report("Most ms for a hint, rated above 7", quantile(times(band(7.1, 10)), 1), { most: 1000 });
if (listPath("")) reportClueHints(process.argv[2] === "1" ? 1 : 4);
console.log(`${played.length} puzzles and ${KILLERS} killers`);
console.table(table);
