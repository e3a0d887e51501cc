// A puzzle with the work done on it, as an immutable snapshot.
import { puzzleOf, rulesOf } from "../rules/common/names.js";
import { blankLayers, IN_LINKS, REQUIRED, WORK } from "./layers.js";

/** @import { Inspection, PuzzleDocument, ReadPuzzle } from "#wasm" */
/** @import { Notes } from "./notes.js" */
/** @typedef {import("#wasm").Level | "beginner"} Level What a puzzle is made for. */
/** @typedef {"enter" | "play"} Mode */

/**
 * Each array is one of the layers in layers.js, with an item for each cell. In a mask, bit 0 is the digit 1.
 * @typedef {object} Game
 * @property {string} id Stays the same through edits.
 * @property {PuzzleDocument} document
 * @property {Mode} mode
 * @property {number[]} entries The player's digits; 0 is a blank.
 * @property {number[]} marks The player's pencil marks, as masks.
 * @property {number[]} wiped The marks that placed digits took away, and give back when they go.
 * @property {number[]} [struck] The marks that the player took out of a full list.
 * @property {number[]} removed The candidates that hints have ruled out, as masks.
 * @property {number[]} revealed The digits that were revealed one by one; 0 is a blank.
 * @property {Notes["corners"]} [corners]
 * @property {Notes["colours"]} [colours]
 * @property {Notes["markColours"]} [markColours]
 * @property {Notes["crossedOff"]} [crossedOff]
 * @property {number[]} [solution] What Solve laid over the work, which stays whole beneath it.
 * @property {boolean} [won] The player finished it.
 * @property {{ date: string, level: Level }} [daily] The day whose puzzle this is.
 * @property {boolean} [awaitsGivens] Its rules were chosen while it had no givens.
 * @property {Partial<PuzzleDocument>} [shelved] The drawings of rules that are switched off.
 */

/** @typedef {{ cell: number, digit: number }} Candidate */

/** @type {import("#wasm").Level[]} */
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
 * @param {{ [Name in keyof Game]?: Game[Name] | null }} [work] Any of the layers that links hold.
 * @returns {Game}
 */
export function newGame(document, mode, work = {}) {
  const brought = IN_LINKS.flatMap((name) => (work[name] ? [[name, work[name]]] : []));
  const layers = {
    ...blankLayers(REQUIRED, document.givens.length),
    ...Object.fromEntries(brought),
  };
  return { id: newId(), document, mode, ...layers };
}

/**
 * A game from a puzzle that was read. One that comes with a player's work opens in Play.
 * @param {Pick<ReadPuzzle, "document"> & Partial<ReadPuzzle>} puzzle
 * @param {Mode} mode
 */
export function gameOf(puzzle, mode) {
  const game = newGame(puzzle.document, "play", { ...puzzle, ...puzzle.notes });
  return hasProgress(game) ? game : { ...game, mode };
}

/**
 * Whether two pieces of plain data are equal.
 * @param {unknown} one
 * @param {unknown} other
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A puzzle is the same one under any title, and in doubt or not.
 * @param {Game} one
 * @param {Game} other
 */
export const isSamePuzzle = (one, other) =>
  isSame(puzzleOf(one.document), puzzleOf(other.document));

/**
 * Whether two games are one puzzle with the same work on it.
 * @param {Game} one
 * @param {Game} other
 */
export const isSameWork = (one, other) =>
  isSame(one.document, other.document) && WORK.every((name) => isSame(one[name], other[name]));

/**
 * The player's digits, and those that were revealed to them.
 * @param {Game} game
 */
export const ownDigits = ({ entries, revealed }) =>
  revealed.map((digit, cell) => digit || entries[cell]);

/**
 * What a link with the player's progress holds.
 * @param {Game} game
 * @returns {import("#wasm").Work}
 */
export const linkWorkOf = (game) => ({
  ...Object.fromEntries(IN_LINKS.map((name) => [name, game[name]])),
  entries: ownDigits(game),
});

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
