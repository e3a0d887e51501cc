import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as shudu from "../../dist/shudu.mjs";
import * as classic from "../../dist/shudu-classic.mjs";
import { EASY, EASY_SOLUTION, LATIN } from "../browser/support/puzzles.js";

test("it has four functions, which need init", async () => {
  assert.deepEqual(Object.keys(classic), ["count", "init", "solve", "solveBatch"]);
  assert.throws(() => classic.solve(EASY), { code: "not_initialised" });
  await Promise.all([classic.init(), shudu.init()]);
  assert.equal(classic.solve(`${EASY}\r\n`).solution, EASY_SOLUTION);
});

test("it answers as the whole module does", () => {
  const edit = fc.tuple(fc.nat(80), fc.constantFrom(..."....0000123456789"));
  const lines = fc.array(edit, { maxLength: 8 }).map((edits) => {
    const cells = [...EASY];
    for (const [cell, symbol] of edits) cells[cell] = symbol;
    return cells.join("");
  });
  const verdicts = new Set();
  const agrees = (line) => {
    verdicts.add(classic.solve(line).verdict);
    assert.deepEqual(classic.solve(line), { ...shudu.solve(line), suggestion: null });
    assert.deepEqual(classic.count(line, { limit: 9 }), shudu.count(line, { limit: 9 }));
    assert.deepEqual(classic.solveBatch(Buffer.from(line)), shudu.solveBatch(Buffer.from(line)));
  };
  fc.assert(fc.property(lines, agrees), { seed: 1, numRuns: 200 });
  assert.deepEqual([...verdicts].sort(), ["conflict", "multiple", "none", "unique"]);
  assert.equal(classic.count(".".repeat(81), { timeout: 0.01 }).exact, false);
});

test("anything but a classic line is refused in words", () => {
  assert.throws(() => classic.solve(EASY.slice(1)), { code: "batch_length", message: /80 cells/ });
  assert.throws(() => classic.count(`x${EASY}`), {
    code: "batch_character",
    message: /Character 1/,
  });
  assert.throws(() => classic.count(EASY, { limit: 0 }), { code: "bad_option", message: /limit/ });
  assert.throws(() => classic.solve(LATIN, { rules: "latin" }), { code: "bad_option" });
  assert.throws(() => classic.solve([...EASY]), { code: "bad_argument" });
  assert.throws(() => classic.solveBatch(EASY), { code: "bad_argument" });
});
