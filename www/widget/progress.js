// A reader's progress on one board, in the host's storage.
import { messageOf } from "../engine/errors.js";
import { hasProgress, isSame, unnamed, WORK } from "../game/game.js";
import { decodeSave, encodeSave, loadWasmForSaves } from "../game/save.js";
import { storage } from "../game/storage.js";
import { say } from "../messages/index.js";
import { spellRules } from "../rules/common/names.js";

/** @import { Message } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Save } from "../game/save.js" */

const PREFIX = "shudu:board:";
const shared = storage(PREFIX);
const ofThisTab = storage(PREFIX, "sessionStorage");
const LAYERS = /** @type {const} */ ([...WORK, "wiped", "struck"]);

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
  /** The game as this board last saved it. @type {Omit<Save, "savedAt"> & Partial<Save>} */
  kept;
  /** Why a save was passed over. @type {Message | undefined} */
  problem;
  #isEditable;

  /**
   * Loads what it takes to open the saves under a key.
   * @param {string} key
   */
  static prepare(key) {
    const textsIn = (/** @type {typeof shared} */ store) =>
      store.keys().flatMap((each) => (each.replace(/\++$/, "") === key ? store.get(each) : []));
    return loadWasmForSaves([shared, ofThisTab].flatMap(textsIn));
  }

  /**
   * @param {string} key
   * @param {Game} game The game to show if none was saved.
   */
  constructor(key, game) {
    this.#key = key;
    this.#isEditable = game.mode === "enter";
    this.kept = { game, seconds: 0 };
    const [{ save, problem }, own] = [this.#find(shared), this.#find(ofThisTab).save];
    // Each tab keeps the puzzle that was typed into it.
    this.kept = (own && !(save && isSamePuzzle(own.game, save.game)) ? own : save) ?? this.kept;
    this.problem = save ? undefined : problem;
  }

  /**
   * Saves what has changed since the last call, over what any other board has saved meanwhile.
   * @param {Game} shown
   * @param {number} played Seconds.
   */
  save(shown, played) {
    const before = this.kept;
    // Solve's digits would give the solution away on the next visit.
    const { solution, ...game } = shown;
    if (isSame(game, before.game) && played === before.seconds) return;
    const { key, save } = this.#find(shared);
    const merges = save && isSamePuzzle(save.game, game) && isSamePuzzle(before.game, game);
    const text = encodeSave({
      game: merges ? merge(save.game, before.game, game) : game,
      seconds: merges ? Math.max(0, save.seconds + played - before.seconds) : played,
      savedAt: Date.now(),
    });
    if (this.#isEditable) ofThisTab.set(this.#find(ofThisTab).key, text);
    // After a refusal the next call has these changes to make as well.
    if (shared.set(key, text)) this.kept = { game, seconds: played };
  }

  /**
   * The save, or the key for one. A save that cannot be read stays, and the next key is used.
   * @param {typeof shared} store
   * @returns {{ key: string, save?: Save, problem?: Message }}
   */
  #find(store) {
    let problem;
    for (let key = this.#key; ; key += "+") {
      const text = store.get(key);
      if (text === undefined) return { key, problem };
      try {
        return { key, save: decodeSave(text, this.kept.game.id) };
      } catch (error) {
        const reason = messageOf(error);
        problem = reason.code === "save_too_new" ? reason : say("save_damaged");
      }
    }
  }
}

/**
 * @param {Game} one
 * @param {Game} other
 */
export const isSamePuzzle = (one, other) => isSame(unnamed(one.document), unnamed(other.document));

/**
 * The stored game, with the cells that changed from `before` to `after`.
 * @param {Game} stored
 * @param {Game} before
 * @param {Game} after
 */
function merge(stored, before, after) {
  const merged = { ...after };
  for (const layer of LAYERS) {
    const cells = after[layer] ?? before[layer] ?? stored[layer];
    const blank = layer === "markColours" ? "" : 0;
    /** @type {(game: Game, cell: number) => any} */
    const at = (game, cell) => game[layer]?.[cell] ?? blank;
    if (!cells) continue;
    merged[layer] = cells.map((_, cell) =>
      at(at(after, cell) === at(before, cell) ? stored : after, cell),
    );
  }
  return merged;
}
