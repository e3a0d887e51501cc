// Every rule of www/rules: its gesture makes clues that Rust accepts, and it draws and words them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { loadWasm } from "../../bench/lib/wasm.js";
import { sentencesOf } from "../../scripts/site/sentences.js";
import { renderMessage } from "../../www/messages/render.js";
import { GESTURES } from "../../www/page/editor/gestures.js";
import { gridOf } from "../../www/rules/common/grid.js";
import { spellRules } from "../../www/rules/common/names.js";
import { LAYOUTS } from "../../www/rules/families.js";
import { RULES } from "../../www/rules/list.js";
import { cluesOf, drawClues, sentence, writeClues } from "../../www/rules/variants.js";

const wasm = await loadWasm();
const WORDINGS = ["en", "zh"].map((locale) => ({
  locale,
  sentences: sentencesOf(locale, ["board", "rules"]),
  joiners: { comma: ", ", and: " and ", or: " or " },
}));

const read = (document) =>
  wasm.read(new TextEncoder().encode(JSON.stringify(document)), {}).puzzles[0].document;

function empty(size, grids) {
  return { version: 1, size, grids, givens: ".".repeat(gridOf({ size, grids }).cells.length) };
}

function assertWorded(message) {
  for (const wording of WORDINGS) {
    assert.ok(message.code in wording.sentences, `${message.code} in ${wording.locale}`);
    assert.doesNotMatch(renderMessage(message, wording), /[{}]|undefined|NaN/);
  }
}

/** What the editor would save after one stroke, with 2 typed wherever a number is wanted. */
function cluesByStroke(rule, choice, stroke, grid) {
  const clue = { type: rule.name, cells: [], ...choice };
  if (rule.gesture === "switch") return [clue];
  const move = GESTURES[rule.gesture].stroke(stroke, {
    grid,
    rule,
    choice,
    clues: [],
    draft: clue,
  });
  if (!move || move.clues) return move?.clues;
  const typed = rule.gesture === "corner" ? { digits: [2] } : rule.largest && { value: 2 };
  const drawn = { ...clue, ...typed, cells: move.cells };
  const finished = rule.finish ? rule.finish(drawn) : drawn;
  return finished && [finished];
}

for (const rule of RULES.filter(({ read, write }) => !read || write)) {
  test(`${rule.name} is entered, read back by Rust, drawn and worded`, () => {
    let made = 0;
    const cases = [fc.constantFrom(4, 6, 9, 16), fc.nat(15), fc.boolean(), fc.nat(9)];
    const check = (size, row, isBackwards, pick) => {
      const blank = empty(size);
      const grid = gridOf(blank);
      const stroke = grid.rows[row % size].slice(0, 4);
      const choices = rule.choices?.(size) ?? [{}];
      const choice = choices[pick % choices.length];
      const clues = cluesByStroke(rule, choice, isBackwards ? stroke.reverse() : stroke, grid);
      if (!clues) return;
      made++;
      const back = cluesOf(read({ ...blank, ...writeClues(blank, rule, clues) }), [rule]);
      assert.deepEqual(back, JSON.parse(JSON.stringify(clues)));
      const drawing = drawClues(back, grid, [..."123456789ABCDEFG"]);
      const { titles, legend, heard, figures, labels, box } = drawing;
      [...titles, ...legend.map(({ meaning }) => meaning), ...heard.flat()].forEach(assertWorded);
      assert.doesNotMatch(JSON.stringify([figures, labels, legend]), /NaN|null|undefined/);
      for (const { x, y } of labels) {
        assert.ok(x > box[0] && x < box[0] + box[2] && y > box[1] && y < box[1] + box[3]);
      }
      for (const cell of clues.flatMap(({ cells }) => cells)) assert.ok(heard[cell].length);
      if (rule.gesture !== "switch") assert.ok(figures.length + labels.length > 2);
      // The editor draws a line or a set at every length on the way.
      for (const length of ["path", "set"].includes(rule.gesture) ? [1, 2, 3] : []) {
        const draft = { ...clues[0], cells: stroke.slice(0, length) };
        assert.doesNotMatch(JSON.stringify(drawClues([draft], grid, []).figures), /NaN/);
      }
      if (rule.choices) assertWorded(sentence([rule.name, choice.kind ?? "choice"], { value: 2 }));
      if (rule.hasAdvice) assertWorded(sentence([rule.name, "advice"]));
    };
    fc.assert(fc.property(...cases, check), { seed: 81, numRuns: 30 });
    assert.ok(made >= 10);
  });
}

test("numbers of several rules beside one row are told apart, and do not overlap", () => {
  const grid = gridOf({ size: 4 });
  const rules = RULES.filter(({ gesture }) => gesture === "line");
  const clues = rules.map(({ name }) => ({ type: name, cells: [0, 1, 2, 3], value: 2 }));
  const { labels, legend } = drawClues(clues, grid, [..."1234"]);
  assert.equal(new Set(labels.map(({ x }) => x)).size, rules.length);
  for (const { meaning } of legend) {
    assert.match(meaning.code, /mixed/);
    assertWorded(meaning);
  }
});

test("the pieces of one cage share a letter, and a thermometer's branch has no bulb", () => {
  const draw = (type, ...groups) => {
    const clues = groups.map((cells) => ({ type, cells }));
    return drawClues(clues, gridOf({ size: 4 }), [..."1234"]);
  };
  const { labels } = draw("sumless-cage", [0, 1], [2, 15], [4, 9]);
  assert.equal(labels.map(({ text }) => text).join(""), "aabb");
  const { figures } = draw("thermo", [0, 1, 2], [1, 5], [12, 13]);
  assert.equal(figures.filter(({ fill }) => fill).length, 2);
});

test("every rule that Rust lists has its file here", () => {
  const [, names] = /^list! \{(.*?)\}/ms.exec(readFileSync("src/rules/mod.rs", "utf8"));
  const inRust = [...names.match(/\w+/g), "classic", "latin", "jigsaw"];
  assert.deepEqual(RULES.map(({ name }) => name.replaceAll("-", "_")).sort(), inRust.sort());
  const files = readdirSync("www/rules");
  for (const { name } of RULES.slice(1)) assert.ok(files.includes(`${name}.js`), name);
});

test("the cells of overlapping grids are where Rust has them", () => {
  for (const grids of Object.values(LAYOUTS)) {
    const document = empty(9, grids);
    const grid = gridOf(document);
    // Each of these is impossible, so Rust reports its cell.
    const cages = grid.cells.map((cell) => ({ sum: 10, cells: [grid.name(cell)] }));
    const view = wasm.inspect({ ...document, cages }, {});
    assert.deepEqual(
      view.flaws.map(({ cells }) => cells[0]),
      grid.cells,
    );
  }
});

test("puzzles that differ only in a clue or an outline have different save keys", () => {
  const line = (type, ...cells) => ({ constraints: [{ type, cells }] });
  const documents = [
    {},
    line("thermo", "r1c1", "r1c2"),
    line("thermo", "r1c2", "r1c1"),
    line("arrow", "r1c1", "r1c2"),
    { grids: LAYOUTS.samurai },
  ];
  const keys = documents.map((document) => JSON.stringify(spellRules(document)));
  assert.equal(new Set(keys).size, documents.length);
});
