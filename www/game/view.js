// A position as Rust sees it, or a sketch of it while the wasm is on its way.
import { inspect } from "../engine/classic.js";
import { loaded } from "../engine/wasm-parts.js";
import { digitsOfLine, filledIn } from "./game.js";

export { hasRulesOf, loadRulesOf } from "../engine/classic.js";

/** @import { Inspection, PuzzleDocument } from "#wasm" */
/** @import { Game } from "./game.js" */

/**
 * A sketch is enough to draw the givens and to take digits. It knows no rule, so it finds no clash
 * and is never finished.
 * @typedef {Inspection & { isSketch?: true }} View
 */

/**
 * Whether a value is the document of a classic 9×9 puzzle and no more, as the reader gives it.
 * @param {any} document
 */
export const isClassic9x9 = (document) =>
  /^\{"version":1,"size":9,"givens":"[.1-9]{81}"\}$/.test(JSON.stringify(document));

/**
 * @param {PuzzleDocument} document
 * @param {number[]} [entries]
 * @param {number[]} [marks]
 * @returns {View}
 */
export const viewOf = (document, entries, marks) =>
  inspect(document, { entries, marks }) ?? sketch(document);

/** @param {Game} game */
export const inspectGame = (game) => viewOf(game.document, filledIn(game), game.marks);

/**
 * For each blank, the digits that its peers allow, and each of its clues taken alone.
 * @param {PuzzleDocument} document
 * @param {number[]} [entries]
 */
export function fittingOf(document, entries) {
  const { candidates, flaws } = viewOf(document, entries);
  // The first wasm lacks the function, and knows only puzzles that have no clues.
  const wasm = !flaws.length && loaded.rest;
  return wasm ? [...wasm.functions.pencilMarks(document, { entries })] : candidates;
}

/**
 * @param {PuzzleDocument} document
 * @returns {View}
 */
function sketch({ size, givens, symbols }) {
  const symbolOf = (/** @type {number} */ digit) => digit.toString(36).toUpperCase();
  return {
    size,
    givens: digitsOfLine(givens),
    symbols: Array.from({ length: size }, (_, at) => (symbols ? "" : symbolOf(at + 1))),
    houses: [],
    distinct: [],
    flaws: [],
    caveat: null,
    conflicts: [],
    miscounted: [],
    candidates: [...givens].map(() => 0),
    hasFullMarks: false,
    finished: false,
    isSketch: true,
  };
}
