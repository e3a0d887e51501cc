// Second puzzles, slips and reloads, on the page's session and its saves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, EASY_SOLUTION, HARD, LATIN } from "../browser/support/puzzles.js";
import { page, scenario, Tab } from "./support/browser-tab.js";

const CAGES = [{ sum: 8, cells: ["r1c1", "r1c2"] }];
const KILLER = JSON.stringify({ version: 1, size: 9, givens: EASY, cages: CAGES });

function playing(tab) {
  tab.paste(EASY);
  tab.session.setMode("play");
}

function write(tab, cell, digit) {
  tab.session.pick(cell);
  tab.type(`${digit}`);
}

scenario("an earlier puzzle's rules never pass to a paste, even after Clear", (tab, session) => {
  tab.paste(`#p=${LATIN}&rules=latin`);
  tab.paste(EASY);
  assert.equal(tab.game.document.rules, undefined);
  tab.paste(`#p=${LATIN}&rules=latin`);
  session.edit({ type: "clear" });
  tab.paste(HARD);
  assert.equal(tab.game.document.rules, undefined);
});

scenario("what was chosen for an empty board applies to one paste, after a reload too", (tab) => {
  tab.revise({ rules: ["diagonal"], cages: CAGES });
  tab.reload();
  tab.paste(EASY);
  assert.deepEqual(tab.game.document, { ...JSON.parse(KILLER), rules: ["diagonal"] });
  tab.paste(HARD);
  assert.deepEqual(tab.game.document, { version: 1, size: 9, givens: HARD });
});

scenario("a link of Shudu's own keeps its rules on a board with others chosen", (tab) => {
  tab.revise({ rules: ["diagonal"] });
  tab.paste(`https://example.org/#p=${EASY}`);
  assert.deepEqual(tab.game.document, { version: 1, size: 9, givens: EASY });
});

scenario("pasting one puzzle twice makes one save, and brings its work back", (tab) => {
  playing(tab);
  write(tab, 2, 4);
  for (const text of [HARD, EASY, EASY]) tab.paste(text);
  assert.equal(tab.saves.length, 2);
  assert.equal(tab.game.entries[2], 4);
});

scenario("trying rules keeps the first save, and only the last that was tried", (tab) => {
  tab.paste(KILLER);
  for (const changes of [{ cages: undefined }, { rules: ["latin"] }, { rules: ["diagonal"] }])
    tab.revise(changes);
  const documents = () => new Set(tab.saves.map(({ game }) => game.document));
  const diagonal = { version: 1, size: 9, givens: EASY, rules: ["diagonal"] };
  assert.deepEqual(documents(), new Set([JSON.parse(KILLER), diagonal]));
  tab.revise({ rules: [], cages: CAGES });
  assert.deepEqual(documents(), new Set([JSON.parse(KILLER)]));
});

scenario("Erase takes back what was typed, and no given that was only passed", (tab, session) => {
  tab.type("53..7");
  session.pick(0);
  tab.type("2 ");
  page.backspace(session);
  assert.match(tab.game.document.givens, /^23\.\.7/);
  page.backspace(session);
  assert.match(tab.game.document.givens, /^\.3\.\.7/);
  session.pick(5);
  page.backspace(session);
  assert.match(tab.game.document.givens, /^\.3\.\.7/);
});

scenario(
  "a digit gives back the marks that it wiped, once no other holds them out",
  async (tab) => {
    playing(tab);
    await page.fillMarks(tab.session);
    const { marks } = tab.game;
    write(tab, 2, 2);
    write(tab, 18, 2);
    tab.reload();
    write(tab, 2, 0);
    assert.equal(tab.game.marks[10], marks[10] & ~2);
    write(tab, 18, 1);
    write(tab, 18, 0);
    assert.deepEqual(tab.game.marks, marks);
  },
);

scenario("Solve in Play leaves the work whole, and a reload shows it", async (tab, session) => {
  playing(tab);
  await page.fillMarks(session);
  write(tab, 2, 1);
  const { entries, marks } = tab.game;
  await page.solve(session);
  assert.ok(session.view.finished && !session.isWon);
  tab.reload();
  assert.deepEqual([tab.game.entries, tab.game.marks], [entries, marks]);
  assert.equal(tab.session.view.finished, false);
});

scenario("a finish after a Reveal outlasts a reload", async (tab, session) => {
  playing(tab);
  await page.revealCell(session, 2);
  for (let cell = 3; cell < 81; cell++) write(tab, cell, EASY_SOLUTION[cell]);
  tab.reload();
  assert.equal(tab.session.isWon, true);
});

test("exported saves come back whole in another browser, and only once", async () => {
  const first = new Tab();
  first.paste(KILLER);
  playing(first);
  write(first, 2, 4);
  const held = (tab) => new Set(tab.saves.map(({ game: { id, ...game } }) => game));
  const [expected, text] = [held(first), page.exportSaves(first.library)];
  first.close();

  const second = new Tab();
  const take = async (content) =>
    (await page.importSaves(second.library, new Blob([content]))).messages.map(({ code, args }) =>
      `${code} ${args.count ?? ""}`.trim(),
    );
  try {
    assert.deepEqual(await take(text.slice(0, -20)), ["backup_damaged"]);
    assert.deepEqual(await take(EASY), ["backup_foreign"]);
    assert.deepEqual(await take(text.replace('"version":1', '"version":2')), ["backup_too_new"]);
    assert.deepEqual(await take(text.replace('"marks":[0', '"marks":[-1')), [
      "backup_added 1",
      "backup_unreadable 1",
    ]);
    assert.deepEqual(await take(`\ufeff${text}`), ["backup_added 1", "backup_known 1"]);
    assert.deepEqual(held(second), expected);
  } finally {
    second.close();
  }
});
