// A batch's puzzles and answers. They arrive in any order, and are kept in input order.
import { Tape } from "./tape.js";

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

/**
 * Where a run is kept.
 * @typedef {object} Part
 * @property {number} first
 * @property {number} count
 * @property {number[]} tally
 * @property {number} [firstLine] Present if its puzzles stand one on each line from here on.
 * @property {[start: number, end: number]} answers
 * @property {[start: number, end: number]} record Its lines, kinds, puzzles and errors.
 */

/**
 * @typedef {object} Result
 * @property {number} number Counted from 1, and also its line in the download.
 * @property {number} line
 * @property {Kind} kind
 * @property {string} puzzle Empty if it could not be read.
 * @property {string} answer
 * @property {Message} [error]
 */

/** Making a blob costs a trip to another process, so runs are stored this many bytes at a time. */
const STORE_BYTES = 2 ** 22;
/** The most that may wait in memory for an earlier, slower run. */
const MOST_EARLY_BYTES = 2 ** 26;

const noTally = () => KINDS.map(() => 0);

/** @param {Solved} run */
const bytesOf = ({ puzzles, answers }) => puzzles.length + answers.length;

export class Results {
  /** @type {Map<number, Solved & { tally: number[] }>} Runs beyond a gap, by their `first`. */
  #early = new Map();
  #earlyBytes = 0;
  /** @type {Part[]} The runs from the start of the file, with no gap. */
  #parts = [];
  #answers = new Tape();
  #records = new Tape();
  #storing = Promise.resolve();
  /** Whether the browser has refused to store more. */
  isFull = false;
  /** How many puzzles from the start of the file can be looked up and downloaded. */
  length = 0;
  /** How many of each kind there are, early ones included. */
  tally = noTally();

  get answered() {
    return this.tally.reduce((sum, count) => sum + count);
  }

  /** Whether so much waits for an earlier run that no later one should begin. */
  get isClogged() {
    return this.#earlyBytes > MOST_EARLY_BYTES;
  }

  /** The answers that have been stored, in input order. After `settle`, that is all of them. */
  get file() {
    return this.#answers.blob;
  }

  /** Whether each answer's line in `file` is its puzzle's line in the input. */
  get linesUp() {
    return this.#parts.every(({ first, firstLine }) => firstLine === first + 1);
  }

  /**
   * The answers, each on the line where its puzzle begins, with blank lines between. Puzzles that
   * share a line are parted by tabs. Call it after `settle`.
   */
  async lineForLine() {
    /** @type {BlobPart[]} */
    const chunks = [];
    let reached = 0;
    /** @param {number} line */
    const advanceTo = (line) => {
      const gap = line > reached ? "\n".repeat(line - Math.max(reached, 1)) : "\t";
      reached = Math.max(reached, line);
      return gap;
    };
    for (const part of this.#parts) {
      const { firstLine, count, answers } = part;
      if (firstLine) {
        chunks.push(advanceTo(firstLine), this.file.slice(answers[0], answers[1] - 1));
        reached = firstLine + count - 1;
      } else {
        const results = await this.#read(part);
        chunks.push(
          new Blob([results.map(({ line, answer }) => advanceTo(line) + answer).join("")]),
        );
      }
    }
    return new Blob([...chunks, reached ? "\n" : ""]);
  }

  /**
   * Takes runs in any order, and waits while storage is behind.
   * @param {Solved} run
   */
  async add(run) {
    const tally = noTally();
    for (const kind of run.kinds) tally[kind]++;
    this.#count({ tally });
    this.#early.set(run.first, { ...run, tally });
    this.#earlyBytes += bytesOf(run);
    for (let next = this.#early.get(this.length); next; next = this.#early.get(this.length)) {
      this.#early.delete(next.first);
      this.#earlyBytes -= bytesOf(next);
      this.#append(next);
    }
    if (this.#answers.waiting + this.#records.waiting > STORE_BYTES) await this.#store();
  }

  /** Stores the rest. What lies beyond a gap or found no room is dropped, from the tally too. */
  async settle() {
    await this.#store();
    this.#early.clear();
    this.#parts = this.#parts.filter((part) => this.#isStored(part));
    this.tally = noTally();
    for (const part of this.#parts) this.#count(part);
    this.length = this.answered;
    this.#answers.cut(this.#parts.at(-1)?.answers[1] ?? 0);
  }

  /**
   * The first results of some kinds, among the numbers above `after` and up to `length`.
   * @param {readonly Kind[]} kinds
   * @param {number} after
   * @param {number} limit
   */
  async find(kinds, after, limit) {
    const parts = this.#parts.filter(
      ({ first, count, tally }) =>
        first + count > after && kinds.some((kind) => tally[KINDS.indexOf(kind)]),
    );
    /** @type {Result[]} */
    const found = [];
    for (const part of parts) {
      if (!this.#isStored(part)) await this.#store();
      if (found.length >= limit || !this.#isStored(part)) break;
      const results = await this.#read(part);
      found.push(...results.filter(({ kind, number }) => number > after && kinds.includes(kind)));
    }
    return found.slice(0, limit);
  }

  /** @param {{ tally: number[] }} run */
  #count({ tally }) {
    this.tally = this.tally.map((count, kind) => count + tally[kind]);
  }

  /** @param {Solved & { tally: number[] }} run */
  #append({ first, puzzles, answers, kinds, lines, errors, tally }) {
    const errorText = new TextEncoder().encode(JSON.stringify(errors));
    const record = this.#records.append(new Uint32Array(lines), kinds, puzzles, errorText);
    const count = kinds.length;
    const firstLine = lines.every((line, index) => line === lines[0] + index)
      ? lines[0]
      : undefined;
    const place = { record, answers: this.#answers.append(answers) };
    this.#parts.push({ first, count, tally, firstLine, ...place });
    this.length += count;
  }

  /**
   * @param {Part} part
   * @returns {Promise<Result[]>}
   */
  async #read({ first, count, answers, record }) {
    const bytes = await this.#records.blob.slice(...record).arrayBuffer();
    const answerText = await this.#answers.blob.slice(...answers).text();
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

  /** @param {Part} part */
  #isStored({ answers, record }) {
    return answers[1] <= this.#answers.blob.size && record[1] <= this.#records.blob.size;
  }

  #store() {
    this.#storing = this.#storing.then(async () => {
      if (this.isFull) return;
      const stored = await Promise.all([this.#answers.store(), this.#records.store()]);
      this.isFull = stored.includes(false);
    });
    return this.#storing;
  }
}
