// The player's marks and colours: filled, struck out, written to several cells, and put in links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { EASY, EASY_SOLUTION, EMPTY } from "../browser/support/puzzles.js";
import { page, scenario, Tab } from "./support/browser-tab.js";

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

scenario("a true digit is lost when it is struck from a full list, not from notes", async (tab) => {
  playing(tab);
  write(tab, "marks", [2], "144");
  assert.deepEqual(lost(tab), []);
  await page.fillMarks(tab.session);
  assert.equal(tab.game.marks[2], mask(1, 2, 4));
  write(tab, "marks", [2], "4");
  assert.deepEqual(lost(tab), [2]);
});

for (const name of ["hint", "steps", "walkthrough"])
  scenario(`marks that lack a true digit do not block ${name}`, async (tab, session) => {
    // Few blanks, since a search with no worker is soon cut short.
    playing(tab, EASY.slice(0, 27) + EASY_SOLUTION.slice(27));
    await page.fillMarks(session);
    write(tab, "marks", [2], "4");
    assert.deepEqual(lost(tab), [2]);
    const reply = await page.askForSteps(session, name, page.workOf(tab.game, tab.game.entries));
    assert.ok(reply.steps.length);
  });

const KILLER = JSON.stringify({
  version: 1,
  size: 9,
  givens: EASY,
  cages: [
    { sum: 10, cells: ["r1c3", "r1c4"] },
    { sum: 3, cells: ["r1c8", "r1c9"] },
    { sum: 9, cells: ["r2c2", "r2c3"] },
  ],
});

const linkOf = ({ game }) => page.link(game.document, page.linkWorkOf(game));

test("a wrong digit that is taken out leaves the marks as if it had never been", async () => {
  const blanks = [...EASY.matchAll(/\./g)].map(({ index }) => index);
  const slip = fc.record({
    text: fc.constantFrom(EASY, KILLER),
    cell: fc.constantFrom(2, 3, 8, 10, 11, ...blanks.slice(4, 8)),
    digit: fc.integer({ min: 1, max: 9 }),
    fillsFirst: fc.boolean(),
    way: fc.constantFrom("reload", "link"),
  });
  const leavesNoTrace = async ({ text, cell, digit, fillsFirst, way }) => {
    let tab = new Tab();
    try {
      playing(tab, text);
      await page.fillMarks(tab.session);
      const { marks } = tab.game;
      if (!fillsFirst) tab.session.undo();
      write(tab, "digits", [cell], `${digit}`);
      if (!fillsFirst) await page.fillMarks(tab.session);
      if (way === "reload") tab.reload();
      else {
        const link = linkOf(tab);
        tab.close();
        tab = new Tab();
        tab.paste(link);
      }
      write(tab, "digits", [cell], "0");
      assert.deepEqual(tab.game.marks, marks);
    } finally {
      tab.close();
    }
  };
  await fc.assert(fc.asyncProperty(slip, leavesNoTrace), { seed: 23, numRuns: 60 });
});

scenario("marks follow a given that is corrected", async (tab, session) => {
  playing(tab);
  await page.fillMarks(session);
  const { marks } = tab.game;
  session.undo();
  session.edit({ type: "givens", changes: [{ cell: 0, digit: 4 }] });
  await page.fillMarks(session);
  session.edit({ type: "givens", changes: [{ cell: 0, digit: 5 }] });
  assert.deepEqual(
    marks.map((each, cell) => each & ~tab.game.marks[cell]),
    marks.map(() => 0),
  );
});

scenario("refilled marks keep to the cage's sum", async (tab, session) => {
  playing(tab, KILLER);
  await page.fillMarks(session);
  const { marks } = tab.game;
  write(tab, "marks", [7], "1");
  session.edit({ type: "refill-marks", cells: [7] });
  assert.deepEqual(tab.game.marks, marks);
  assert.deepEqual([marks[7], session.view.candidates[7]], [mask(1, 2), mask(1, 2, 4, 9)]);
});

scenario("a combination stays crossed off through a reload, until it is brought back", (tab) => {
  playing(tab, KILLER);
  const [first, second] = [
    [1, 9],
    [2, 8],
  ].map((digits) => ({ cell: 2, digits }));
  for (const each of [first, second]) tab.session.edit({ type: "cross-off", ...each });
  tab.reload();
  tab.session.edit({ type: "cross-off", ...first });
  assert.deepEqual(
    [first, second].map((each) => page.isCrossedOff(tab.game, each)),
    [false, true],
  );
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

scenario("a link carries every kind of note", (tab) => {
  playing(tab);
  for (const layer of ["colours", "corners", "marks", "markColours"])
    write(tab, layer, [2, 10], "2");
  write(tab, "digits", [3], "6");
  const opened = page.gameOf(page.readPuzzles(linkOf(tab)).puzzles[0], "enter");
  for (const [name, { isInLinks }] of page.LAYERS) {
    if (!isInLinks) continue;
    assert.ok(opened[name].some(Boolean), name);
    assert.deepEqual(opened[name], tab.game[name]);
  }
});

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
