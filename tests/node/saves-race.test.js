// Tabs that share one save, over storage that tells each of the others' writes late, as Chromium's does.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { EASY } from "../browser/support/puzzles.js";
import { page } from "./support/browser-tab.js";

const KEY = "puzzle";
const TABS = 3;
const START = { game: page.gameOf(page.readPuzzles(EASY).puzzles[0], "play"), seconds: 0 };

class LaggingTab {
  shown = START;
  /** Every tab's writes that this one has yet to hear of, in the order in which they were stored. */
  news = [];
  #copy;
  #listener;

  constructor(browser) {
    const store = new page.Store("");
    store.texts = {
      get: () => this.#copy,
      set: (_, text) => {
        browser.text = this.#copy = text;
        for (const tab of browser.tabs) tab.news.push({ text, from: this });
        return true;
      },
      watch: (listener) => {
        this.#listener = listener;
      },
    };
    this.slot = new page.Slot(store, KEY, START);
  }

  hear() {
    const { text, from = this } = this.news.shift() ?? {};
    if (from === this) return;
    // A write of its own that is still on its way will land on top of this one.
    if (!this.news.some((later) => later.from === this)) this.#copy = text;
    this.#listener?.(KEY, text);
  }

  tick() {
    this.#save({ seconds: this.shown.seconds + 1 });
  }

  enter(cell, digit) {
    const { game } = this.shown;
    this.#save({ game: { ...game, entries: game.entries.with(cell, digit) } });
  }

  #save(changes) {
    this.shown = { ...this.shown, ...changes };
    assert.equal(this.slot.save(this.shown), "saved");
  }
}

/** Plays the moves, lets every tab hear of every write, and returns the digits that are stored. */
function afterMoves(moves) {
  const browser = {};
  const tabs = Array.from({ length: TABS }, () => new LaggingTab(browser));
  browser.tabs = tabs;
  tabs[0].tick();
  for (const tab of tabs) tab.hear();
  for (const [tab, move, ...details] of moves) tabs[tab][move](...details);
  for (let rounds = 0; tabs.some(({ news }) => news.length); rounds++) {
    assert.ok(rounds < 1000, "the tabs never stop mending each other's saves");
    for (const tab of tabs) tab.hear();
  }
  return { stored: page.decodeSave(browser.text, "").game.entries, tabs };
}

test("a tab that saves its clock over a digit that it has not seen puts the digit back", () => {
  const { stored } = afterMoves([
    [0, "enter", 2, 4],
    [1, "tick"],
  ]);
  assert.equal(stored[2], 4);
});

test("however late the tabs hear of each other, each cell ends as its player left it", () => {
  const cells = [2, 3, 5, 6, 7, 8];
  const ownerOf = (cell) => cells.indexOf(cell) % TABS;
  const move = fc.oneof(
    fc.tuple(fc.nat(TABS - 1), fc.constantFrom("tick", "hear", "hear")),
    fc
      .tuple(fc.constantFrom(...cells), fc.nat(2))
      .map(([cell, digit]) => [ownerOf(cell), "enter", cell, digit]),
  );
  const losesNothing = (moves) => {
    const { stored, tabs } = afterMoves(moves);
    for (const cell of cells)
      assert.equal(stored[cell], tabs[ownerOf(cell)].shown.game.entries[cell]);
  };
  const moves = fc.array(move, { maxLength: 20, size: "max" });
  fc.assert(fc.property(moves, losesNothing), { seed: 7, numRuns: 300 });
});
