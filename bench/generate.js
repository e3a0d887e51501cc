// The time to make a new 9x9 puzzle in wasm, by level and rule.
import { quantile, time } from "./lib/measure.js";
import { loadWasm } from "./lib/wasm.js";

const LEVELS = ["easy", "medium", "hard", "diabolical"];
const SAMPLES = { classic: 101, latin: 15, diagonal: 15, windoku: 15, jigsaw: 15, killer: 101 };
const LIMIT_MILLISECONDS = 200;

const { generate } = await loadWasm();

const rows = Object.entries(SAMPLES).map(([rules, count]) => {
  const medians = LEVELS.map((level) => {
    const seeds = Array.from({ length: count }, (_, seed) => seed);
    const times = seeds.map((seed) => time(() => generate({ seed, level, rules })));
    const median = quantile(times, 0.5);
    if (median > LIMIT_MILLISECONDS) process.exitCode = 1;
    return [level, Number(median.toFixed(1))];
  });
  return { rules, puzzles: count, ...Object.fromEntries(medians) };
});
console.log(`Milliseconds for a new 9x9 puzzle, at the median; the limit is ${LIMIT_MILLISECONDS}`);
console.table(rows);
