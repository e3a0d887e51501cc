// Doubt is part of the puzzle, so no function of the module can drop it.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { AMBIGUOUS, EASY, LATIN, MISTYPED } from "../browser/support/puzzles.js";

const ANSWERING = "solve diagnose candidates count explain hint steps rate search split".split(" ");

const shudu = await import("../../dist/shudu.mjs");
await shudu.init();

test("doubt passes through every function, link and document", () => {
  const puzzles = fc.constantFrom(EASY, MISTYPED, AMBIGUOUS, LATIN);
  const parts = fc.option(fc.stringMatching(/^[a-z,&=%#"]{1,9}$/), { freq: 3 });
  const check = (givens, part, isUnchecked) => {
    const unchecked = isUnchecked || !part ? ["r1c1"] : undefined;
    const document = { version: 1, size: 9, givens, unread: part ? [part] : undefined, unchecked };
    const link = shudu.convert(document, { to: "link" });
    assert.equal(
      shudu.convert(link, { to: "json" }).trim(),
      shudu.convert(document, { to: "json" }).trim(),
    );
    const doubts = [part ?? [], unchecked ? "unchecked" : []].flat();
    for (const name of ANSWERING) assert.deepEqual(shudu[name](link).unread, doubts, name);
    assert.throws(() => shudu.convert(link, { to: "line" }), { code: "cannot_hold_doubt" });
    if (part) assert.deepEqual(shudu.diagnose(link).repairs, []);
  };
  fc.assert(fc.property(puzzles, parts, fc.boolean(), check), { seed: 23, numRuns: 24 });
});
