// A puzzle with the work done on it, as an immutable snapshot.

/** @import { Inspection, Level, PuzzleDocument, ReadPuzzle } from "#wasm" */
/** @import { Notes } from "./notes.js" */
/** @typedef {"enter" | "play"} Mode */

/**
 * Each array has one item for each cell. In a mask, bit 0 is the digit 1.
 * @typedef {object} Game
 * @property {string} id Stays the same through edits.
 * @property {PuzzleDocument} document
 * @property {Mode} mode
 * @property {number[]} entries The player's digits; 0 is a blank.
 * @property {number[]} marks The player's pencil marks, as masks.
 * @property {number[]} wiped The marks that placed digits took away, and give back when they go.
 * @property {number[]} [struck] The marks that the player took out, once they have edited any.
 * @property {number[]} removed The candidates that hints have ruled out, as masks.
 * @property {number[]} revealed The digits that were revealed one by one; 0 is a blank.
 * @property {Notes["corners"]} [corners]
 * @property {Notes["colours"]} [colours]
 * @property {Notes["markColours"]} [markColours]
 * @property {number[]} [solution] What Solve laid over the work, which stays whole beneath it.
 * @property {boolean} [won] The player filled the last cell.
 * @property {{ date: string, level: Level }} [daily] The day whose puzzle this is.
 * @property {boolean} [awaitsGivens] Its rules were chosen while it had no givens.
 * @property {Partial<PuzzleDocument>} [shelved] The drawings of rules that are switched off.
 * @property {string[]} [unread] The parts of its input that were not understood and may hold a rule.
 * @property {string} [writtenRules] The rules as the setter put them in words.
 */

/** @typedef {{ cell: number, digit: number }} Candidate */

/** The layers that hold work on a puzzle. */
export const WORK = /** @type {const} */ ([
  "entries",
  "marks",
  "removed",
  "revealed",
  "corners",
  "colours",
  "markColours",
]);

/** The keys of a document that say nothing of its rules. */
const NOT_RULES = ["version", "size", "givens", "symbols", "candidates", "title", "author"];

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "diabolical"];

const LINE_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export const maskOf = (digit) => (digit ? 1 << (digit - 1) : 0);

/** @param {string} line */
export const digitsOfLine = (line) => [...line].map((symbol) => LINE_SYMBOLS.indexOf(symbol));

/** @param {number[]} digits */
export const lineOfDigits = (digits) => digits.map((digit) => LINE_SYMBOLS[digit]).join("");

/**
 * @param {number} size
 * @returns {PuzzleDocument}
 */
export const emptyDocument = (size) => ({ version: 1, size, givens: ".".repeat(size * size) });

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * @param {PuzzleDocument} document
 * @param {Mode} mode
 * @param {{ entries?: number[] | null, marks?: number[] | null, notes?: Notes }} [progress]
 * @returns {Game}
 */
export function newGame(document, mode, { entries, marks, notes } = {}) {
  const blank = Array(document.givens.length).fill(0);
  const work = { entries: entries ?? blank, marks: marks ?? blank, ...notes };
  return { id: newId(), document, mode, ...work, wiped: blank, removed: blank, revealed: blank };
}

/**
 * A game from a puzzle that was read. One that comes with a player's work opens in Play.
 * @param {Pick<ReadPuzzle, "document"> & Partial<ReadPuzzle>} puzzle
 * @param {Mode} mode
 */
export function gameOf(puzzle, mode) {
  const game = newGame(puzzle.document, "play", puzzle);
  if (puzzle.unread?.length) game.unread = puzzle.unread;
  if (puzzle.writtenRules) game.writtenRules = puzzle.writtenRules;
  return hasProgress(game) ? game : { ...game, mode };
}

/**
 * Whether two pieces of plain data are equal.
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A puzzle is the same one under any title.
 * @param {PuzzleDocument} document
 */
export const unnamed = ({ title, author, ...puzzle }) => puzzle;

/**
 * The player's digits, and those that were revealed to them.
 * @param {Game} game
 */
export const ownDigits = ({ entries, revealed }) =>
  revealed.map((digit, cell) => digit || entries[cell]);

/**
 * The digits on show besides the givens.
 * @param {Game} game
 */
export const filledIn = (game) => game.solution ?? ownDigits(game);

/** @param {Game} game */
export const hasProgress = (game) => WORK.some((layer) => game[layer]?.some(Boolean));

/** @param {PuzzleDocument} document */
export const hasGivens = ({ givens }) => /[^.]/.test(givens);

/**
 * The parts of a document that set it apart from classic Sudoku: named rules and drawings.
 * @param {Partial<PuzzleDocument>} document
 * @returns {Partial<PuzzleDocument>}
 */
export const rulesOf = (document) =>
  Object.fromEntries(
    Object.entries(document).filter(
      ([key, part]) => !NOT_RULES.includes(key) && /** @type {string} */ (part)?.length,
    ),
  );

/**
 * Whether nothing has been typed or drawn. Named rules and an outline alone are no puzzle.
 * @param {PuzzleDocument} document
 */
export const isBlank = (document) =>
  !hasGivens(document) &&
  !document.candidates &&
  Object.keys(rulesOf(document)).every((key) => ["rules", "grids"].includes(key));

/**
 * The other cells that cannot hold a cell's digit.
 * @param {number} cell
 * @param {Inspection} view
 */
export function peersOf(cell, { houses, distinct }) {
  const groups = [...houses.map(({ cells }) => cells), ...distinct];
  return new Set(
    groups
      .filter((cells) => cells.includes(cell))
      .flat()
      .filter((other) => other !== cell),
  );
}
