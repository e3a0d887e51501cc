// The rules as Rust lists them, and the kinds of puzzle that newspapers print.
import { ruleBook } from "#wasm";

/** @import { RuleBook, RuleEntry } from "#wasm" */

/**
 * Some rules under a name of their own.
 * @typedef {object} Family
 * @property {string} name
 * @property {string[]} rules Its rules of the whole grid.
 * @property {string} [drawn] The rule whose clues it has.
 * @property {string[]} [grids]
 * @property {number} size The one that is offered first.
 */

/** @type {RuleBook[]} By size. */
const books = [];

/** @param {number} size */
export function bookFor(size) {
  books[size] ??= ruleBook(size);
  return books[size];
}

/**
 * Every rule, in the order that they are named and offered.
 * @param {number} size
 */
export const rulesFor = (size) => bookFor(size).rules;

/**
 * @param {string} name
 * @param {number} size
 */
export const ruleNamed = (name, size) =>
  /** @type {RuleEntry} */ (rulesFor(size).find((rule) => rule.name === name));

/** The top left cells of overlapping 9×9 grids. @type {Record<string, string[]>} */
export const LAYOUTS = Object.fromEntries(bookFor(9).layouts);

/** @type {Family[]} */
export const FAMILIES = [
  { name: "classic", rules: [], size: 9 },
  { name: "killer", rules: [], drawn: "killer", size: 9 },
  { name: "futoshiki", rules: ["latin"], drawn: "greater-than", size: 5 },
  { name: "calcudoku", rules: ["latin"], drawn: "calcudoku", size: 6 },
  { name: "samurai", rules: [], grids: LAYOUTS.samurai, size: 9 },
];

/** The rules of no family whose clues a new puzzle can have. */
export const MADE_CLUES = bookFor(9).generated.filter(
  (name) => ruleNamed(name, 9) && !FAMILIES.some(({ drawn }) => drawn === name),
);
