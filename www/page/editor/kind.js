// A puzzle's size and rules as the choices of a form.
import { canonical as canonicalForm } from "#wasm/variants";
import { emptyDocument } from "../../game/game.js";
import { viewOf } from "../../game/view.js";
import { boxShapeOf, boxShapes } from "../../rules/boxes.js";
import { gridOf } from "../../rules/common/grid.js";
import { FAMILIES } from "../../rules/families.js";

/** @import { PuzzleDocument, ReadOptions } from "#wasm" */
/** @import { Session } from "../../game/session.js" */

/**
 * @typedef {object} Kind
 * @property {number} size
 * @property {string} boxes "latin", "jigsaw", or a height and a width such as "2x3".
 * @property {boolean} diagonal
 * @property {boolean} windoku
 * @property {boolean} killer
 * @property {string} symbols
 * @property {string} [family] One that the generator knows by name, such as "futoshiki".
 * @property {string[]} clues Those of `MADE_CLUES` that it has.
 */

export const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);
/** The rules, besides killer, whose clues a new puzzle can have. */
export const MADE_CLUES = ["thermo", "arrow", "kropki"];
const SYMBOLS = ["standard", "numbers", "hex", "letters"];

/**
 * The document as the reader would return it, which is the form that saves and links compare.
 * @param {PuzzleDocument} document
 * @param {ReadOptions} [options]
 */
export const canonical = (document, options = {}) => canonicalForm(document, options);

/**
 * Changes parts of the puzzle on the board, as one edit.
 * @param {Session} session
 * @param {Partial<PuzzleDocument>} changes
 */
export function revise(session, changes) {
  session.edit({ type: "document", document: canonical({ ...session.game.document, ...changes }) });
}

/**
 * @param {PuzzleDocument} document
 * @returns {Kind}
 */
export function kindOf(document) {
  const { size, rules = [], regions, cages = [], symbols = "standard" } = document;
  const has = (/** @type {string | undefined} */ name) =>
    document.constraints?.some(({ type }) => type === name);
  const family = FAMILIES.find(({ drawn, grids }) => (grids ? document.grids : has(drawn)));
  return {
    family: family?.name,
    clues: MADE_CLUES.filter(has),
    size,
    boxes: boxShapeOf(document, gridOf(document))?.join("x") ?? (regions ? "jigsaw" : "latin"),
    diagonal: rules.includes("diagonal"),
    windoku: rules.includes("windoku"),
    killer: cages.length > 0,
    symbols,
  };
}

/**
 * The classic rules of a size.
 * @param {number} size
 */
export const plainKind = (size) => kindOf(emptyDocument(size));

/**
 * A family with no other rule.
 * @param {import("../../rules/families.js").Family} family
 * @param {number} size
 * @returns {Kind}
 */
export function kindOfFamily({ name, rules, drawn, grids }, size) {
  const kind = kindOf({ ...emptyDocument(size), rules });
  return { ...kind, killer: drawn === "killer", family: rules.length || grids ? name : undefined };
}

/** @param {string} boxes */
export const isShape = (boxes) => /^\d/.test(boxes);

/**
 * The usual boxes either way up, and the kind's own.
 * @param {Kind} kind
 */
export function shapesFor({ size, boxes }) {
  const [usual = []] = boxShapes(size);
  return [...new Set([usual.join("x"), usual.toReversed().join("x"), boxes])].filter(isShape);
}

/** @param {number} size */
export const hasWindows = (size) => Number.isInteger(Math.sqrt(size));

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
 * A document's list of rules, with those that a kind decides set as it has them.
 * @param {Kind} kind
 * @param {string[]} [others]
 */
export function ruleNames({ boxes, diagonal, windoku }, others = []) {
  const rules = { latin: boxes === "latin", diagonal, windoku };
  const own = Object.entries(rules).flatMap(([name, applies]) => (applies ? name : []));
  return [...own, ...others.filter((name) => !(name in rules))];
}

/**
 * What to ask the generator for.
 * @param {Kind} kind
 */
export function orderOf(kind) {
  const { size, boxes, killer, family, clues } = kind;
  if (family) return { size, rules: family };
  const rules = [...ruleNames(kind), boxes === "jigsaw" && "jigsaw", killer && "killer", ...clues];
  return { size, rules: rules.filter(Boolean).join(), boxes: isShape(boxes) ? boxes : undefined };
}
