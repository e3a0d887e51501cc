// The one store under the page and the widget, and what earlier releases left in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import fc from "fast-check";
import { EASY, EASY_SOLUTION, HARD } from "../browser/support/puzzles.js";
import { page, scenario, Tab } from "./support/browser-tab.js";

const DOUBT = { unread: ["ruleset"], unchecked: ["r1c1"], writtenRules: "Mind the fog." };
const DOUBTFUL = JSON.stringify({ version: 1, size: 9, givens: EASY, ...DOUBT });
const doubtOf = ({ document: { unread, unchecked, writtenRules } }) => ({
  unread,
  unchecked,
  writtenRules,
});
const gameOf = (text) => page.gameOf(page.readPuzzles(text).puzzles[0], "play");
const progressOf = (game) => new page.Progress(page.keyOf(game), game);

/** Writes a digit as a blog's board does, and returns whether it was saved. */
function play(progress, cell, digit) {
  const { game } = progress.kept;
  return progress.save({ game: { ...game, entries: game.entries.with(cell, digit) }, seconds: 1 });
}

// It asks once in a page's life, so this comes before any other work.
scenario("storage is asked to persist once there is work worth keeping", (tab, session) => {
  const persist = mock.fn(async () => true);
  const value = { userAgent: "Chrome/140", storage: { persist } };
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });
  tab.paste(EASY);
  assert.equal(persist.mock.callCount(), 0);
  for (const digit of [1, 4]) session.edit({ type: "entry", cells: [2], digit });
  assert.equal(persist.mock.callCount(), 1);
});

/** Each takes the game on a tab's board by some way, and returns the tab where it arrives. */
const JOURNEYS = {
  reload(tab) {
    tab.reload();
    return tab;
  },
  restart(tab) {
    tab.session.setMode("play");
    tab.session.edit({ type: "clear" });
    return tab;
  },
  library(tab) {
    const { key } = tab.saves.find((save) => tab.library.isOpen(save));
    tab.paste(HARD);
    tab.library.open(tab.saves.find((save) => save.key === key));
    return tab;
  },
  link: (tab) => elsewhere(tab, page.link(tab.game.document, page.linkWorkOf(tab.game))),
  document: (tab) => elsewhere(tab, JSON.stringify(tab.game.document)),
  widget(tab) {
    play(progressOf(tab.game), 2, 4);
    return elsewhere(tab, JSON.stringify(progressOf(tab.game).kept.game.document));
  },
  async export(tab) {
    const file = new Blob([page.exportSaves(tab.library)]);
    const other = elsewhere(tab, HARD);
    await page.importSaves(other.library, file);
    other.library.open(other.library.list(EASY).sound[0]);
    return other;
  },
};

function elsewhere(tab, text) {
  tab.close();
  const other = new Tab();
  other.paste(text);
  return other;
}

test("a puzzle keeps its doubt and its words through any saves, exports, links and documents", () => {
  const some = (items) => fc.option(fc.subarray(items, { minLength: 1 }), { nil: undefined });
  const words = fc.array(
    fc.constantFrom("Fog", "雾 & #1", "<b>100%</b>", 'a\n"b"', "long ".repeat(99).trim()),
    { minLength: 1, maxLength: 6 },
  );
  const remarks = fc.record({
    unread: some(["cages", "norowcol", "ruleset", "a,b&c"]),
    unchecked: some(["r1c1", "r1c4", "r9c9"]),
    writtenRules: fc.option(
      words.map((each) => each.join(" ")),
      { nil: undefined },
    ),
    solution: fc.constantFrom(undefined, EASY_SOLUTION),
  });
  const ways = fc.array(fc.constantFrom(...Object.keys(JOURNEYS)), { minLength: 1, maxLength: 5 });
  const arrivesWhole = async (more, journeys) => {
    const document = JSON.parse(JSON.stringify({ version: 1, size: 9, givens: EASY, ...more }));
    let tab = new Tab();
    try {
      tab.paste(JSON.stringify(document));
      for (const name of journeys) {
        tab.session.edit({ type: "entry", cells: [5], digit: 8 });
        tab = await JOURNEYS[name](tab);
        assert.deepEqual(tab.game.document, document, name);
      }
    } finally {
      tab.close();
    }
  };
  return fc.assert(fc.asyncProperty(remarks, ways, arrivesWhole), { seed: 23, numRuns: 60 });
});

scenario("a link with doubt brings it to work that was saved without", (tab, session) => {
  tab.paste(EASY);
  session.edit({ type: "entry", cells: [2], digit: 4 });
  tab.paste(HARD);
  tab.paste(DOUBTFUL);
  assert.deepEqual([doubtOf(tab.game), tab.game.entries[2]], [DOUBT, 4]);
});

