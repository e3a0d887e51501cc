// What stands in for Rust before any wasm has arrived must agree with it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import fc from "fast-check";
import { loadWasm } from "../../bench/lib/wasm.js";
import { ENTRIES, Parts } from "../../scripts/site/parts.js";
import { catalogueNames, sentencesOf } from "../../scripts/site/sentences.js";
import { EXTRAS } from "../../scripts/site/widget.js";

globalThis.document = new EventTarget();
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

const parts = await Parts.build();

/** The codes of these catalogues that the parts use. A code of one word may be any other string. */
function spoken(names, catalogues) {
  const code = names.map((name) => (/^(en|zh)-/.test(name) ? "" : parts.code(name))).join();
  const codes = Object.keys(sentencesOf("en", catalogues));
  return codes.filter((key) => key.includes("_") && code.includes(`"${key}"`));
}

test("the single widget speaks none of the sentences that it leaves out", () => {
  const catalogues = catalogueNames().filter((name) => EXTRAS.catalogues.includes(name));
  assert.deepEqual(spoken(parts.all("board", EXTRAS.files), catalogues), []);
});

test("the first load waits for no wasm, and speaks only the sentences that it has", () => {
  for (const entry of Object.keys(ENTRIES)) {
    const first = parts.first(entry);
    assert.doesNotMatch(
      first.map((name) => parts.code(name)).join(),
      /await \w+\("\w+"\)\)\.functions/,
    );
    const absent = catalogueNames().filter((name) => !first.includes(`en-${name}`));
    assert.deepEqual(spoken(first, absent), [], `in the first load of ${entry}`);
  }
});
