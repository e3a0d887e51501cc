// Saves in the browser's storage. The page and the widget differ only in the keys that they choose.
import { messageOf } from "../engine/errors.js";
import { hasProgress, isBlank, isSame, isSamePuzzle, newId } from "../game/game.js";
import { LAYERS } from "../game/layers.js";
import { storage } from "../game/storage.js";
import { decodeSave, encodeSave, recordOf } from "./format.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Save, Snapshot } from "./format.js" */

/** @typedef {Save & { key: string }} Filed A save, and its key in storage. */
/** @typedef {{ key: string, problem: Message }} Unreadable It is never written over. */

/** @param {Game} game */
export const isWorthless = (game) => isBlank(game.document) && !hasProgress(game);

export class Store {
  /**
   * @param {string} prefix
   * @param {"localStorage" | "sessionStorage"} [kind]
   */
  constructor(prefix, kind) {
    this.texts = storage(prefix, kind);
  }

  /**
   * @param {string} key
   * @returns {Filed | Unreadable | undefined}
   */
  read(key) {
    const text = this.texts.get(key);
    try {
      return text === undefined ? undefined : { ...decodeSave(text, newId()), key };
    } catch (error) {
      return { key, problem: messageOf(error) };
    }
  }
}

/** One board's hold on a key, which other boards and tabs may be writing to as well. */
export class Slot {
  #store;
  /** What this board last read or saved. */
  #base;
  /** The stored text, if it holds just that. @type {string | undefined} */
  #text;

  /**
   * @param {Store} store
   * @param {string} key
   * @param {Snapshot} [base] What the board starts from.
   */
  constructor(store, key, base) {
    this.#store = store;
    this.key = key;
    this.#base = base && comparable(base);
    this.#text = store.texts.get(key);
  }

  /** Whether no other board has written here. */
  get isUndisturbed() {
    return this.#store.texts.get(this.key) === this.#text;
  }

  /**
   * Saves what has changed since the last call, over what any other board has saved meanwhile. If
   * that is another puzzle or cannot be read, the key is "taken" and stays as it is.
   * @param {Snapshot} snapshot
   * @returns {"saved" | "taken" | "refused"}
   */
  save(snapshot) {
    const [base, own] = [this.#base, comparable(snapshot)];
    if (isSame(own, base)) return "saved";
    const other = this.isUndisturbed ? undefined : this.#store.read(this.key);
    const merged = other ? "game" in other && base && merge(other, base, own) : own;
    if (!merged) return "taken";
    const text = encodeSave({ ...merged, savedAt: Date.now() });
    // After a refusal the next call has these changes to make as well.
    if (!this.#store.texts.set(this.key, text)) return "refused";
    if (base && !isSame(own.game, base.game) && !isWorthless(own.game)) askToPersist();
    this.#base = own;
    this.#text = other ? undefined : text;
    return "saved";
  }
}

/**
 * A snapshot without what differs each time that it is read.
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
const comparable = (snapshot) => ({ game: { ...snapshot.game, id: "" }, ...recordOf(snapshot) });

/**
 * What is stored, with the changes from `before` to `after`, if all three are of one puzzle.
 * @param {Snapshot} stored
 * @param {Snapshot} before
 * @param {Snapshot} after
 * @returns {Snapshot | undefined}
 */
function merge(stored, before, after) {
  if (![before, after].every(({ game }) => isSamePuzzle(game, stored.game))) return undefined;
  const game = { ...after.game };
  if (game.won === before.game.won) game.won = stored.game.won;
  for (const [name, { holds }] of LAYERS) {
    const cells = after.game[name] ?? before.game[name] ?? stored.game[name];
    /** @type {(snapshot: Snapshot, cell: number) => any} */
    const at = (snapshot, cell) => snapshot.game[name]?.[cell] ?? (holds === "text" ? "" : 0);
    if (!cells || name === "solution") continue;
    game[name] = cells.map((_, cell) =>
      at(at(after, cell) === at(before, cell) ? stored : after, cell),
    );
  }
  const hinted = [...new Set([stored, after].flatMap((each) => each.hinted ?? []))];
  const seconds = Math.max(0, stored.seconds + after.seconds - before.seconds);
  return { ...after, game, seconds, hinted: hinted.length ? hinted : undefined };
}

let hasAsked = false;

/** Asks the browser not to clear the saves when it runs short of room. Firefox would prompt. */
function askToPersist() {
  const { navigator } = globalThis;
  if (hasAsked || /Firefox\//.test(navigator?.userAgent)) return;
  hasAsked = true;
  navigator?.storage?.persist?.().catch(() => {});
}
