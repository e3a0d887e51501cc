// A puzzle's size and rules as the choices of a form. What a size allows is asked of Rust.
import { inspect } from "#wasm";
import { place } from "../../board/artwork.js";
import { emptyDocument } from "../../game/game.js";
import { readPuzzles } from "../../game/opening.js";

/** @import { Inspection, ReadOptions, PuzzleDocument } from "#wasm" */
/** @import { Session } from "../../game/session.js" */

/**
 * @typedef {object} Kind
 * @property {number} size
 * @property {string} boxes "latin", "jigsaw", or a height and a width such as "2x3".
 * @property {boolean} diagonal
 * @property {boolean} windoku
 * @property {boolean} killer
 * @property {string} symbols
 */

export const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);
const SYMBOLS = ["standard", "numbers", "hex", "letters"];

/**
 * The document as the reader would return it, which is the form that saves and links compare.
 * @param {PuzzleDocument} document
 * @param {ReadOptions} [options]
 */
export const canonical = (document, options) =>
  readPuzzles(JSON.stringify(document), options).puzzles[0].document;

/** @param {PuzzleDocument} document */
export const viewOf = (document) => inspect(JSON.stringify(document), {});

/**
 * Changes parts of the puzzle on the board, as one edit.
 * @param {Session} session
 * @param {Partial<PuzzleDocument>} changes
 * @param {ReadOptions} [options]
 */
export function revise(session, changes, options) {
  const document = canonical({ ...session.game.document, ...changes }, options);
  session.edit({ type: "document", document });
}

/**
 * @param {Inspection} view
 * @param {string} [symbols]
 * @returns {Kind}
 */
export function kindOf({ size, houses, cages }, symbols = "standard") {
  /** @param {string} kind */
  const first = (kind) => houses.find((house) => house.kind === kind);
  const box = first("box");
  const [x, y] = place(Math.max(...(box?.cells ?? [0])), size);
  const boxless = first("region") ? "jigsaw" : "latin";
  return {
    size,
    boxes: box ? `${y + 1}x${x + 1}` : boxless,
    diagonal: Boolean(first("slant")),
    windoku: Boolean(first("extra")),
    killer: cages.length > 0,
    symbols,
  };
}

/**
 * The classic rules of a size.
 * @param {number} size
 */
export const plainKind = (size) => kindOf(viewOf(emptyDocument(size)));

/** @param {string} boxes */
export const isShape = (boxes) => /^\d/.test(boxes);

/**
 * The usual boxes either way up, and the kind's own.
 * @param {Kind} kind
 */
export function shapesFor({ size, boxes }) {
  const usual = plainKind(size).boxes;
  return [...new Set([usual, usual.split("x").reverse().join("x"), boxes])].filter(isShape);
}

/** @param {number} size */
export const hasWindows = (size) =>
  !viewOf({ ...emptyDocument(size), rules: ["windoku"] }).flaws.length;

/**
 * Each set of symbols, with its ranges as a label such as "0–9, A–F".
 * @param {number} size
 * @returns {[name: string, label: string][]}
 */
export function symbolSets(size) {
  return SYMBOLS.map((name) => {
    const { symbols } = viewOf({ ...emptyDocument(size), symbols: name });
    const runs = [/\d/, /\D/].map((form) => symbols.filter((symbol) => form.test(symbol)));
    const ranges = runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0]));
    return [name, ranges.filter(Boolean).join(", ")];
  });
}

/**
 * The names of a kind's rules, of those that a document lists.
 * @param {Kind} kind
 */
export function ruleNames({ boxes, diagonal, windoku }) {
  const rules = { latin: boxes === "latin", diagonal, windoku };
  return Object.entries(rules).flatMap(([name, applies]) => (applies ? name : []));
}
