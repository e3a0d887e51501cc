// What a player writes besides digits, in several cells at once: marks, corner marks and colours.
import { lineOfDigits, maskOf } from "./game.js";
import { blanksOf, changeMarks } from "./marks.js";

/** @import { Inspection } from "#wasm" */
/** @import { Game } from "./game.js" */

/**
 * Each layer has one item for each cell, and is left out while it is empty.
 * @typedef {object} Notes
 * @property {number[]} [corners] Corner marks, as masks.
 * @property {number[]} [colours] The cell's colours, as masks in which bit 0 is colour 1.
 * @property {string[]} [markColours] A figure for each digit's mark: its colour, or 0.
 * @property {string[]} [crossedOff] At a cage's first cell, the combinations that the player has
 *   ruled out, as in "138 147".
 */

/** @typedef {{ type: "note", layer: "marks" | "corners" | "colours", cells: number[], digit: number }} Note */
/** @typedef {{ type: "colour-mark", cells: number[], digit: number, colour: number }} MarkColour */
/** @typedef {{ type: "cross-off", cell: number, digits: number[] }} CrossOff */

export const COLOUR_COUNT = 9;

/**
 * @template T
 * @param {T[]} layer
 */
export const unlessEmpty = (layer) => (layer.some(Boolean) ? layer : undefined);

/**
 * Adds a note to all the cells, or takes it out if they all have it. The digit 0 empties them.
 * @param {Game} game
 * @param {Note} note
 * @param {Inspection} view
 * @returns {Game}
 */
export function toggleNote(game, { layer, cells: selected, digit }, view) {
  const blanks = blanksOf(game, view);
  const cells = selected.filter((cell) => layer === "colours" || blanks.includes(cell));
  const [masks, bit] = [game[layer] ?? game.marks.map(() => 0), maskOf(digit)];
  const isInAll = cells.every((cell) => masks[cell] & bit);
  const change = (/** @type {number} */ mask) => bit && (isInAll ? mask & ~bit : mask | bit);
  if (layer === "marks") return changeMarks(game, cells, change, view);
  const changed = masks.map((mask, cell) => (cells.includes(cell) ? change(mask) : mask));
  return { ...game, [layer]: unlessEmpty(changed) };
}

/**
 * @param {string | undefined} figures
 * @param {number} digit
 */
export const colourOfMark = (figures, digit) => Number(figures?.[digit - 1] ?? 0);

/**
 * @param {string} figures
 * @param {number} digit
 * @param {number} colour
 */
export const withColour = (figures, digit, colour) =>
  [...figures.padEnd(digit, "0")]
    .with(digit - 1, `${colour}`)
    .join("")
    .replace(/0+$/, "");

/**
 * Colours a digit's mark in the cells that have it, or takes that colour off again. Where none has
 * the mark, it is written first. The digit 0 takes every mark's colour off.
 * @param {Game} game
 * @param {MarkColour} action
 * @param {Inspection} view
 * @returns {Game}
 */
export function colourMark(game, { cells: selected, digit, colour }, view) {
  /** @param {Game} each */
  const marked = (each) =>
    selected.filter((cell) => (each.marks[cell] | (each.corners?.[cell] ?? 0)) & maskOf(digit));
  const isMissing = digit > 0 && !marked(game).length;
  const next = isMissing
    ? toggleNote(game, { type: "note", layer: "marks", cells: selected, digit }, view)
    : game;
  const cells = digit ? marked(next) : selected;
  const before = game.markColours ?? game.marks.map(() => "");
  const isOnAll = !isMissing && cells.every((cell) => colourOfMark(before[cell], digit) === colour);
  const after = before.map((figures, cell) => {
    if (!cells.includes(cell)) return figures;
    return digit ? withColour(figures, digit, isOnAll ? 0 : colour) : "";
  });
  return { ...next, markColours: unlessEmpty(after) };
}

/** @type {(game: Game, cell: number) => string[]} */
const crossedAt = (game, cell) => game.crossedOff?.[cell].match(/\w+/g) ?? [];

/**
 * @param {Game} game
 * @param {Omit<CrossOff, "type">} combination Of the cage that begins at the cell, in rising order.
 */
export const isCrossedOff = (game, { cell, digits }) =>
  crossedAt(game, cell).includes(lineOfDigits(digits));

/**
 * Crosses one of a cage's combinations off, or brings it back.
 * @param {Game} game
 * @param {CrossOff} action
 * @returns {Game}
 */
export function crossOff(game, { cell, digits }) {
  const [own, name] = [new Set(crossedAt(game, cell)), lineOfDigits(digits)];
  if (!own.delete(name)) own.add(name);
  const layer = (game.crossedOff ?? game.marks.map(() => "")).with(cell, [...own].join(" "));
  return { ...game, crossedOff: unlessEmpty(layer) };
}
