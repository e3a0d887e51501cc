/**
 * The states that Undo and Redo lead to.
 * @template State
 */
export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {State} left The state that an edit has replaced. */
  push(left) {
    this.#past.push(left);
    this.#future = [];
  }

  /** @param {State} current */
  undo(current) {
    this.#future.push(current);
    return /** @type {State} */ (this.#past.pop());
  }

  /** @param {State} current */
  redo(current) {
    this.#past.push(current);
    return /** @type {State} */ (this.#future.pop());
  }
}
