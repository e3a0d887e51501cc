// Random sequences of everything that a user can do to a session, reloads included.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { page, Tab } from "./support/browser-tab.js";

const CAGES = [{ sum: 3, cells: ["r1c1", "r1c2"] }];
const REGIONS = "AABBACBBACDDCCDD";
const TEXTS = [
  "1..4.4....4.4..1",
  "12.......3.....1",
  "#p=1004000000000003&rules=diagonal",
  "#p=1004040000404001&entries=0200000000000000&marks=0060000000000000",
  JSON.stringify({ version: 1, size: 4, givens: "...4.......3....", cages: CAGES }),
  "1..4.4....4.4..1\n.2.3............\n12.......3.....1",
  "not a puzzle",
];
const RULES = [
  ...[[], ["latin"], ["diagonal"]].map((rules) => ({ rules, regions: undefined })),
  { regions: REGIONS, rules: [] },
  { cages: CAGES },
  { cages: undefined },
];

const cell = fc.nat(15);
const digit = fc.integer({ min: 1, max: 4 });
const none = fc.constant(undefined);
const edit = (type) => [none, ({ session }) => session.edit({ type })];

/** The actions that work on the puzzle that is on the board. */
const WORK = {
  type: [fc.constantFrom(..."12340."), (tab, key) => tab.type(key)],
  space: [none, (tab) => tab.type(" ")],
  skip: [none, ({ session }) => page.skip(session)],
  backspace: [none, ({ session }) => page.backspace(session)],
  delete: [none, ({ session }) => page.erase(session)],
  tap: [
    cell,
    ({ session }, at) => {
      session.pick(at);
      page.paint(session);
    },
  ],
  pen: [fc.constantFrom("printed", "mine"), ({ session }, pen) => session.setTools({ pen })],
  brush: [
    fc.option(digit, { nil: undefined }),
    ({ session }, brush) => session.setTools({ brush }),
  ],
  mode: [fc.constantFrom("enter", "play"), ({ session }, mode) => session.setMode(mode)],
  switchAuthor: [cell, ({ session }, at) => session.edit({ type: "switch-author", cell: at })],
  takeOut: [fc.array(cell), ({ session }, cells) => session.edit({ type: "take-out", cells })],
  step: [
    fc.record({ cell, digit }),
    ({ session }, one) => session.edit({ type: "step", place: [], remove: [one] }),
  ],
  fillMarks: [none, ({ session }) => page.fillMarks(session)],
  refill: [cell, ({ session }, at) => session.edit({ type: "refill-marks", cells: [at] })],
  select: [fc.array(cell), ({ session }, cells) => session.choose(cells, cells[0] ?? 0)],
  layer: [
    fc.constantFrom("digits", "marks", "corners", "colours", "markColours", "highlight"),
    ({ session }, layer) => page.setLayer(session, layer),
  ],
  hideSolution: edit("hide-solution"),
  hideRevealed: edit("hide-revealed"),
  solve: [none, ({ session }) => page.solve(session)],
  reveal: [cell, ({ session }, at) => page.revealCell(session, at)],
};

/** The actions that leave a save for another, or for none. */
const LEAVING = {
  paste: [fc.constantFrom(...TEXTS), (tab, text) => tab.paste(text)],
  turnPage: [
    fc.nat(2),
    ({ session }, to) =>
      session.collection && page.showPuzzle(session, session.collection.puzzles, to),
  ],
  openSave: [
    fc.nat(),
    ({ library, saves }, at) => saves[0] && library.open(saves[at % saves.length]),
  ],
  changeRules: [fc.constantFrom(...RULES), (tab, changes) => tab.revise(changes)],
  clear: edit("clear"),
  reload: [none, (tab) => tab.reload()],
};

const HISTORY = {
  undo: [none, ({ session }) => session.undo()],
  redo: [none, ({ session }) => session.redo()],
};

