// Running a plain search on the main thread, a few milliseconds at a time.
import { Trace } from "#wasm";

/** @import { PuzzleDocument, TraceState } from "#wasm" */
/** @typedef {"scan" | "random" | "frequent-digit" | "fullest-line" | "fewest-candidates"} Order */

const SLICE_MS = 8;
/** Few enough that the largest grid makes them within a slice. */
const MOVES_AT_ONCE = 250;

/** One order's search of one puzzle. It holds wasm memory until it is freed. */
export class Search {
  #trace;

  /**
   * @param {PuzzleDocument} document
   * @param {Order} order
   */
  constructor(document, order) {
    this.order = order;
    this.#trace = new Trace(document, { order });
    /** @type {TraceState} */
    this.state = this.#trace.advance(0);
  }

  get isOver() {
    return this.state.status !== "running";
  }

  /**
   * Makes as many of the moves as fit in one slice.
   * @param {number} moves
   */
  advance(moves) {
    const end = performance.now() + SLICE_MS;
    for (let left = moves; left > 0 && !this.isOver; left -= MOVES_AT_ONCE) {
      this.state = this.#trace.advance(Math.min(left, MOVES_AT_ONCE));
      if (performance.now() > end) return;
    }
  }

  free() {
    this.#trace.free();
  }
}
