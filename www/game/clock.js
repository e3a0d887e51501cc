/** The seconds played on each game. It is no part of a game, so Undo does not turn it back. */
export class Clock {
  /** @type {Map<string, number>} */
  #played = new Map();

  /** @param {string} id */
  read(id) {
    return this.#played.get(id) ?? 0;
  }

  /**
   * @param {string} id
   * @param {number} seconds
   */
  set(id, seconds) {
    this.#played.set(id, seconds);
  }
}
