// What a player may rely on: Undo, the pens, the clock, the finish, and honest answers.
import assert from "node:assert/strict";
import { mock } from "node:test";
import { EASY, EASY_SOLUTION, EMPTY, HARD } from "../browser/support/puzzles.js";
import { page, scenario } from "./support/browser-tab.js";

const ANSWER = [...EASY_SOLUTION].map(Number);
/** Two solutions, which differ only in these cells. */
const OPEN = [32, 35, 41, 44];
const TWO_WAYS = [...EASY_SOLUTION].map((digit, cell) =>
  [0, ...OPEN].includes(cell) ? "." : digit,
);
const documentOf = (givens, more) => JSON.stringify({ version: 1, size: 9, givens, ...more });
const said = ({ notice }) => notice?.messages.map(({ code }) => code);

function playing(tab, text = EASY) {
  tab.paste(text);
  tab.session.setMode("play");
}

function write(tab, cell, digit) {
  tab.session.pick(cell);
  tab.type(`${digit}`);
}

scenario("Undo stops at the start of a puzzle, and the last one has its own", (tab, session) => {
  playing(tab);
  write(tab, 2, 4);
  tab.paste(HARD);
  assert.equal(session.canUndo, false);
  session.goBack();
  assert.equal(tab.game.entries[2], 4);
  session.undo();
  assert.deepEqual([tab.game.document.givens, tab.game.entries[2]], [EASY, 0]);
});

scenario("Mine stays in hand through a reload, and erases no printed digit", (tab) => {
  tab.paste(EASY);
  tab.session.setTools({ pen: "mine" });
  tab.reload();
  write(tab, 2, 4);
  for (const rub of [page.erase, page.backspace]) {
    tab.session.pick(0);
    rub(tab.session);
  }
  assert.deepEqual([tab.game.document.givens, tab.game.entries[2]], [EASY, 4]);
});

scenario("a grid that is finished with Reveal is finished, once", async (tab, session) => {
  playing(tab, `.${EASY_SOLUTION.slice(1)}`);
  const finish = mock.fn();
  session.addEventListener("finish", finish);
  await page.revealCell(session, 0);
  assert.deepEqual([session.isWon, finish.mock.callCount()], [true, 1]);
  assert.equal(page.summaryOf(tab.saves[0]).isSolved, true);
});

scenario("the clock runs only while the grid is on show, and a pause outlasts a reload", (tab) => {
  tab.close();
  mock.timers.enable({ apis: ["setInterval"] });
  document.hidden = false;
  try {
    tab.reload();
    playing(tab);
    const secondsAfter = (seconds) => {
      tab.session.pick(2);
      mock.timers.tick(seconds * 1000);
      return tab.session.record.seconds;
    };
    assert.equal(secondsAfter(3), 3);
    tab.session.host.isOnShow = () => false;
    assert.equal(secondsAfter(5), 3);
    tab.session.setActivity({ isPause: true });
    tab.reload();
    assert.deepEqual([tab.session.isPaused, secondsAfter(5)], [true, 3]);
    tab.session.setActivity();
    assert.equal(secondsAfter(2), 5);
  } finally {
    tab.close();
    document.hidden = true;
    mock.timers.reset();
  }
});

scenario("a save knows its level and the hints that it took, even undone", async (tab, session) => {
  playing(tab);
  while (!session.analysis.rating)
    await new Promise((done) => session.addEventListener("update", done, { once: true }));
  write(tab, 2, 4);
  session.noteHint("x-wing");
  write(tab, 3, 6);
  session.undo();
  tab.reload();
  const summary = { level: "easy", hinted: ["x-wing"], filled: 1, blanks: 51, isSolved: false };
  assert.deepEqual(page.summaryOf(tab.saves[0]), { ...summary, seconds: 0 });
});

scenario("a samurai is typed one grid at a time", (tab, session) => {
  const grids = ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"];
  tab.paste(documentOf(".".repeat(369), { grids }));
  tab.type(`1${".".repeat(8)}2${".".repeat(70)}34${".".repeat(80)}`);
  assert.deepEqual(session.square, [6, 6]);
  tab.type(`${".".repeat(20)}3`);
  page.backspace(session);
  const typed = [...tab.game.document.givens.matchAll(/\d/g)].map((at) => [at[0], at.index]);
  // The first six rows have 18 cells, and the next three 21.
  const expected = { 1: 0, 4: 9, 2: 18, 3: 6 * 18 + 2 * 21 + 8 };
  assert.deepEqual(Object.fromEntries(typed), expected);
});

scenario("of several solutions, Reveal gives only a digit that all share", async (tab, session) => {
  playing(tab, TWO_WAYS.join(""));
  await page.revealCell(session, OPEN[0]);
  assert.deepEqual([tab.game.revealed[OPEN[0]], said(session)], [0, ["reveal_open"]]);
  await page.revealCell(session, 0);
  assert.equal(tab.game.revealed[0], 5);
});

scenario("Solve lays no grid on the game that is not known to be the answer", async (tab) => {
  for (const text of [TWO_WAYS.join(""), documentOf(EASY, { unchecked: ["r1c1"] })]) {
    playing(tab, text);
    assert.deepEqual([await page.solve(tab.session), tab.game.solution], [true, undefined]);
  }
  await page.revealCell(tab.session, 2);
  assert.deepEqual(said(tab.session), ["answer_unknown"]);
  tab.session.edit({ type: "confirm", cells: [0] });
  await page.solve(tab.session);
  assert.equal(tab.game.solution[2], ANSWER[2]);
});

scenario("Play from here takes out a wrong digit, and keeps a right one", async (tab, session) => {
  playing(tab);
  write(tab, 2, 1);
  write(tab, 3, ANSWER[3]);
  await page.openWalkthrough({ session, turnTo() {} });
  const { offers } = session.activity.status();
  offers.find(({ label }) => label.code === "walk_play").take();
  assert.deepEqual(tab.game.entries.slice(2, 4), [0, ANSWER[3]]);
});

scenario("in doubt, Solve, Reveal and Check claim nothing", async (tab, session) => {
  playing(tab, documentOf(EMPTY, { unread: ["ruleset"] }));
  write(tab, 0, 1);
  write(tab, 1, 1);
  const { game } = tab;
  await page.solve(session);
  await page.revealCell(session, 2);
  assert.deepEqual([tab.game, said(session)], [game, ["answer_unknown"]]);
  assert.equal(await page.findMistakes(session), undefined);
});

scenario("the setter's solution is the answer, where a rule is unread", async (tab, session) => {
  playing(tab, documentOf(TWO_WAYS.join(""), { unread: ["ruleset"], solution: EASY_SOLUTION }));
  write(tab, 0, 5);
  for (const cell of OPEN) write(tab, cell, 4 - ANSWER[cell]);
  assert.deepEqual([session.view.finished, session.isWon], [true, false]);
  assert.deepEqual(await page.findMistakes(session), OPEN);
  await page.solve(session);
  assert.equal(tab.game.solution[OPEN[0]], ANSWER[OPEN[0]]);
  for (const cell of OPEN) await page.revealCell(session, cell);
  assert.equal(session.isWon, true);
});

scenario("a cell of a photo is in doubt until it is typed or called right", (tab, session) => {
  tab.paste(documentOf(EASY, { unchecked: ["r1c1", "r1c2", "r1c3"] }));
  write(tab, 0, 5);
  session.edit({ type: "confirm", cells: [2] });
  assert.deepEqual(tab.game.document.unchecked, ["r1c2"]);
  session.undo();
  assert.deepEqual(tab.game.document.unchecked, ["r1c2", "r1c3"]);
});
