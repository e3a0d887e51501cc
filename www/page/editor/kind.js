// A puzzle's size and rules as the choices of a form, and as an order for a new puzzle.
import { emptyDocument } from "../../game/game.js";
import { viewOf } from "../../game/view.js";
import { bookFor, FAMILIES, MADE_CLUES } from "../../rules/book.js";
import { drawPuzzle, isShape, ruleNamesOf } from "../../rules/variants.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Family } from "../../rules/book.js" */

/**
 * @typedef {object} Kind
 * @property {number} size
 * @property {string} boxes "latin", "jigsaw", or a height and a width such as "2x3".
 * @property {string} symbols
 * @property {string[]} rules Some of `MADE_RULES`, or the name of a family that stands alone.
 */

export const SIZES = Array.from({ length: 22 }, (_, index) => index + 4);
/** The rules of the whole grid that newspapers print. */
export const COMMON_RULES = ["diagonal", "windoku"];
/** The rules that a new puzzle can have together. */
export const MADE_RULES = [...COMMON_RULES, "killer", ...MADE_CLUES];
const SYMBOLS = ["standard", "numbers", "hex", "letters"];

/**
 * Whether the generator takes no other rule with it.
 * @param {Family} family
 */
export const standsAlone = ({ rules, grids }) => Boolean(rules.length || grids);

/**
 * @param {PuzzleDocument} document
 * @returns {Kind}
 */
export function kindOf(document) {
  const { size, symbols = "standard" } = document;
  const drawing = drawPuzzle(document);
  const names = ruleNamesOf(drawing, size);
  const family = FAMILIES.filter(standsAlone).find(({ drawn, grids }) =>
    grids ? document.grids : names.includes(`${drawn}`),
  );
  const rules = family ? [family.name] : MADE_RULES.filter((name) => names.includes(name));
  return { size, boxes: drawing.boxes, symbols, rules };
}

/**
 * A family with no other rule.
 * @param {Family} family
 * @param {number} size
 * @returns {Kind}
 */
export const kindOfFamily = (family, size) => ({
  ...kindOf({ ...emptyDocument(size), rules: family.rules }),
  rules: family === FAMILIES[0] ? [] : [family.name],
});

/** @param {Kind} kind */
export const familyOfKind = ({ rules }) =>
  FAMILIES.find(({ name }) => rules.includes(name)) ?? FAMILIES[0];

/**
 * The family that a puzzle is of, if it has no other rule.
 * @param {PuzzleDocument} document
 */
export function familyOf(document) {
  const types = new Set(ruleNamesOf(drawPuzzle(document), document.size));
  return FAMILIES.find(({ rules, drawn, grids }) => {
    const members = [...rules, ...(drawn ? [drawn] : [])];
    const isJust = members.length === types.size && members.every((name) => types.has(name));
    return grids ? document.grids : isJust && !document.grids;
  });
}

/**
 * The usual boxes either way up, and the kind's own.
 * @param {Kind} kind
 */
export function shapesFor({ size, boxes }) {
  const usual = bookFor(size).boxes;
  return [...new Set([usual, usual.split("x").reverse().join("x"), boxes])].filter(isShape);
}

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
 * What to ask the generator for.
 * @param {Kind} kind
 */
export function orderOf(kind) {
  const { size, boxes, rules } = kind;
  if (standsAlone(familyOfKind(kind))) return { size, rules: rules.join() };
  return isShape(boxes)
    ? { size, rules: rules.join(), boxes }
    : { size, rules: [boxes, ...rules].join() };
}
