// The page's saved games: one entry in storage for each, so that opening one never loses another.
import { messageOf } from "../engine/errors.js";
import { emptyDocument, hasProgress, isBlank, newGame } from "../game/game.js";
import { decodeSave, encodeSave } from "../game/save.js";
import { Session } from "../game/session.js";
import { storage } from "../game/storage.js";
import { say } from "../messages/index.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Save } from "../game/save.js" */

const saves = storage("shudu:save:");
/** Which save is open: in this tab, and in whichever tab was used last. */
const bookmarks = [storage("shudu:", "sessionStorage"), storage("shudu:")];

/** @param {Game} game */
const isWorthless = (game) => isBlank(game.document) && !hasProgress(game);

export class Library {
  #report;
  /** @type {Message | undefined} */
  #problem;
  /**
   * For each game, its key in storage, and the text that this tab last saw there.
   * @type {Map<string, { key: string, text: string | undefined }>}
   */
  #slots = new Map();

  /** @param {(problem: Message | undefined) => void} report */
  constructor(report) {
    this.#report = report;
    const key = bookmarks.map((bookmark) => bookmark.get("open")).find(Boolean);
    const found = key ? this.#read(key) : undefined;
    const save = found && "game" in found ? found : undefined;
    this.#problem = found && "problem" in found ? found.problem : undefined;
    this.session = new Session(save?.game ?? newGame(emptyDocument(9), "enter"));
    if (save) this.#adopt(save);
  }

  /** Saves from now on, after each edit and when the page is left. */
  start() {
    this.#report(this.#problem);
    let previous = this.session.game;
    this.session.addEventListener("edit", () => {
      if (previous.id !== this.session.game.id) this.#leave(previous);
      previous = this.session.game;
      this.#write(previous);
    });
    // Only the clock has moved by now, which is not worth a second copy beside another tab's.
    const saveClock = () => this.#owns(previous) && this.#write(previous);
    addEventListener("pagehide", saveClock);
    document.addEventListener("visibilitychange", saveClock);
  }

  /** Every save that holds something, newest first, and then those that cannot be opened. */
  list() {
    const found = saves.keys().flatMap((key) => this.#read(key) ?? []);
    return {
      sound: found
        .filter((each) => "game" in each)
        .filter(({ game }) => !isWorthless(game))
        .sort((a, b) => b.savedAt - a.savedAt),
      unreadable: found.filter((each) => "problem" in each),
    };
  }

  /** @param {Save} save */
  open(save) {
    if (this.isOpen(save)) return;
    this.#adopt(save);
    this.session.edit({ type: "open", game: save.game });
  }

  /** @param {Save} save */
  isOpen({ game }) {
    return this.#slots.get(this.session.game.id)?.key === game.id;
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
   * @returns {Save | { key: string, problem: Message } | undefined}
   */
  #read(key) {
    const text = saves.get(key);
    try {
      return text === undefined ? undefined : decodeSave(text, key);
    } catch (error) {
      return { key, problem: messageOf(error) };
    }
  }

  /** @param {Save} save */
  #adopt({ game: { id }, seconds }) {
    this.#slots.set(id, { key: id, text: saves.get(id) });
    this.session.clock.set(id, seconds);
  }

  /**
   * Whether the game's save is as this tab left it.
   * @param {Game} game
   */
  #owns({ id }) {
    const slot = this.#slots.get(id);
    return slot !== undefined && saves.get(slot.key) === slot.text;
  }

  /** @param {Game} game */
  #leave(game) {
    const slot = this.#slots.get(game.id);
    if (slot && this.#owns(game) && isWorthless(game)) saves.remove(slot.key);
  }

  /** @param {Game} game */
  #write(game) {
    // Where another tab has written since, this tab's work goes beside it under a new key.
    const kept = this.#owns(game) ? this.#slots.get(game.id) : undefined;
    const key = kept?.key ?? newGame(game.document, game.mode).id;
    const seconds = this.session.clock.read(game.id);
    const text = encodeSave({ game, seconds, savedAt: Date.now() });
    const stored = saves.set(key, text);
    if (stored) this.#slots.set(game.id, { key, text });
    const isSafe = stored && bookmarks.map((bookmark) => bookmark.set("open", key)).some(Boolean);
    const problem = isSafe ? undefined : say("not_saved");
    if (problem?.code !== this.#problem?.code) this.#report(problem);
    this.#problem = problem;
  }
}
