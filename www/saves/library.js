// The page's saved games: one entry in storage for each, so that opening one never loses another.
import {
  emptyDocument,
  hasProgress,
  isSame,
  isSamePuzzle,
  isSameWork,
  newGame,
  newId,
} from "../game/game.js";
import { IN_LINKS } from "../game/layers.js";
import { Session } from "../game/session.js";
import { storage } from "../game/storage.js";
import { viewOf } from "../game/view.js";
import { say } from "../messages/index.js";
import { rulesOf } from "../rules/common/names.js";
import { loadWasmForSaves, recordOf } from "./format.js";
import { isWorthless, Slot, Store } from "./store.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Action } from "../game/reduce.js" */

/** @typedef {import("./store.js").Filed} Filed */

const store = new Store("shudu:save:");
export const saves = store.texts;
/** Which save is open: in this tab, and in whichever tab was used last. */
const bookmarks = [storage("shudu:", "sessionStorage"), storage("shudu:")];

const openKey = () => bookmarks.map((bookmark) => bookmark.get("open")).find(Boolean);

/** Loads what it takes to open the save that a new `Library` starts with. */
export const prepareLibrary = () => loadWasmForSaves([saves.get(openKey() ?? "")]);

/**
 * The kinds of rule in force. Mending a drawing does not change them.
 * @param {Game} game
 */
function kindsOfRule({ document }) {
  const drawn = Object.entries(rulesOf(document)).map(([key, part]) => [
    key,
    Array.isArray(part) && [...new Set(part.map((/** @type {any} */ rule) => rule.type))],
  ]);
  const isJigsaw =
    document.regions && viewOf(document).houses.some(({ kind }) => kind === "region");
  return [document.rules, drawn, isJigsaw];
}

/**
 * Whether a saved game is work on a puzzle that has just been opened. Puzzles with the same clues
 * may still differ in what their setters wrote, and one that brings work must bring the same.
 * @param {Game} saved
 * @param {Game} opened
 */
function continues(saved, opened) {
  const agrees = /** @type {const} */ (["writtenRules", "solution"]).every((key) => {
    const [one, other] = [saved.document[key], opened.document[key]];
    return !one || !other || one === other;
  });
  const brought = hasProgress(opened) ? IN_LINKS : [];
  const hasWork = brought.every((name) => isSame(saved[name], opened[name]));
  return isSamePuzzle(saved, opened) && agrees && hasWork;
}

export class Library {
  #report;
  /** @type {Message | undefined} */
  #problem;
  /** @type {Map<string, Slot>} By the game's id. */
  #slots = new Map();
  /** @type {Map<string, "opened" | "ruled">} By key: how this tab made a save, until it is worked on. */
  #untouched = new Map();
  /** The game that was on the board at the last edit. */
  #shown;

