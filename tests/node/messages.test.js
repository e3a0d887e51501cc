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

test("Chinese has spaces only beside Latin letters and figures, and a user's text is left alone", () => {
  const sentences = { among: "在 {places} 中，{name}", row: "第 {number} 行" };
  const row = (number) => ({ code: "row", args: { number } });
  const among = (places) =>
    renderMessage(
      { code: "among", args: { places, name: "我 的题" } },
      { locale: "zh-Hans", sentences },
    );
  assert.equal(among([row(2), row(6)]), "在第 2 行和第 6 行中，我 的题");
  assert.equal(
    among([{ cell: "r1c1" }, row(2), { cell: "r3c3" }]),
    "在 r1c1、第 2 行和 r3c3 中，我 的题",
  );
});
