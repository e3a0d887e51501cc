// A reader's progress on one board, in the host's storage.
import { hasProgress, isSame, isSamePuzzle } from "../game/game.js";
import { say } from "../messages/index.js";
import { spellRules } from "../rules/common/names.js";
import { loadWasmForSaves, recordOf } from "./format.js";
import { Slot, Store } from "./store.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Save, Snapshot } from "./format.js" */

const PREFIX = "shudu:board:";
const shared = new Store(PREFIX);
const ofThisTab = new Store(PREFIX, "sessionStorage");

/**
 * Names a game as its author set it, however it was written. Every later release must give the
 * same name, so this spells out its parts and does not follow the document's format.
 * @param {Game} game
 */
export function keyOf(game) {
  const { givens, candidates } = game.document;
  const { first, later } = spellRules(game.document);
  const parts = [
    givens,
    ...first,
    candidates?.join(";"),
    hasProgress(game) ? [game.entries, game.marks] : "",
    ...later,
  ];
  return parts.join("|").replace(/\|+$/, "");
}

export class Progress {
  #key;
  /** What the board starts from. @type {Snapshot & Partial<Save>} */
  kept;
  /** Why a save was passed over. @type {Message | undefined} */
  problem;
  #slot;
  #isEditable;
  #isBegun = false;

  /**
   * Loads what it takes to open the saves under a key.
   * @param {string} key
   */
  static prepare(key) {
    const textsIn = (/** @type {Store} */ { texts }) =>
      texts.keys().flatMap((each) => (each.replace(/\++$/, "") === key ? texts.get(each) : []));
    return loadWasmForSaves([shared, ofThisTab].flatMap(textsIn));
  }

  /**
   * @param {string} key
   * @param {Game} game The game to show if none was saved.
   */
  constructor(key, game) {
    this.#key = key;
    this.#isEditable = game.mode === "enter";
    const [found, own] = [this.#find(shared), this.#find(ofThisTab).save];
    const { save } = found;
    // Each tab keeps the puzzle that was typed into it.
    const isOwn = own && !(save && isSamePuzzle(own.game, save.game));
    this.kept = (isOwn ? own : save) ?? { game, seconds: 0 };
    this.problem = save ? undefined : found.problem;
    this.#slot = new Slot(shared, found.key, this.kept);
  }

  /**
   * Returns whether the browser has the progress.
   * @param {Snapshot} shown
   */
  save({ game: { solution, ...game }, ...record }) {
    // Solve's digits would give the solution away on the next visit.
    const snapshot = { game, ...record };
    // A board that has only been looked at leaves nothing in the host's storage.
    this.#isBegun ||=
      !isSame(game, this.kept.game) ||
      !isSame({ ...record, level: 0 }, { ...recordOf(this.kept), level: 0 });
    if (!this.#isBegun) return true;
    if (this.#isEditable) new Slot(ofThisTab, this.#find(ofThisTab).key).save(snapshot);
    let outcome = this.#slot.save(snapshot);
    if (outcome === "taken") {
      // The tab that typed the other puzzle has a copy of its own.
      this.#slot = new Slot(shared, this.#find(shared).key);
      outcome = this.#slot.save(snapshot);
    }
    return outcome === "saved";
  }

  /**
   * The save, or the key for one. A save that cannot be read stays, and the next key is used.
   * @param {Store} store
   * @returns {{ key: string, save?: Save, problem?: Message }}
   */
  #find(store) {
    let problem;
    for (let key = this.#key; ; key += "+") {
      const found = store.read(key);
      if (!found || "game" in found) return { key, save: found, problem };
      problem = found.problem.code === "save_too_new" ? found.problem : say("save_damaged");
    }
  }
}
