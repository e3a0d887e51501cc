// The time for a practice position to arrive in wasm, for every technique.
import { readFileSync } from "node:fs";
import { quantile, time } from "./lib/measure.js";
import { report, table } from "./lib/report.js";
import { loadWasm } from "./lib/wasm.js";

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const LIMIT_MILLISECONDS = 1000;
const SLOWEST_SHOWN = 5;
/** No puzzle has been found whose hardest step is one of the two deepest kinds of chain. */
const TOO_RARE = 2;

const { practice } = await loadWasm();
/** @type {Record<string, Record<string, string[]>>} */
const list = JSON.parse(readFileSync(new URL("../www/lessons/list.json", import.meta.url), "utf8"));
const techniques = Object.values(list).flatMap(Object.values).flat();

/** @param {string} technique */
function hasPosition(technique) {
  try {
    return Boolean(practice({ technique }));
  } catch (error) {
    console.log(`${technique}: ${error}`);
    return false;
  }
}

const timed = techniques.filter(hasPosition).map((technique) => ({
  technique,
  times: SEEDS.map((seed) => time(() => practice({ technique, seed }))),
}));
timed.sort((one, other) => Math.max(...other.times) - Math.max(...one.times));

const all = timed.flatMap(({ times }) => times);
report("techniques with a position", timed.length, {
  least: techniques.length - TOO_RARE,
  aim: techniques.length,
});
report("ms for a position, at the median", quantile(all, 0.5));
for (const { technique, times } of timed.slice(0, SLOWEST_SHOWN)) {
  report(`ms at worst, ${technique}`, Math.max(...times), { most: LIMIT_MILLISECONDS });
}
console.table(table);
