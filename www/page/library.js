// The page's saved games: one entry in storage for each, so that opening one never loses another.
import { messageOf } from "../engine/errors.js";
import {
  emptyDocument,
  hasProgress,
  isBlank,
  isSame,
  newGame,
  newId,
  rulesOf,
  unnamed,
} from "../game/game.js";
import { decodeSave, encodeSave, isSameWork, loadWasmForSaves } from "../game/save.js";
import { Session } from "../game/session.js";
import { storage } from "../game/storage.js";
import { say } from "../messages/index.js";

/** @import { Inspection, Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Action } from "../game/reduce.js" */
/** @import { Save } from "../game/save.js" */

/** @typedef {Save & { key: string }} Filed A save, and its key in storage. */

/**
 * Where a game is saved.
 * @typedef {object} Slot
 * @property {string} key
 * @property {"opened" | "ruled"} [untouched] How this tab made the save, until it is worked on.
 */

export const saves = storage("shudu:save:");
/** Which save is open: in this tab, and in whichever tab was used last. */
const bookmarks = [storage("shudu:", "sessionStorage"), storage("shudu:")];

const openKey = () => bookmarks.map((bookmark) => bookmark.get("open")).find(Boolean);

/** Loads what it takes to open the save that a new `Library` starts with. */
export const prepareLibrary = () => loadWasmForSaves([saves.get(openKey() ?? "")]);

/** @param {Game} game */
const isWorthless = (game) => isBlank(game.document) && !hasProgress(game);

/**
 * The kinds of rule in force. Mending a drawing does not change them.
 * @param {Game} game
 * @param {Inspection} view
 */
function kindsOfRule({ document }, { houses }) {
  const drawn = Object.entries(rulesOf(document)).map(([key, part]) => [
    key,
    Array.isArray(part) && [...new Set(part.map((/** @type {any} */ rule) => rule.type))],
  ]);
  return [document.rules, drawn, [...new Set(houses.map(({ kind }) => kind))]];
}

export class Library {
  #report;
  /** @type {Message | undefined} */
  #problem;
  /** @type {Map<string, Slot>} By the game's id. */
  #slots = new Map();
  /** @type {Map<string, string | undefined>} For each key, the text that this tab last saw there. */
  #seen = new Map();
  /** The game that was on the board at the last edit. */
  #shown;

