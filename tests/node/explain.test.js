// Explaining and generating in the built wasm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { agreement, explainAll, ratedPuzzles } from "../../bench/lib/rated.js";
import { loadWasm } from "../../bench/lib/wasm.js";

// Built by `cargo test`, which scripts/test runs first.
const COMMAND = fileURLToPath(new URL("../../target/debug/shudu", import.meta.url));

const full = await loadWasm();
const rated = ratedPuzzles();

const skip = !rated && "SHUDU_PUZZLES is not set";
test("logic finishes every rated puzzle, and rates it as published", { skip }, async () => {
  for (const { measure, found, least } of agreement(await explainAll(rated))) {
    assert.ok(found >= least, `${measure}: ${found}`);
  }
});

test("a seed gives the same puzzles in wasm and natively, on any number of threads", () => {
  const recipes = [
    { size: 9, level: "diabolical", rules: "classic" },
    { size: 9, level: "hard", rules: "jigsaw,diagonal" },
    { size: 6, level: "medium", rules: "killer" },
    { size: 16, level: "easy", rules: "windoku" },
  ];
  for (const recipe of recipes) {
    const options = { ...recipe, count: 3, seed: 4000000000 };
    const write = (puzzle) => (typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    for (const threads of ["--threads=1", "--threads=3"]) {
      const lines = execFileSync(COMMAND, ["generate", ...flags, threads], { encoding: "utf8" });
      assert.deepEqual(lines.trimEnd().split("\n"), full.generate(options).map(write));
    }
  }
});

test("a generation that runs out of time throws, and gives no puzzle", () => {
  const hurried = () => full.generate({ size: 25, level: "hard", timeout: 0 });
  assert.throws(hurried, { code: "generation_timeout" });
});
