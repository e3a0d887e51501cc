// Doubt is part of the puzzle, so no function of the module can drop it.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as shudu from "../../dist/shudu.mjs";

await shudu.init();

/** The others take no puzzle, or give something that is no object. */
const { init, generate, solveBatch, convert, solutions, ...answering } = shudu;

/** Small puzzles of any verdict, with an unread part, an unchecked cell or both. */
const doubtful = fc
  .record({
    rules: fc.constantFrom("classic", "killer", "jigsaw", "thermo"),
    seed: fc.nat(1000),
    edits: fc.array(fc.tuple(fc.nat(15), fc.constantFrom(..."...1234")), { maxLength: 3 }),
    unread: fc.array(fc.stringMatching(/^[a-z规,&=%#"]{1,9}$/u), { maxLength: 1 }),
    isUnchecked: fc.boolean(),
  })
  .map(({ rules, seed, edits, unread, isUnchecked }) => {
    const made = JSON.parse(convert(generate({ rules, seed, size: 4 })[0], { to: "json" }));
    const givens = [...made.givens];
    for (const [cell, symbol] of edits) givens[cell] = symbol;
    const unchecked = isUnchecked || !unread.length ? ["r2c3"] : [];
    const names = [...unread, ...unchecked.map(() => "unchecked")];
    return { names, document: { ...made, givens: givens.join(""), unread, unchecked } };
  });

test("every function keeps a puzzle's doubt, or refuses it", () => {
  const keeps = ({ names, document }) => {
    const written = ["json", "link"].map((to) => convert(document, { to }));
    for (const puzzle of [document, ...written]) {
      for (const [name, answer] of Object.entries(answering)) {
        assert.deepEqual(answer(puzzle).unread, names, name);
      }
      assert.throws(() => solutions(puzzle), { code: "solutions_in_doubt" });
    }
    for (const part of shudu.split(document, { parts: 4 }).parts) {
      assert.deepEqual(shudu.solve(part).unread, names);
    }
    for (const to of ["line", "grid", "csv", "array", "sdk", "pencil"]) {
      assert.throws(() => convert(document, { to }), { code: /^cannot_hold/ }, to);
    }
    assert.match(convert(document, { to: "svg" }), /did not understand|misread/);
  };
  fc.assert(fc.property(doubtful, keeps), { seed: 1, numRuns: 25 });
});
