// What stands in for Rust before any wasm has arrived must agree with it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { loadWasm } from "../../bench/lib/wasm.js";
import { ENTRIES, Parts } from "../../scripts/site/parts.js";
import { catalogueNames, FIRST_CATALOGUES, sentencesOf } from "../../scripts/site/sentences.js";
import { importBundled } from "./support/bundled.js";

globalThis.document = new EventTarget();
const wasm = await loadWasm();
const { readClassic } = await importBundled("tests/node/support/first-load.js");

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
  for (const other of ["0.".padEnd(81, "0"), "0".repeat(80), `#p=${"0".repeat(81)}&rules=latin`]) {
    assert.equal(readClassic(other), undefined);
  }
});

const parts = await Parts.build();

const later = catalogueNames().filter((name) => !FIRST_CATALOGUES.includes(name));
/** A code of one word may be any other string. */
const laterCodes = Object.keys(sentencesOf("en", later)).filter((code) => code.includes("_"));
const laterCodesIn = (script) => laterCodes.filter((code) => script.includes(`"${code}"`));

test("a first script speaks only the sentences that it has, and waits for no wasm", () => {
  const packed = readFileSync("target/bindings/rest/packed.txt", "utf8").slice(0, 200);
  for (const entry of Object.keys(ENTRIES)) {
    assert.deepEqual(laterCodesIn(parts.entries.get(entry)), [], entry);
    assert.ok(!parts.entries.get(entry).includes(packed), entry);
    assert.ok(laterCodesIn(parts.whole(entry)).length > 0);
    assert.ok(parts.whole(entry).includes(packed));
  }
});
