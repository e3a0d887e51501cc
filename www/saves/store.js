// Saves in the browser's storage. The page and the widget differ only in the keys that they choose.
import { messageOf } from "../engine/errors.js";
import { hasProgress, isBlank, isSame, newId } from "../game/game.js";
import { storage } from "../game/storage.js";
import { decodeSave, encodeSave, recordOf } from "./format.js";
import { countEdits, merge, rescue } from "./merge.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Save, Snapshot } from "./format.js" */

/** @typedef {Save & { key: string }} Filed A save, and its key in storage. */
/** @typedef {{ key: string, problem: Message }} Unreadable It is never written over. */

/** @param {Game} game */
export const isWorthless = (game) => isBlank(game.document) && !hasProgress(game);

export class Store {
  /** What this tab last wrote under each key. @type {Map<string, string>} */
  #written = new Map();

  /**
   * @param {string} prefix
   * @param {"localStorage" | "sessionStorage"} [kind]
   */
  constructor(prefix, kind) {
    this.texts = storage(prefix, kind);
  }

  /**
   * @param {string} key
   * @param {string} [text] Stands in for the stored one.
   * @returns {Filed | Unreadable | undefined}
   */
  read(key, text = this.texts.get(key)) {
    try {
      return text === undefined ? undefined : { ...decodeSave(text, newId()), key };
    } catch (error) {
      return { key, problem: messageOf(error) };
    }
  }

  /**
   * Returns the text, if the browser took it.
   * @param {string} key
   * @param {Save} save
   */
  write(key, save) {
    const text = encodeSave(save);
    if (!this.texts.set(key, text)) return undefined;
    if (!this.#written.size) this.texts.watch((...change) => this.mend(...change));
    this.#written.set(key, text);
    return text;
  }

  /**
   * A tab sees another's write a moment late, and may have written over it. Whichever of the two
   * hears of that first puts the edits back.
   * @param {string} key
   * @param {string} [theirs] What the other tab wrote.
   */
  mend(key, theirs) {
    if (!this.#written.has(key)) return;
    for (const text of [theirs, this.#written.get(key)]) {
      if (!text || text === this.texts.get(key)) continue;
      const [stored, other] = [this.read(key), this.read(key, text)];
      const mended =
        stored && other && "game" in stored && "game" in other && rescue(stored, other);
      if (mended) this.write(key, mended);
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
  /** The counts in that text. */
  #edits;

  /**
   * @param {Store} store
   * @param {string} key
   * @param {Snapshot & Partial<Save>} [base] What the board starts from.
   */
  constructor(store, key, base) {
    this.#store = store;
    this.key = key;
    this.#base = base && comparable(base);
    this.#text = store.texts.get(key);
    this.#edits = base?.edits;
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
    this.#store.mend(this.key);
    const other = this.isUndisturbed ? undefined : this.#store.read(this.key);
    if (other && "problem" in other) return "taken";
    const merged = other ? base && merge(other, base, own) : own;
    if (!merged) return "taken";
    const edits = countEdits(other ? other.edits : this.#edits, (base ?? own).game, own.game);
    const text = this.#store.write(this.key, { ...merged, edits, savedAt: Date.now() });
    // After a refusal the next call has these changes to make as well.
    if (!text) return "refused";
    if (base && !isSame(own.game, base.game) && !isWorthless(own.game)) askToPersist();
    this.#base = own;
    this.#text = other ? undefined : text;
    this.#edits = edits;
    return "saved";
  }
}

/**
 * A snapshot without what differs each time that it is read.
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
const comparable = (snapshot) => ({ game: { ...snapshot.game, id: "" }, ...recordOf(snapshot) });

let hasAsked = false;

/** Asks the browser not to clear the saves when it runs short of room. Firefox would prompt. */
function askToPersist() {
  const { navigator } = globalThis;
  if (hasAsked || /Firefox\//.test(navigator?.userAgent)) return;
  hasAsked = true;
  navigator?.storage?.persist?.().catch(() => {});
}
