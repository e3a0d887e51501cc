// A batch's puzzles and answers. They are kept in blobs, which a browser can move to disk.
import { codedError } from "../../engine/errors.js";

/** @import { Message } from "#wasm" */

/** What can come of a puzzle, as `answerJob` numbers it. */
export const KINDS = /** @type {const} */ ([
  "unique",
  "multiple",
  "none",
  "conflict",
  "unknown",
  "error",
]);

/** @typedef {typeof KINDS[number]} Kind */

/**
 * A run of puzzles with their answers.
 * @typedef {object} Solved
 * @property {number} first How many puzzles come before it.
 * @property {Uint8Array<ArrayBuffer>} puzzles One a line.
 * @property {Uint8Array<ArrayBuffer>} answers One a line.
 * @property {Uint8Array<ArrayBuffer>} kinds
 * @property {number[]} lines
 * @property {[index: number, Message][]} errors
 */

/** @typedef {{ first: number, count: number, tally: number[], answers: Blob, record: Blob }} Part */

/**
 * @typedef {object} Result
 * @property {number} number Counted from 1, and also its line in the download.
 * @property {number} line
 * @property {Kind} kind
 * @property {string} puzzle Empty if it could not be read.
 * @property {string} answer
 * @property {Message} [error]
 */

/**
 * Keeps a run, with all but its answers in one record: lines, kinds, puzzles and errors.
 * @param {Solved} solved
 * @returns {Part}
 */
function pack({ first, puzzles, answers, kinds, lines, errors }) {
  const tally = KINDS.map(() => 0);
  for (const kind of kinds) tally[kind]++;
  const record = new Blob([Uint32Array.from(lines), kinds, puzzles, JSON.stringify(errors)]);
  return { first, count: kinds.length, tally, answers: new Blob([answers]), record };
}

/**
 * @param {Part} part
 * @returns {Promise<Result[]>}
 */
async function unpack({ first, count, answers, record }) {
  const [bytes, answerText] = await Promise.all([record.arrayBuffer(), answers.text()]);
  const lines = new Uint32Array(bytes, 0, count);
  const kinds = new Uint8Array(bytes, lines.byteLength, count);
  const texts = new TextDecoder().decode(bytes.slice(lines.byteLength + count)).split("\n");
  const errors = new Map(JSON.parse(texts[count]));
  return answerText.split("\n", count).map((answer, index) => ({
    number: first + index + 1,
    line: lines[index],
    kind: KINDS[kinds[index]],
    puzzle: texts[index],
    answer,
    error: errors.get(index),
  }));
}

/**
 * Settles once the browser has stored a blob. Reading is the only way to learn that it could not.
 * @param {Blob} blob
 */
const isStored = (blob) =>
  blob
    .slice(-1)
    .arrayBuffer()
    .then(Boolean, () => false);

/** How many parts may wait to be stored before the workers are held up. */
const STORING_AT_ONCE = 16;

export class Results {
  /** @type {Part[]} The parts from the start of the file, with no gap. */
  #parts = [];
  /** @type {Map<number, Part>} Those that came early, by their `first`. */
  #early = new Map();
  /** @type {Promise<void>[]} */
  #storing = [];
  #isFull = false;
  /** How many puzzles from the start of the file can be looked up and downloaded. */
  length = 0;
  /** How many of each kind there are, early ones included. */
  tally = KINDS.map(() => 0);

  get answered() {
    return this.tally.reduce((sum, count) => sum + count);
  }

  /**
   * Takes runs in any order. It waits while storage is behind, and throws when that is full.
   * @param {Solved} solved
   */
  async add(solved) {
    const part = pack(solved);
    this.#count(part);
    this.#storing.push(this.#store(part));
    if (this.#storing.length > STORING_AT_ONCE) await this.#storing.shift();
    this.checkRoom();
  }

  /** Waits until all is stored. What lies beyond a gap is dropped, from the tally too. */
  async settle() {
    await Promise.all(this.#storing);
    this.tally = KINDS.map(() => 0);
    for (const part of this.#parts) this.#count(part);
    this.#early.clear();
  }

  checkRoom() {
    if (this.#isFull) throw codedError("batch_no_room");
  }

  /** The answers, in input order. */
  blobs() {
    return this.#parts.map(({ answers }) => answers);
  }

  /**
   * The first results of some kinds that come after a number.
   * @param {readonly Kind[]} kinds
   * @param {number} after
   * @param {number} limit
   */
  async find(kinds, after, limit) {
    /** @type {Result[]} */
    const found = [];
    for (const part of this.#parts) {
      if (found.length >= limit) break;
      const hasSome = kinds.some((kind) => part.tally[KINDS.indexOf(kind)]);
      if (!hasSome || part.first + part.count <= after) continue;
      const results = await unpack(part);
      found.push(...results.filter(({ kind, number }) => number > after && kinds.includes(kind)));
    }
    return found.slice(0, limit);
  }

  /** @param {Part} part */
  #count({ tally }) {
    this.tally = this.tally.map((count, kind) => count + tally[kind]);
  }

  /** @param {Part} part */
  async #store(part) {
    const stored = await Promise.all([part.answers, part.record].map(isStored));
    if (stored.includes(false)) this.#isFull = true;
    else this.#early.set(part.first, part);
    for (let next = this.#early.get(this.length); next; next = this.#early.get(this.length)) {
      this.#early.delete(next.first);
      this.#parts.push(next);
      this.length += next.count;
    }
  }
}