scenario("every key of a released save opens", () => {
  const promised = (name) => JSON.parse(readFileSync(`tests/promises/${name}`, "utf8"));
  const released = [promised("save-1.json"), ...promised("saves-1.json").saves];
  for (const saved of [...released, promised("save-1-doubt.json")]) {
    const { unread, writtenRules, ...rest } = saved;
    const again = JSON.parse(page.encodeSave(page.decodeSave(JSON.stringify(saved), "")));
    const document = JSON.parse(JSON.stringify({ ...saved.document, unread, writtenRules }));
    assert.deepEqual(again, { wiped: saved.marks.map(() => 0), ...rest, document });
  }
});

scenario("two tabs of the page that play one puzzle share its save", (tab, session) => {
  tab.paste(EASY);
  session.setMode("play");
  const other = new Tab({ isBeside: true });
  session.edit({ type: "entry", cells: [2], digit: 4 });
  other.session.edit({ type: "entry", cells: [3], digit: 6 });
  session.edit({ type: "entry", cells: [5], digit: 8 });
  other.close();
  tab.reload();
  assert.deepEqual([tab.saves.length, tab.game.entries.slice(2, 6)], [1, [4, 6, 0, 8]]);
});

scenario("Export all takes the saves that cannot be opened too", (tab) => {
  tab.paste(EASY);
  localStorage.setItem("shudu:save:later", '{"version":7}');
  localStorage.setItem("shudu:save:cut", '{"version":1,"docu');
  const { saves } = JSON.parse(page.exportSaves(tab.library));
  assert.deepEqual(saves.slice(1), [{ version: 7 }, '{"version":1,"docu']);
});

scenario("a board says when storage refuses, and catches up when it takes", () => {
  const progress = progressOf(gameOf(EASY));
  const full = mock.method(Object.getPrototypeOf(localStorage), "setItem", () => {
    throw new Error("full");
  });
  const isSaved = play(progress, 2, 4);
  full.mock.restore();
  assert.deepEqual([isSaved, play(progress, 2, 4)], [false, true]);
  assert.equal(progressOf(gameOf(EASY)).kept.game.entries[2], 4);
});

scenario("a board that was only looked at stores nothing", () => {
  const progress = progressOf(gameOf(EASY));
  progress.save({ ...progress.kept, level: "easy" });
  assert.deepEqual(Object.keys(localStorage), []);
});

scenario("a board finds a reader's work under the key that earlier releases gave it", () => {
  const constraints = [
    { type: "thermo", cells: ["r1c1", "r1c2"] },
    { type: "kropki", cells: ["r2c1", "r2c2"], kind: "black" },
  ];
  const game = gameOf(JSON.stringify({ version: 1, size: 9, givens: EASY, constraints }));
  assert.equal(page.keyOf(game), `${EASY}|||||||kropki:black:::r2c1r2c2,thermo::::r1c1r1c2`);
});

const [EVE, NEXT] = ["2026-12-31", "2027-01-01"];

for (const level of ["easy", "beginner"])
  scenario(`a half-done ${level} daily outlasts an idle tab, and has a way back`, async () => {
    const visit = async (today, wanted) => {
      const days = new page.Days({ level, size: 4, rules: "" });
      return { days, game: await days.open(today, wanted) };
    };
    const { game } = await visit(EVE);
    play(progressOf(game), game.document.givens.indexOf("."), 1);
    assert.equal((await visit(NEXT, NEXT)).game.daily.date, NEXT);
    const reloaded = await visit(NEXT);
    assert.equal(reloaded.game.daily.date, EVE);
    await new Promise((done) => setTimeout(done, 2));
    reloaded.days.choose(NEXT);
    const moved = await visit(NEXT);
    assert.deepEqual([moved.game.daily.date, moved.days.unfinished], [NEXT, EVE]);
    moved.days.choose(EVE);
    assert.equal((await visit(NEXT)).game.daily.date, EVE);
  });

scenario("a daily that an earlier release left half done is taken up after midnight", async () => {
  const shown = { version: 1, date: EVE, puzzle: EASY };
  localStorage.setItem("shudu:daily:medium||", JSON.stringify(shown));
  play(progressOf(gameOf(EASY)), 2, 4);
  const game = await new page.Days({ level: "medium", rules: "" }).open(NEXT);
  assert.deepEqual([game.daily.date, game.document.givens], [EVE, EASY]);
});
