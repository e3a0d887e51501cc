import assert from "node:assert/strict";
import { test } from "node:test";
import * as shudu from "../../dist/shudu.mjs";
import { EASY, EASY_SOLUTION, LATIN, LATIN_SOLUTION } from "../browser/support/puzzles.js";

test("a call before init says what is missing", async () => {
  assert.throws(() => shudu.solve(EASY), { code: "not_initialised" });
  await shudu.init();
});

test("solve answers with the command's keys", () => {
  assert.deepEqual(shudu.solve(EASY), {
    puzzle: EASY,
    verdict: "unique",
    solution: EASY_SOLUTION,
    conflicts: [],
    suggestion: null,
    unread: [],
  });
  assert.equal(shudu.solve(LATIN, { rules: "latin" }).solution, LATIN_SOLUTION);
  assert.equal(shudu.solve(LATIN).conflicts.length, 12);
});

test("bad input throws an Error with a code and a sentence", () => {
  assert.throws(() => shudu.solve(EASY, { rules: "thermo" }), {
    code: "unknown_rule",
    message: /thermo/,
  });
  assert.throws(() => shudu.solve(EASY.slice(1)), { name: "Error", message: /80/ });
  assert.throws(() => shudu.solve(530070000), { code: "bad_argument" });
  assert.throws(() => shudu.solveBatch(EASY), { code: "bad_argument" });
  assert.throws(() => shudu.solve(EASY, { timeout: -1 }), { code: "bad_option" });
});
