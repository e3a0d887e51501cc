// The player's marks and colours: filled, struck out, written to several cells, and put in links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { EASY, EASY_SOLUTION, EMPTY } from "../browser/support/puzzles.js";
import { page, scenario } from "./support/browser-tab.js";

const SOLUTION = [...EASY_SOLUTION].map(Number);
const mask = (...digits) => digits.reduce((sum, digit) => sum + 2 ** (digit - 1), 0);
const lost = ({ game, session }) => page.lostMarks(game, session.view, SOLUTION);

function playing(tab, text = EASY) {
  tab.paste(text);
  tab.session.setMode("play");
}

function write(tab, layer, cells, keys) {
  page.setLayer(tab.session, layer);
  tab.session.choose(cells, cells[0]);
  tab.type(keys);
}

scenario("Fill marks keeps out what the player removed, until the cell is erased", async (tab) => {
  playing(tab);
  await page.fillMarks(tab.session);
  write(tab, "marks", [2], "1");
  tab.reload();
  await page.fillMarks(tab.session);
  assert.equal(tab.game.marks[2], mask(2, 4));
  write(tab, "marks", [2], "0");
  await page.fillMarks(tab.session);
  assert.equal(tab.game.marks[2], mask(1, 2, 4));
});

scenario(
  "Fill marks completes partial notes, and respects a full list from a link",
  async (tab) => {
    playing(tab);
    write(tab, "marks", [2], "1");
    assert.deepEqual(lost(tab), []);
    await page.fillMarks(tab.session);
    assert.equal(tab.game.marks[2], mask(1, 2, 4));
    const marks = tab.game.marks.with(2, mask(1, 2));
    tab.paste(
      `#p=${EASY}&marks=${marks.map((each) => each.toString(32).padStart(2, "0")).join("")}`,
    );
    assert.deepEqual(lost(tab), [2]);
    await page.fillMarks(tab.session);
    assert.deepEqual(tab.game.marks, marks);
  },
);

scenario("Fill marks keeps to the digits that can make a cage's sum", async (tab) => {
  const cages = [
    { sum: 4, cells: ["r1c1", "r1c2"] },
    { sum: 23, cells: ["r2c1", "r2c2", "r2c3"] },
  ];
  playing(tab, JSON.stringify({ version: 1, size: 9, givens: EMPTY, cages }));
  await page.fillMarks(tab.session);
  assert.deepEqual([tab.game.marks[0], tab.game.marks[9]], [mask(1, 3), mask(6, 8, 9)]);
});

scenario("a true digit is lost when it is struck out, but not when it is wiped", async (tab) => {
  playing(tab);
  write(tab, "marks", [2], "144");
  assert.deepEqual(lost(tab), [2]);
  write(tab, "marks", [2], "4");
  await page.fillMarks(tab.session);
  write(tab, "digits", [10], "4");
  assert.deepEqual(lost(tab), []);
});

scenario("a note goes to all the selected cells, and leaves once they all have it", (tab) => {
  playing(tab);
  write(tab, "corners", [2], "4");
  write(tab, "corners", [0, 2, 3], "4");
  assert.deepEqual(tab.game.corners.slice(0, 4), [0, 0, mask(4), mask(4)]);
  tab.type("4");
  assert.equal(tab.game.corners, undefined);
});

scenario("Erase peels off digits, then marks, then corner marks, then colours", (tab, session) => {
  playing(tab);
  for (const layer of ["colours", "corners", "marks", "digits"]) write(tab, layer, [2, 10], "2");
  write(tab, "digits", [2, 10], "");
  const layers = ["entries", "marks", "corners", "colours"];
  for (const index of layers.keys()) {
    page.backspace(session);
    const left = layers.filter((layer) => tab.game[layer]?.some(Boolean));
    assert.deepEqual(left, layers.slice(index + 1));
  }
});

scenario("no tool stays in hand for another puzzle", (tab, session) => {
  playing(tab);
  tab.type(" ");
  assert.equal(session.tools.layer, "marks");
  tab.paste(`1${EMPTY.slice(1)}`);
  assert.equal(session.tools.layer, "digits");
});

const notes = fc.constantFrom(4, 9, 16, 25).chain((size) => {
  const layer = (item) => fc.array(item, { minLength: size * size, maxLength: size * size });
  const figures = fc.stringMatching(new RegExp(`^([0-9]{0,${size - 1}}[1-9])?$`));
  return fc.record({
    document: fc.constant(page.emptyDocument(size)),
    corners: layer(fc.integer({ min: 1, max: 2 ** size - 1 })),
    colours: layer(fc.integer({ min: 1, max: 511 })),
    markColours: layer(figures).filter((all) => all.some(Boolean)),
  });
});

test("a link carries any notes whole, and one that is cut short is refused", () =>
  fc.assert(
    fc.property(notes, fc.integer({ min: 1, max: 7 }), ({ document, ...written }, cut) => {
      const start = `#p=${document.givens.replaceAll(".", "0")}`;
      const link = start + page.writeNotes({ document, ...written });
      assert.deepEqual(page.readPuzzles(`See ${link}.`).puzzles[0].notes, { ...written });
      for (const [key, layer] of Object.entries(written)) {
        const short = start + page.writeNotes({ document, [key]: layer }).slice(0, -cut);
        assert.throws(() => page.readPuzzles(short), { code: "bad_key" });
      }
    }),
    { seed: 18, numRuns: 20 },
  ));

const promised = (name) => readFileSync(`tests/promises/${name}`, "utf8");

scenario("a released link with notes opens whole", (tab) => {
  tab.paste(promised("link-notes-1.txt"));
  const { marks, corners, colours, markColours } = tab.game;
  assert.deepEqual(
    [marks[1], corners[2], colours[1], markColours[1]],
    [mask(2, 3), mask(1, 3), mask(1, 9), "09"],
  );
});

scenario("a released file of saves is imported whole", async ({ library }) => {
  const text = promised("saves-1.json");
  await page.importSaves(library, new Blob([text]));
  assert.deepEqual(JSON.parse(page.exportSaves(library)), JSON.parse(text));
});