const ACTIONS = { ...WORK, ...LEAVING, ...HISTORY };
const action = fc.oneof(
  ...Object.entries(ACTIONS).map(([name, [argument]]) => ({
    weight: { type: 5, paste: 2, changeRules: 2, undo: 3, tap: 2, layer: 2, mode: 2 }[name] ?? 1,
    arbitrary: fc.record({ name: fc.constant(name), argument, isUndone: fc.boolean() }),
  })),
);

const workOf = ({ id, mode, solution, shelved, awaitsGivens, won, wiped, struck, ...work }) =>
  JSON.stringify(
    Object.entries(work)
      .filter(([, part]) => part)
      .sort(),
  );

/** The cells whose givens an action is aimed at. `typed` holds those written since the last tap. */
function aimOf({ name, argument }, { session, game }, typed) {
  if (name === "switchAuthor") return [argument];
  if (game.mode === "play" || session.tools.pen === "mine") return [];
  if (name === "type" || name === "delete") return [session.cursor];
  return name === "backspace" ? [typed.at(-1)?.cell ?? session.cursor] : [];
}

async function play(actions) {
  const tab = new Tab();
  tab.session.edit({ type: "open", game: page.newGame(page.emptyDocument(4), "enter") });
  tab.reload();
  let typed = [];
  /** The keys of the saves that were worked on, or returned to. Any other may be passed through. */
  const kept = new Set();
  const openKey = () => tab.saves.find((save) => tab.library.isOpen(save))?.key;
  try {
    for (const each of actions) {
      const { name, argument, isUndone } = each;
      const { game: before, saves } = tab;
      const [keyBefore, aim, cursor] = [openKey(), aimOf(each, tab, typed), tab.session.cursor];
      await ACTIONS[name][1](tab, argument);
      const { game: after, session } = tab;

      const isTyping = before.mode === "enter" && ["type", "space", "skip"].includes(name);
      if (isTyping) typed.push({ cell: cursor });
      else if (name === "backspace" && before.mode === "enter") typed.pop();
      else if (!session.typed) typed = [];
      if (name === "tap") assert.equal(session.typed, undefined);
      if (name in WORK || name === "changeRules") {
        const changed = [...before.document.givens].flatMap((given, at) =>
          given === after.document.givens[at] || aim.includes(at) ? [] : [at],
        );
        assert.deepEqual(changed, [], "a given changed by an edit that was not aimed at it");
      }
      if (after.id !== before.id && name in LEAVING && name !== "clear")
        assert.equal(session.canUndo, false, "Undo leads into another puzzle");
      if (name === "reload") assert.equal(workOf(after), workOf(before), "a reload lost work");

      const now = new Map(tab.saves.map(({ key, game }) => [key, workOf(game)]));
      for (const { key, game } of saves) {
        const isInHand = key === keyBefore && !(name in LEAVING);
        const mayPass = ["turnPage", "changeRules"].includes(name) && key === keyBefore;
        if (isInHand || (mayPass && !kept.has(key) && !now.has(key))) continue;
        assert.equal(now.get(key), workOf(game), "a save was lost, or altered by work on another");
      }
      if ((name in WORK || ["reload", "openSave"].includes(name)) && after !== before)
        kept.add(openKey());

      if (
        isUndone &&
        after !== before &&
        (after.id === before.id || name === "clear") &&
        !["mode", "reload", ...Object.keys(HISTORY)].includes(name)
      ) {
        session.undo();
        assert.deepEqual(tab.game, before, "Undo did not restore the game");
        session.redo();
        assert.deepEqual(tab.game, after, "Redo did not restore the game");
        if (after.id !== before.id) typed = [];
      }
    }
  } finally {
    tab.close();
  }
}

test("no sequence of actions changes a given unasked, harms a save, or defeats Undo", () =>
  fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 50, size: "max" }), play), {
    seed: 12,
    numRuns: 150,
  }));
