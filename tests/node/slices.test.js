// The search that the widget falls back on where workers are blocked.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { BINDINGS } from "../../scripts/site/bundle.js";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./www/engine/slices.js"; export * as wasm from "#wasm";',
    resolveDir: ".",
  },
  alias: { "#wasm": join(BINDINGS, "shudu.js") },
  bundle: true,
  write: false,
  format: "esm",
});
const source = Buffer.from(outputFiles[0].contents).toString("base64");
const { SlicedSearch, wasm } = await import(`data:text/javascript;base64,${source}`);
wasm.initSync({ module: readFileSync(join(BINDINGS, "shudu_bg.wasm")) });

/** A killer with one solution, the same with two sums swapped, and with cages left out. */
function killers(seed) {
  const { document } = wasm.newPuzzles({ rules: "killer", seed }).puzzles[0];
  const [first, second, ...rest] = document.cages;
  const altered = [{ ...first, sum: first.sum + 1 }, { ...second, sum: second.sum - 1 }, ...rest];
  return [document, { ...document, cages: altered }, { ...document, cages: rest.slice(4) }].filter(
    (each) => !wasm.inspect(JSON.stringify(each), {}).flaws.length,
  );
}

test("a search in the shortest slices agrees with one in a single piece", () => {
  const verdicts = new Set();
  let mostSlices = 0;
  for (const document of [1, 2, 3, 4].flatMap(killers)) {
    const text = JSON.stringify(document);
    const search = new SlicedSearch(document, 2);
    let slices = 0;
    for (; !search.isDone; slices++) search.advance(0);
    const whole = wasm.solve(text, {});
    const sliced = wasm.solve(text, { searched: search.solutions.flat(), timeout: 0 });
    assert.equal(sliced.verdict, whole.verdict);
    if (whole.verdict === "unique") assert.equal(sliced.solution, whole.solution);
    for (const entries of search.solutions) assert.ok(wasm.inspect(text, { entries }).finished);
    verdicts.add(whole.verdict);
    mostSlices = Math.max(mostSlices, slices);
  }
  assert.deepEqual([...verdicts].sort(), ["multiple", "none", "unique"]);
  assert.ok(mostSlices > 5, "The puzzles are too easy to be split.");
});

test("findings of the wrong shape are refused", () => {
  for (const searched of [[1], Array(16).fill(5)]) {
    assert.throws(() => wasm.solve("1000003004000002", { searched }), { code: "bad_option" });
  }
});
