// Where the user is on the grid.

/** @import { Run } from "./typing.js" */

/** A session's cursor and selection. It fires `update` when they move. */
export class Pointer extends EventTarget {
  /** @type {{ cursor: number, pointing: boolean, isPicked?: boolean, typed?: Run, chosen?: number[] }} */
  #place = { cursor: 0, pointing: false };
  #cellCount = 0;

  get cursor() {
    return this.#place.cursor;
  }

  /** Whether the user has been to a cell, so that the cursor is worth showing. */
  get pointing() {
    return this.#place.pointing;
  }

  /** The cursor's cell, if it was clicked, tapped or reached by arrows since the last edit. */
  get picked() {
    return this.#place.isPicked ? this.cursor : undefined;
  }

  /** The cells that were selected together, if any. */
  get chosen() {
    return this.#place.chosen ?? [];
  }

  /** The cells that a digit goes to. */
  get selection() {
    return this.chosen.length ? this.chosen : [this.cursor];
  }

  /** What was typed on the way to the cursor. Any other move of the cursor forgets it. */
  get typed() {
    return this.#place.typed;
  }

  /** Asks for a redraw. */
  update() {
    this.dispatchEvent(new Event("update"));
  }

  /**
   * @param {number} cell
   * @param {Run} [typed] The typing that led there.
   */
  select(cell, typed) {
    const cursor = Math.max(0, Math.min(cell, this.#cellCount - 1));
    this.#place = { cursor, pointing: true, typed };
    this.update();
  }

  /**
   * Moves the cursor to a cell that the user chose, as typing's own advance is not.
   * @param {number} cell
   */
  pick(cell) {
    this.select(cell);
    this.#place.isPicked = true;
  }

  /**
   * Selects several cells.
   * @param {number[]} cells
   * @param {number} cursor
   * @param {Run} [typed]
   */
  choose(cells, cursor, typed) {
    this.select(cursor, typed);
    this.#place.chosen = [...new Set(cells)];
  }

  hideCursor() {
    this.#place = { cursor: this.cursor, pointing: false };
    this.update();
  }

  /**
   * Goes back to the first cell, as on a grid that nobody has touched.
   * @protected
   */
  rewind(cellCount = this.#cellCount) {
    this.#cellCount = cellCount;
    this.#place = { cursor: 0, pointing: false };
  }

  /**
   * Follows an edit.
   * @protected
   * @param {boolean} keepsSelection
   */
  unpick(keepsSelection) {
    this.#place.isPicked = false;
    if (!keepsSelection) this.#place.chosen = undefined;
  }
}
