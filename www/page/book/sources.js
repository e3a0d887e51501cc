// Where a book's puzzles come from. Each source goes on from where it was stopped.
import { codedError } from "../../engine/errors.js";
import { SolverThread } from "../../engine/thread.js";
import { loadNamed } from "../../engine/wasm-parts.js";
import { LEVELS, lineOfDigits } from "../../game/game.js";
import { bytesOf, readPuzzles } from "../../game/opening.js";
import { say } from "../../messages/index.js";
import { gridOf } from "../../rules/common/grid.js";
import { makePuzzles } from "../create/maker.js";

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

/** @implements {Source} */
export class NewPuzzles {
  #kind;
  #counts;
  /** @type {Entry[]} */
  entries = [];
  /** @type {Message[]} */
  leftOut = [];

  /**
   * @param {Kind} kind
   * @param {Record<Level, number>} counts
   */
  constructor(kind, counts) {
    this.#kind = kind;
    this.#counts = counts;
    this.count = LEVELS.reduce((sum, level) => sum + counts[level], 0);
  }

  get widest() {
    return gridOf(this.entries[0]?.document ?? this.#kind).width;
  }

  get done() {
    return this.entries.length;
  }

  /** @type {Source["prepare"]} */
  async prepare(signal, tell) {
    let end = 0;
    for (const level of LEVELS) {
      end += this.#counts[level];
      if (this.done >= end) continue;
      for await (const puzzle of makePuzzles(this.#kind, level, signal)) {
        this.entries.push({ ...puzzle, level });
        if (this.done === end) break;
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
    await loadNamed("whole");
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
   * Only a puzzle with one solution goes into a book.
   * @param {SolverThread} thread
   * @param {AbortSignal} signal
   */
  async #judge(thread, signal) {
    const document = this.documents[this.done];
    const options = { timeout: SECONDS_FOR_EACH };
    const { verdict, solution, message } = await thread.call(
      "examine",
      [document, options],
      signal,
    );
    if (verdict !== "unique" || !solution) {
      this.leftOut.push(say("book_left_out", { number: this.done + 1, reason: message }));
      return;
    }
    const { level } = await thread.call("rating", [document, options], signal);
    this.entries.push({ document, solution: lineOfDigits(solution), level });
  }
}