  /** @param {(problem: Message | undefined) => void} report */
  constructor(report) {
    this.#report = report;
    const found = store.read(openKey() ?? "");
    const save = found && "game" in found ? found : undefined;
    this.#problem = found && "problem" in found ? found.problem : undefined;
    this.#shown = save?.game ?? newGame(emptyDocument(9), "enter");
    const host = { recall: (/** @type {Game} */ opened) => this.#recall(opened) };
    this.session = new Session(this.#shown, host, save && recordOf(save));
    if (save) this.#takeUp(save);
  }

  /** Saves from now on, after each edit. */
  start() {
    this.#report(this.#problem);
    this.session.addEventListener("edit", (event) => {
      this.#follow(/** @type {CustomEvent<Action | null>} */ (event).detail);
    });
    this.session.addEventListener("record", () => this.saveClock());
  }

  /** Saves the time played and the rest of the record, which are not worth a second copy. */
  saveClock() {
    const { game, record } = this.session;
    // Between an edit and its event, the slot is still that of the game before.
    if (game.document !== this.#shown.document) return;
    this.#slots.get(game.id)?.save({ game, ...record });
  }

  /**
   * Every save that holds something, newest first, and then those that cannot be opened.
   * @param {string} [givens] Leaves out the saves of other givens, without the cost of reading them.
   */
  list(givens = "") {
    const keys = saves.keys().filter((key) => saves.get(key)?.includes(givens));
    const found = keys.flatMap((key) => store.read(key) ?? []);
    return {
      sound: found
        .filter((each) => "game" in each)
        .filter(({ game }) => !isWorthless(game))
        .sort((a, b) => b.savedAt - a.savedAt),
      unreadable: found.filter((each) => "problem" in each),
    };
  }

  /** @param {Filed} save */
  open(save) {
    if (!this.isOpen(save)) this.session.edit({ type: "open", game: this.#takeUp(save) });
  }

  /** @param {Filed} save */
  isOpen({ key }) {
    return this.#slots.get(this.session.game.id)?.key === key;
  }

  /**
   * Deletes a save, and returns a function that brings it back.
   * @param {string} key
   */
  remove(key) {
    const text = saves.get(key);
    saves.remove(key);
    return () => text !== undefined && saves.set(key, text);
  }

  /**
   * A puzzle takes up saved work on it, and keeps any doubt that either has.
   * @param {Game} opened
   * @returns {Game}
   */
  #recall(opened) {
    if (this.#slots.has(opened.id) || isWorthless(opened)) return opened;
    const matches = (/** @type {{ game: Game }} */ { game }) => continues(game, opened);
    const isShown = matches(this.session);
    const save = isShown ? undefined : this.list(opened.document.givens).sound.find(matches);
    if (!isShown && !save) return opened;
    const { solution, ...game } = save ? this.#takeUp(save) : this.session.game;
    game.document = { ...game.document, ...opened.document };
    game.daily = opened.daily ?? game.daily;
    return opened.mode === "play" ? { ...game, mode: "play" } : game;
  }

  /** @param {Filed} save */
  #takeUp(save) {
    const { game, key } = save;
    this.#slots.set(game.id, new Slot(store, key, save));
    this.#untouched.delete(key);
    this.session.records.amend(game.id, recordOf(save));
    return game;
  }

  /** @param {Action | null} action */
  #follow(action) {
    const { game, record, records } = this.session;
    const before = this.#shown;
    this.#shown = game;
    const left = this.#slots.get(before.id);
    if (game.id !== before.id) left?.save({ game: before, ...records.of(before.id) });
    const isRuleChange = game.id === before.id && !isSame(kindsOfRule(game), kindsOfRule(before));
    let slot = isRuleChange ? undefined : this.#slots.get(game.id);
    let outcome = slot && saves.get(slot.key) ? slot.save({ game, ...record }) : "taken";
    // After a change of rules, or of the puzzle in another tab, this save goes beside the old one.
    if (!slot || outcome === "taken") {
      slot = this.#newSlot(isRuleChange);
      outcome = slot.save({ game, ...record });
    }
    this.#slots.set(game.id, slot);
    this.#bookmark(outcome === "saved" ? slot.key : undefined);
    if (slot === left) this.#untouched.delete(slot.key);
    if (outcome !== "saved" || !left?.isUndisturbed || left.key === slot.key) return;
    // Paging past a puzzle, or passing through a choice of rules, leaves no save behind.
    const untouched = this.#untouched.get(left.key);
    const isPaging = action?.type === "open" && action.isPaging;
    const wasPassed = untouched && (isPaging || (isRuleChange && untouched === "ruled"));
    if (wasPassed || isWorthless(before)) saves.remove(left.key);
  }

  /**
   * A new key, unless a change of rules has led back to a puzzle that is saved just so.
   * @param {boolean} isRuleChange
   */
  #newSlot(isRuleChange) {
    const { game } = this.session;
    const others = isRuleChange ? this.list(game.document.givens).sound : [];
    const twin = others.find((save) => isSameWork(save.game, game));
    const key = twin?.key ?? newId();
    if (twin) this.#untouched.delete(key);
    else this.#untouched.set(key, isRuleChange ? "ruled" : "opened");
    return new Slot(store, key, twin);
  }

  /** @param {string} [key] The save that a reload should open, if the browser took it. */
  #bookmark(key) {
    const isSafe = key && bookmarks.map((bookmark) => bookmark.set("open", key)).some(Boolean);
    const problem = isSafe ? undefined : say("not_saved");
    if (problem?.code !== this.#problem?.code) this.#report(problem);
    this.#problem = problem;
  }
}
