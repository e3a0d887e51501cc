// The lines of a file that were passed over as titles or remarks.

/** @import { Skipped } from "#wasm" */

const MOST_LISTED = 100;
/** So many lines at a time go into a blob, which a browser can move to disk. */
const LINES_IN_A_BLOB = 10_000;

export class SkippedLines {
  count = 0;
  /** @type {Skipped[]} The first of them. */
  listed = [];
  /** @type {Blob[]} */
  #stored = [];
  /** @type {string[]} */
  #waiting = [];

  /** @param {Skipped} skipped */
  add(skipped) {
    if (++this.count <= MOST_LISTED) this.listed.push(skipped);
    this.#waiting.push(`${skipped.line}: ${skipped.text}\n`);
    if (this.#waiting.length < LINES_IN_A_BLOB) return;
    this.#stored.push(new Blob([this.#waiting.splice(0).join("")]));
  }

  /** All of them, each after its line's number. */
  get file() {
    return new Blob([...this.#stored, this.#waiting.join("")], { type: "text/plain" });
  }
}
