// What stands in for Rust before any wasm has arrived must agree with it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import fc from "fast-check";
import { loadWasm } from "../../bench/lib/wasm.js";
import { ENTRIES, Parts } from "../../scripts/site/parts.js";
import { catalogueNames, sentencesOf } from "../../scripts/site/sentences.js";

globalThis.document = {};
const wasm = await loadWasm();
const built = await Parts.build({ first: "tests/node/support/first-load.js" });
const { readClassic, sketch } = await runInThisContext(built.script("first"));

const SEEDED = { seed: 14, numRuns: 200 };
const digits = (most) => fc.array(fc.nat(most), { minLength: 81, maxLength: 81 });
/** Grids with no digit twice in a row. Columns and boxes may clash. */
const sparse = digits(9).map((cells) =>
  cells.map((digit, cell) => (cells.slice(cell - (cell % 9), cell).includes(digit) ? 0 : digit)),
);

test("a classic line or link is read as the reader reads it", () => {
  const lines = fc.oneof(
    sparse,
    digits(0),
    sparse.map((cells) => cells.map((digit) => digit % 9)),
  );
  const forms = fc.constantFrom("@", "#p=@", "#p=@&mode=play");
  const agrees = (cells, blank, form) => {
    const text = form.replace("@", cells.join("").replaceAll("0", blank));
    assert.deepEqual(readClassic(text).document, wasm.readText(text, {}).puzzles[0].document);
  };
  fc.assert(fc.property(lines, fc.constantFrom("0", "."), forms, agrees), SEEDED);
  for (const other of [
    "0.".padEnd(81, "0"),
    "11".padEnd(81, "0"),
    "0".repeat(80),
    `#p=${"0".repeat(81)}&rules=latin`,
  ]) {
    assert.equal(readClassic(other), undefined);
  }
});

test("a sketch has the houses, the symbols and the candidates of the real view", () => {
  const shown = ({ size, givens, symbols, houses, candidates }) => ({
    size,
    givens,
    symbols,
    houses,
    candidates,
  });
  const agrees = (givens, entries) => {
    const { document } = readClassic(givens.join(""));
    assert.deepEqual(shown(sketch(document, entries)), shown(wasm.inspect(document, { entries })));
  };
  fc.assert(fc.property(sparse, sparse, agrees), SEEDED);
});

test("the first load waits for no wasm, and speaks only the sentences that it has", async () => {
  const parts = await Parts.build();
  for (const entry of Object.keys(ENTRIES)) {
    const first = parts.first(entry);
    const code = first.map((name) => (name.startsWith("en-") ? "" : parts.code(name))).join();
    assert.doesNotMatch(code, /await \w+\("(verdict|hints|reader|variants|whole)"\)\)\.functions/);
    const absent = sentencesOf(
      "en",
      catalogueNames().filter((name) => !first.includes(`en-${name}`)),
    );
    // A code of one word may be any other string.
    const spoken = Object.keys(absent).filter(
      (key) => key.includes("_") && code.includes(`"${key}"`),
    );
    assert.deepEqual(spoken, [], `in the first load of ${entry}`);
  }
});
