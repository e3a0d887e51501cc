// What is saved with a game but is no part of it, so that Undo does not turn it back.

/** @import { Level } from "#wasm" */

/**
 * @typedef {object} PlayRecord
 * @property {number} seconds The time played.
 * @property {Level} [level] The puzzle's, once it has been rated.
 * @property {string[]} [hinted] The techniques that the player needed a hint for.
 * @property {boolean} [paused]
 * @property {"printed" | "mine"} [pen] The one that was in hand.
 */

export class Records {
  /** @type {Map<string, PlayRecord>} By the game's id. */
  #records = new Map();

  /**
   * @param {string} id
   * @returns {Readonly<PlayRecord>}
   */
  of(id) {
    return this.#records.get(id) ?? { seconds: 0 };
  }

  /**
   * @param {string} id
   * @param {Partial<PlayRecord>} changes
   */
  amend(id, changes) {
    this.#records.set(id, { ...this.of(id), ...changes });
  }
}