  /** @param {(problem: Message | undefined) => void} report */
  constructor(report) {
    this.#report = report;
    const key = openKey();
    const found = key ? this.#read(key) : undefined;
    const save = found && "game" in found ? found : undefined;
    this.#problem = found && "problem" in found ? found.problem : undefined;
    const game = save?.game ?? newGame(emptyDocument(9), "enter");
    this.session = new Session(game, { recall: (opened) => this.#recall(opened) });
    this.#shown = { game, kinds: kindsOfRule(game, this.session.view) };
    if (save) this.#takeUp(save);
  }

  /** Saves from now on, after each edit. */
  start() {
    this.#report(this.#problem);
    this.session.addEventListener("edit", (event) => {
      this.#follow(/** @type {CustomEvent<Action | null>} */ (event).detail);
    });
    this.session.addEventListener("inspect", () => {
      const { game, view } = this.session;
      if (game.document === this.#shown.game.document) this.#shown.kinds = kindsOfRule(game, view);
    });
  }

  /** Saves the time played, which is not worth a second copy beside another tab's. */
  saveClock() {
    const slot = this.#ownSlot(this.session.game.id);
    if (slot) this.#write(slot.key);
  }

  /**
   * Every save that holds something, newest first, and then those that cannot be opened.
   * @param {string} [givens] Leaves out the saves of other givens, without the cost of reading them.
   */
  list(givens = "") {
    const keys = saves.keys().filter((key) => saves.get(key)?.includes(givens));
    const found = keys.flatMap((key) => this.#read(key) ?? []);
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
   * @param {string} key
   * @returns {Filed | { key: string, problem: Message } | undefined}
   */
  #read(key) {
    const text = saves.get(key);
    try {
      return text === undefined ? undefined : { ...decodeSave(text, newId()), key };
    } catch (error) {
      return { key, problem: messageOf(error) };
    }
  }

  /**
   * A puzzle takes up saved work on it, unless it brings other work of its own.
   * @param {Game} opened
   * @returns {Game}
   */
  #recall(opened) {
    if (this.#slots.has(opened.id) || isWorthless(opened)) return opened;
    const parts = /** @type {(keyof Game)[]} */ (
      hasProgress(opened) ? ["entries", "marks", "corners", "colours", "markColours"] : []
    );
    /** @param {{ game: Game }} other */
    const matches = ({ game }) =>
      isSame(unnamed(game.document), unnamed(opened.document)) &&
      parts.every((part) => isSame(game[part], opened[part]));
    const isShown = matches(this.session);
    const save = isShown ? undefined : this.list(opened.document.givens).sound.find(matches);
    if (!isShown && !save) return opened;
    const { solution, ...game } = save ? this.#takeUp(save) : this.session.game;
    if (opened.document.title || opened.document.author) game.document = opened.document;
    game.daily = opened.daily ?? game.daily;
    return opened.mode === "play" ? { ...game, mode: "play" } : game;
  }

  /** @param {Filed} save */
  #takeUp({ game, key, seconds }) {
    this.#claim(key);
    this.#slots.set(game.id, { key });
    this.session.clock.set(game.id, seconds);
    return game;
  }

  /**
   * Makes a save this tab's to write. If another tab has changed it, the games in this tab's
   * history are out of date, and lose their hold on it.
   * @param {string} key
   */
  #claim(key) {
    for (const [id, slot] of this.#slots) {
      if (slot.key !== key) continue;
      if (this.#ownSlot(id)) slot.untouched = undefined;
      else this.#slots.delete(id);
    }
    this.#seen.set(key, saves.get(key));
  }

  /**
   * The slot, if its save is as this tab left it.
   * @param {string} id
   */
  #ownSlot(id) {
    const slot = this.#slots.get(id);
    return slot && saves.get(slot.key) === this.#seen.get(slot.key) ? slot : undefined;
  }

  /** @param {Action | null} action */
  #follow(action) {
    const { game, view } = this.session;
    const before = this.#shown;
    this.#shown = { game, kinds: kindsOfRule(game, view) };
    const isRuleChange = game.id === before.game.id && !isSame(this.#shown.kinds, before.kinds);
    const left = this.#ownSlot(before.game.id);
    // After a change of rules, or another tab's work, the save stays and this one goes beside it.
    const slot = (!isRuleChange && this.#ownSlot(game.id)) || this.#newSlot(isRuleChange);
    if (slot === left) slot.untouched = undefined;
    this.#slots.set(game.id, slot);
    if (!this.#write(slot.key) || !left || left.key === slot.key) return;
    // Paging past a puzzle, or passing through a choice of rules, leaves no save behind.
    const isPaging = action?.type === "open" && action.isPaging;
    const wasPassed = left.untouched && (isPaging || (isRuleChange && left.untouched === "ruled"));
    if (wasPassed || isWorthless(before.game)) saves.remove(left.key);
  }

  /**
   * A new key, unless a change of rules has led back to a puzzle that is saved just so.
   * @param {boolean} isRuleChange
   * @returns {Slot}
   */
  #newSlot(isRuleChange) {
    const { game } = this.session;
    const others = isRuleChange ? this.list(game.document.givens).sound : [];
    const twin = others.find((save) => isSameWork(save.game, game));
    if (!twin) return { key: newId(), untouched: isRuleChange ? "ruled" : "opened" };
    this.#claim(twin.key);
    return { key: twin.key };
  }

  /**
   * Saves the game on the board, and returns whether the browser took it.
   * @param {string} key
   */
  #write(key) {
    const { game, clock } = this.session;
    const text = encodeSave({ game, seconds: clock.read(game.id), savedAt: Date.now() });
    const stored = saves.set(key, text);
    if (stored) this.#seen.set(key, text);
    const isSafe = stored && bookmarks.map((bookmark) => bookmark.set("open", key)).some(Boolean);
    const problem = isSafe ? undefined : say("not_saved");
    if (problem?.code !== this.#problem?.code) this.#report(problem);
    this.#problem = problem;
    return stored;
  }
}
