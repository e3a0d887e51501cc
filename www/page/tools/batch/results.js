// A batch's puzzles and answers, in input order. All but the latest are kept in blobs, which a
// browser can move to disk.
import { codedError } from "../../../engine/errors.js";

/** @import { Entry } from "./jobs.js" */

/** What can come of a puzzle, as `answerJob` numbers it, and then a verdict that is in doubt. */
export const KINDS = /** @type {const} */ ([
  "unique",
  "multiple",
  "none",
  "conflict",
  "unknown",
  "error",
  "doubt",
]);

/** @typedef {typeof KINDS[number]} Kind */
/** @typedef {Entry & { kind: Kind, answer: string }} Answered */
/** @typedef {Answered & { number: number }} Result Its number is counted from 1. */

/**
 * Where a run of puzzles is kept.
 * @typedef {object} Part
 * @property {number} end The number of its last puzzle.
 * @property {Set<Kind>} kinds
 * @property {string | Blob} answers As they stand in the download, each after its line breaks or its tab.
 * @property {string | Blob} records All else about each puzzle, as JSON, with a line for each run.
 */

/** A blob takes milliseconds to make, however small, so a part stays text until it is this long. */
const PART_LENGTH = 2 ** 20;

/** @param {string | Blob} kept */
const textOf = (kept) => new Response(kept).text();

/** @param {Part} part */
const answersOf = async ({ answers }) => (await textOf(answers)).match(/[^\t\n]+/g) ?? [];

export class Results {
  /** @type {Part[]} */
  #parts = [];
  #lastLine = 0;
  length = 0;
  /** @type {Partial<Record<Kind, number>>} */
  tally = {};
  /** Whether the file has one puzzle on every line. */
  isOneALine = true;

  /**
   * The answers, each on the line where its puzzle begins, with blank lines between. Puzzles that
   * share a line are parted by tabs.
   */
  linedUp() {
    return new Blob([...this.#parts.map(({ answers }) => answers), this.length ? "\n" : ""]);
  }

  /** The answers, one on every line. */
  async packed() {
    const blobs = [];
    for (const part of this.#parts)
      blobs.push(new Blob([(await answersOf(part)).join("\n"), "\n"]));
    return new Blob(blobs);
  }

  /**
   * Stores the next puzzles of the file, or throws if the browser has no room. One call at a time.
   * @param {Answered[]} run
   */
  async add(run) {
    const texts = run.map(({ line, answer }, at) => {
      const last = run[at - 1]?.line ?? this.#lastLine;
      return (line > last ? "\n".repeat(line - (last || 1)) : "\t") + answer;
    });
    const records = run.map(({ line, kind, puzzle, error }) => [line, kind, puzzle, error]);
    const part = await this.#openPart();
    part.answers += texts.join("");
    part.records += `${JSON.stringify(records)}\n`;
    for (const { line, kind } of run) {
      part.kinds.add(kind);
      this.tally[kind] = (this.tally[kind] ?? 0) + 1;
      this.#lastLine = line;
      if (line !== ++this.length) this.isOneALine = false;
    }
    part.end = this.length;
  }

  /** The last part, or once that is full and has been stored, a new one. */
  async #openPart() {
    const last = this.#parts.at(-1);
    if (last) {
      const [answers, records] = [`${last.answers}`, `${last.records}`];
      if (answers.length + records.length < PART_LENGTH) return last;
      [last.answers, last.records] = await Promise.all([store(answers), store(records)]);
    }
    /** @type {Part} */
    const part = { end: this.length, kinds: new Set(), answers: "", records: "" };
    this.#parts.push(part);
    return part;
  }

  /**
   * The first results of some kinds, among the numbers above `after`.
   * @param {readonly Kind[]} kinds
   * @param {number} after
   * @param {number} limit
   */
  async find(kinds, after, limit) {
    /** @type {Result[]} */
    const found = [];
    for (const part of this.#parts.filter(({ end }) => end > after)) {
      if (found.length >= limit) break;
      const results = kinds.some((kind) => part.kinds.has(kind)) ? await read(part) : [];
      found.push(...results.filter(({ kind, number }) => number > after && kinds.includes(kind)));
    }
    return found.slice(0, limit);
  }
}

/** @param {string} text */
async function store(text) {
  try {
    const blob = new Blob([text]);
    // A blob that found no room says so only when it is read.
    await blob.slice(-1).arrayBuffer();
    return blob;
  } catch {
    throw codedError("batch_no_room");
  }
}

/**
 * @param {Part} part
 * @returns {Promise<Result[]>}
 */
async function read({ ...part }) {
  // It is a copy, since the last part may grow meanwhile.
  const runs = (await textOf(part.records)).split("\n").slice(0, -1);
  const [answers, records] = [await answersOf(part), runs.flatMap((run) => JSON.parse(run))];
  return answers.map((answer, at) => {
    const [line, kind, puzzle, error] = records[at];
    return { number: part.end - answers.length + at + 1, line, kind, puzzle, answer, error };
  });
}
