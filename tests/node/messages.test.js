import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { namesPlace, renderMessage } from "../../www/messages/render.js";

const folder = (language) => new URL(`../../www/messages/${language}/`, import.meta.url);
const entries = (language) =>
  readdirSync(folder(language)).flatMap((name) =>
    Object.entries(JSON.parse(readFileSync(new URL(name, folder(language)), "utf8"))),
  );
const placeholders = (sentence) => [...new Set(sentence.match(/\{\w+(?=[:}])/g))].sort();

test("no code is in two catalogues", () => {
  const codes = entries("en").map(([code]) => code);
  assert.deepEqual(
    codes.filter((code, index) => codes.indexOf(code) !== index),
    [],
  );
});

test("both languages have the same codes, and show the same values", () => {
  const shape = (language) =>
    Object.fromEntries(entries(language).map(([code, sentence]) => [code, placeholders(sentence)]));
  assert.deepEqual(shape("zh"), shape("en"));
});

test("lists, plurals, symbols and nested messages are filled in", () => {
  const wording = {
    locale: "en",
    sentences: { outer: "{cells} {cells|holds|hold} {digits:or} in {house}", row: "row {number}" },
    joiners: { comma: ", ", and: " and ", or: " or " },
  };
  const args = {
    cells: [{ cell: "r1c1" }, { cell: "r1c2" }],
    digits: [{ digit: 1 }, { digit: 2 }, { digit: 3 }],
    house: { code: "row", args: { number: 1 } },
  };
  const message = { code: "outer", args };
  assert.equal(
    renderMessage(message, wording, ["A", "B", "C"]),
    "r1c1 and r1c2 hold A, B or C in row 1",
  );
  assert.equal(namesPlace(message), true);
  assert.equal(namesPlace({ code: "outer", args: { digits: args.digits } }), false);
});
