// Where a book's puzzles come from. Each source goes on from where it was stopped.
import { codedError } from "../../engine/errors.js";
import { SolverThread } from "../../engine/thread.js";
import { loadWasm } from "../../engine/wasm-parts.js";
import { LEVELS, lineOfDigits } from "../../game/game.js";
import { bytesOf, readPuzzles } from "../../game/opening.js";
import { say } from "../../messages/index.js";
import { gridOf } from "../../rules/common/grid.js";
import { familyOfKind } from "../editor/kind.js";
import { makePuzzles } from "../puzzles/maker.js";

/** @import { Level, Message, PuzzleDocument } from "#wasm" */
/** @import { Kind } from "../editor/kind.js" */

/** @typedef {{ document: PuzzleDocument, solution: string, level?: Level | null }} Entry */

/**
 * @typedef {object} Source
 * @property {number} count How many puzzles it has to go through.
 * @property {number} done
 * @property {number} widest The width of its widest grid, in cells.
 * @property {Entry[]} entries
 * @property {Message[]} leftOut Why each puzzle that is not among them is not.
 * @property {(signal: AbortSignal, tell: () => void) => Promise<void>} prepare Tells of each puzzle.
 */

/** A browser's print preview grows too slow beyond this. */
export const MOST_PUZZLES = 600;
const SECONDS_FOR_EACH = 30;

/** After so many repeats in a row, a kind and level is taken to have no more puzzles to give. */
const MOST_REPEATS = 50;

/** @implements {Source} */
export class NewPuzzles {
  #kind;
  #counts;
  /** @type {Map<string, Entry>} All that were made, by their documents, so that none comes twice. */
  #stock;
  /** @type {Message[]} */
  leftOut = [];

  /**
   * @param {Kind} kind
   * @param {Record<Level, number>} counts
   * @param {NewPuzzles} [earlier] An order of the same kind, whose puzzles are used first.
   */
  constructor(kind, counts, earlier) {
    this.#kind = kind;
    this.#counts = counts;
    this.#stock = earlier ? earlier.#stock : new Map();
    this.count = LEVELS.reduce((sum, level) => sum + counts[level], 0);
  }

  get hasStock() {
    return this.#stock.size > 0;
  }

  get widest() {
    return gridOf({ size: this.#kind.size, grids: familyOfKind(this.#kind).grids }).width;
  }

  get entries() {
    return LEVELS.flatMap((level) => this.#entriesOf(level));
  }

  get done() {
    return this.entries.length;
  }

  /** @param {Level} level */
  #entriesOf(level) {
    return [...this.#stock.values()]
      .filter((each) => each.level === level)
      .slice(0, this.#counts[level]);
  }

  /** @type {Source["prepare"]} */
  async prepare(signal, tell) {
    for (const level of LEVELS) {
      const isFull = () => this.#entriesOf(level).length === this.#counts[level];
      if (isFull()) continue;
      let repeats = 0;
      for await (const puzzle of makePuzzles(this.#kind, level, signal)) {
        const key = JSON.stringify(puzzle.document);
        repeats = this.#stock.has(key) ? repeats + 1 : 0;
        if (!repeats) this.#stock.set(key, { ...puzzle, level });
        if (repeats === MOST_REPEATS) {
          const count = this.#entriesOf(level).length;
          throw codedError("book_too_few", { count, level: say(`level_${level}`) });
        }
        if (isFull()) break;
        tell();
      }
    }
  }
}

/** @implements {Source} */
export class FilePuzzles {
  done = 0;
  /** @type {Entry[]} */
  entries = [];

  /** @param {File} file */
  static async read(file) {
    await loadWasm();
    const { puzzles, errors } = readPuzzles(await bytesOf(file));
    const count = puzzles.length;
    if (count > MOST_PUZZLES) throw codedError("book_too_many", { count, most: MOST_PUZZLES });
    const unreadable = errors.map(({ message }) => message);
    return new FilePuzzles(
      file.name,
      puzzles.map(({ document }) => document),
      unreadable,
    );
  }

  /**
   * @param {string} name
   * @param {PuzzleDocument[]} documents
   * @param {Message[]} unreadable
   */
  constructor(name, documents, unreadable) {
    this.name = name;
    this.documents = documents;
    this.count = documents.length;
    this.widest = Math.max(...documents.map((document) => gridOf(document).width));
    this.leftOut = unreadable;
  }

  /** @type {Source["prepare"]} */
  async prepare(signal, tell) {
    const thread = new SolverThread();
    try {
      for (; this.done < this.count; this.done++) {
        tell();
        await this.#judge(thread, signal);
      }
    } finally {
      thread.stop();
    }
  }

  /**
   * Only a puzzle that was read whole and has one solution goes into a book.
   * @param {SolverThread} thread
   * @param {AbortSignal} signal
   */
  async #judge(thread, signal) {
    const document = this.documents[this.done];
    const options = { timeout: SECONDS_FOR_EACH };
    const { verdict, solution, message, caveat } = await thread.call(
      "examine",
      [document, options],
      signal,
    );
    if (caveat || verdict !== "unique" || !solution) {
      this.leftOut.push(say("book_left_out", { number: this.done + 1, reason: caveat ?? message }));
      return;
    }
    const { level } = await thread.call("rating", [document, options], signal);
    this.entries.push({ document, solution: lineOfDigits(solution), level });
  }
}
