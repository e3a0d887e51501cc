// A position as Rust sees it, or a sketch of it while the wasm is on its way.
import { loadedFor, loadFor } from "../engine/wasm-parts.js";
import { digitsOfLine, filledIn, maskOf, peersOf, unnamed } from "./game.js";

/** @import { House, Inspection, PuzzleDocument } from "#wasm" */
/** @import { Game } from "./game.js" */

/**
 * A sketch is enough to draw a grid and to take digits. It finds no clash, and is never finished.
 * @typedef {Inspection & { isSketch?: true }} View
 */

const NINE = [...Array(9).keys()];

/** @type {[House["kind"], (house: number, place: number) => number][]} */
const CLASSIC_CELLS = [
  ["row", (row, column) => row * 9 + column],
  ["column", (column, row) => row * 9 + column],
  ["box", (box, at) => (box - (box % 3) + Math.floor(at / 3)) * 9 + (box % 3) * 3 + (at % 3)],
];
const CLASSIC_HOUSES = CLASSIC_CELLS.flatMap(([kind, cellOf]) =>
  NINE.map((index) => ({ kind, index, cells: NINE.map((place) => cellOf(index, place)) })),
);

/**
 * Whether a value is the document of a classic 9×9 puzzle and no more, as the reader gives it.
 * @param {any} document
 */
export const isClassic9x9 = (document) =>
  /^\{"version":1,"size":9,"givens":"[.1-9]{81}"\}$/.test(JSON.stringify(document));

/**
 * @param {PuzzleDocument} document
 * @returns {import("../engine/dispatch.js").Call<"inspect">}
 */
const inspection = (document) => ({ name: "inspect", args: [document, {}] });

/**
 * Loads the wasm that knows a puzzle's rules.
 * @param {PuzzleDocument} document
 */
export const loadRulesOf = (document) => loadFor(inspection(document));

/** @param {PuzzleDocument} document */
export const hasRulesOf = (document) => Boolean(loadedFor(inspection(document)));

/**
 * @param {PuzzleDocument} document
 * @param {number[]} [entries]
 * @returns {View}
 */
export const viewOf = (document, entries) =>
  loadedFor(inspection(document))?.functions.inspect(document, { entries }) ??
  sketch(document, entries);

/** @param {Game} game */
export const inspectGame = (game) => viewOf(game.document, filledIn(game));

/**
 * Only a classic puzzle's houses are known here. Any other's wait for the wasm.
 * @param {PuzzleDocument} document
 * @param {number[]} [entries]
 * @returns {View}
 */
export function sketch(document, entries = []) {
  const { size } = document;
  const givens = digitsOfLine(document.givens);
  const digits = givens.map((given, cell) => given || entries[cell] || 0);
  const symbolOf = (/** @type {number} */ digit) => digit.toString(36).toUpperCase();
  /** @type {View} */
  const view = {
    size,
    givens,
    symbols: Array.from({ length: size }, (_, at) => (document.symbols ? "" : symbolOf(at + 1))),
    houses: isClassic9x9(unnamed(document)) ? CLASSIC_HOUSES : [],
    cages: [],
    distinct: [],
    flaws: [],
    conflicts: [],
    miscounted: [],
    candidates: [],
    finished: false,
    isSketch: true,
  };
  view.candidates = digits.map((digit, cell) => {
    const held = [...peersOf(cell, view)].reduce((mask, peer) => mask | maskOf(digits[peer]), 0);
    return digit ? 0 : (2 ** size - 1) & ~held;
  });
  return view;
}
