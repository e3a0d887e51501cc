// Every rule that Rust lists: its gesture makes clues that Rust accepts and draws, and the page words them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { sentencesOf } from "../../scripts/site/sentences.js";
import { renderMessage } from "../../www/messages/render.js";
import { GESTURES } from "../../www/page/editor/workspace/gestures.js";
import { gridOf } from "../../www/rules/common/grid.js";
import { spellRules } from "../../www/rules/common/names.js";
import { LAYER } from "../../www/rules/common/shapes.js";
import { importBundled } from "./support/bundled.js";

globalThis.document = new EventTarget();
const { wasm, LAYOUTS, MADE_CLUES, rulesFor, ...page } = await importBundled(
  "tests/node/support/rules.js",
);
const { cluesOf, drawingOf, drawPuzzle, sentence, writeClues } = page;
const WORDINGS = ["en", "zh"].map((locale) => ({
  locale,
  sentences: sentencesOf(locale, ["board", "editor", "rules"]),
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
  const finished = wasm.clueFacts(drawn).finished;
  return finished && [finished];
}

for (const [index, { name }] of rulesFor(9).entries()) {
  test(`${name} is entered, read back by Rust, drawn and worded`, () => {
    let made = 0;
    const cases = [fc.constantFrom(4, 6, 9, 16), fc.nat(15), fc.boolean(), fc.nat(9)];
    const check = (size, row, isBackwards, pick) => {
      const [blank, rule] = [empty(size), rulesFor(size)[index]];
      const grid = gridOf(blank);
      const square = grid.rows.slice(0, 3).flatMap((cells) => cells.slice(0, 3));
      const stroke = name === "magic-square" ? square : grid.rows[row % size].slice(0, 4);
      const choices = rule.choices.length ? rule.choices : [{}];
      const choice = choices[pick % choices.length];
      const clues = cluesByStroke(rule, choice, isBackwards ? stroke.reverse() : stroke, grid);
      if (!clues) return;
      made++;
      const document = read({ ...blank, ...writeClues(blank, rule, clues) });
      assert.deepEqual(cluesOf(document, rule), JSON.parse(JSON.stringify(clues)));
      const drawing = drawPuzzle(document);
      const { titles, legend, heard, figures, labels, box } = drawing;
      [...titles, ...legend.map(({ meaning }) => meaning), ...heard.flat()].forEach(assertWorded);
      assert.doesNotMatch(JSON.stringify([figures, labels, legend]), /NaN|undefined/);
      for (const { x, y } of labels) {
        assert.ok(x > box[0] && x < box[0] + box[2] && y > box[1] && y < box[1] + box[3]);
      }
      for (const cell of clues.flatMap(({ cells }) => cells)) assert.ok(heard[cell].length);
      if (rule.gesture !== "switch")
        assert.ok([...figures, ...labels].some(({ clue }) => clue === 0));
      // The editor draws a line or a set at every length on the way.
      for (const length of ["path", "set"].includes(rule.gesture) ? [1, 2, 3] : []) {
        const draft = { ...clues[0], cells: stroke.slice(0, length) };
        const sketch = drawPuzzle(blank, { rule: name, clues: [draft] });
        assert.deepEqual(sketch.clues[0].cells, draft.cells);
      }
      if (rule.choices.length)
        assertWorded(sentence([rule.name, choice.kind ?? "choice"], { value: 2 }));
      if (rule.hasAdvice) assertWorded(sentence([rule.name, "advice"]));
    };
    fc.assert(fc.property(...cases, check), { seed: 81, numRuns: 20 });
    assert.ok(made >= 8);
  });
}

test("numbers of several rules beside one row are told apart, and do not overlap", () => {
  const rules = rulesFor(4).filter(({ gesture }) => gesture === "line");
  const clues = rules.map(({ name }) => ({ type: name, cells: [0, 1, 2, 3], value: 2 }));
  const { labels, legend } = drawPuzzle(empty(4), { clues });
  assert.equal(new Set(labels.map(({ x }) => x)).size, rules.length);
  for (const { meaning } of legend.slice(1)) {
    assert.match(meaning.code, /mixed/);
    assertWorded(meaning);
  }
});

test("the pieces of one cage share a letter, and a thermometer's branch has no bulb", () => {
  const draw = (type, ...groups) => {
    const clues = groups.map((cells) => ({ type, cells }));
    return drawPuzzle(empty(4), { clues });
  };
  const { labels } = draw("sumless-cage", [0, 1], [2, 15], [4, 9]);
  assert.equal(labels.map(({ text }) => text).join(""), "aabb");
  const { figures } = draw("thermo", [0, 1, 2], [1, 5], [12, 13]);
  assert.equal(figures.filter(({ fill }) => fill).length, 2);
});

test("each layout and each rule that can be made has its words", () => {
  for (const [name, grids] of Object.entries(LAYOUTS)) {
    const { titles } = drawPuzzle(empty(9, grids));
    assert.deepEqual(titles, [sentence([name])]);
    assertWorded(titles[0]);
  }
  assert.ok(MADE_CLUES.includes("thermo") && !MADE_CLUES.includes("killer"));
  for (const name of MADE_CLUES) assertWorded(sentence([name, "made"]));
});

test("the first paint has Rust's pens and layers", () => {
  const pens = ({ figures }) =>
    new Set(figures.map(({ path, ...pen }) => JSON.stringify(pen, Object.keys(pen).sort())));
  assert.deepEqual(pens(drawingOf(empty(9))), pens(drawPuzzle(empty(9))));
  const { figures } = drawPuzzle(empty(4), { clues: [{ type: "greater-than", cells: [0, 1] }] });
  assert.equal(figures.at(-1).layer, LAYER.mark);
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
