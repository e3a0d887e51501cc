// A long search made of short ones: a part that outlasts its slice is split at one cell.
import { inspect, solutions } from "#wasm";
import { digitsOfLine, lineOfDigits, maskOf } from "../game/game.js";

/** @import { PuzzleDocument } from "#wasm" */

/** A search that keeps its place between slices. */
export class SlicedSearch {
  #document;
  #limit;
  /** The givens of each part that is still to be searched. Together they hold what is not found. */
  #parts;
  /** @type {Set<string>} */
  #found = new Set();

  /**
   * @param {PuzzleDocument} document
   * @param {number} limit How many solutions are enough.
   */
  constructor(document, limit) {
    this.#document = document;
    this.#limit = limit;
    this.#parts = [document.givens];
  }

  get solutions() {
    return [...this.#found].slice(0, this.#limit).map(digitsOfLine);
  }

  /** Whether every solution has been found, or enough of them. */
  get isDone() {
    return !this.#parts.length || this.#found.size >= this.#limit;
  }

  /** @param {number} seconds */
  advance(seconds) {
    const givens = this.#parts[0];
    const text = JSON.stringify({ ...this.#document, givens });
    const reply = solutions(text, { limit: this.#limit, timeout: seconds });
    for (const solution of reply.solutions) this.#found.add(lineOfDigits(solution));
    const isSettled = reply.complete || this.#found.size >= this.#limit;
    this.#parts.splice(0, 1, ...(isSettled ? [] : split(text, givens)));
  }
}

/**
 * One part for each candidate of a tight cell. Where there is no choice left, the part itself.
 * @param {string} text
 * @param {string} givens
 */
function split(text, givens) {
  const { candidates, cages, symbols } = inspect(text, {});
  const all = symbols.map((_, index) => index + 1);
  const choices = candidates.map((mask) => all.filter((digit) => mask & maskOf(digit)));
  // A digit in a small cage settles its neighbours too.
  const blanksBeside = (/** @type {number} */ cell) =>
    cages.find(({ cells }) => cells.includes(cell))?.cells.filter((other) => candidates[other]);
  const costs = choices.map(({ length }, cell) =>
    length > 1 ? length * (blanksBeside(cell)?.length ?? all.length) : Infinity,
  );
  const cell = costs.indexOf(Math.min(...costs));
  if (costs[cell] === Infinity) return [givens];
  return choices[cell].map((digit) => lineOfDigits(digitsOfLine(givens).with(cell, digit)));
}
