// The layers of a game: what it holds for each cell. Saving, checking, comparing and merging all
// follow this table, so a new layer needs only a row here and a line in the type `Game`.

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} LayerRow
 * @property {"digit" | "digits" | "colours" | "text"} holds One digit, a mask of digits or of
 *   colours, or a short text of figures, letters and spaces.
 * @property {boolean} [isOptional] A game leaves it out until it is first written to.
 * @property {boolean} [isWork] It shows that the player has begun.
 * @property {boolean} [isInLinks] The reader and the link's writer know it by this name.
 * @property {boolean} [isDeduced] The solver wrote it, so it holds only for the puzzle that it saw.
 */

/** @satisfies {Partial<Record<keyof Game, LayerRow>>} */
const TABLE = {
  entries: { holds: "digit", isWork: true, isInLinks: true },
  revealed: { holds: "digit", isWork: true, isDeduced: true },
  marks: { holds: "digits", isWork: true, isInLinks: true },
  removed: { holds: "digits", isWork: true, isDeduced: true },
  wiped: { holds: "digits" },
  struck: { holds: "digits", isOptional: true },
  corners: { holds: "digits", isOptional: true, isWork: true, isInLinks: true },
  colours: { holds: "colours", isOptional: true, isWork: true, isInLinks: true },
  markColours: { holds: "text", isOptional: true, isWork: true, isInLinks: true },
  crossedOff: { holds: "text", isOptional: true, isWork: true },
  solution: { holds: "digit", isOptional: true },
};

/** @typedef {keyof typeof TABLE} LayerName */

export const LAYERS = /** @type {[LayerName, LayerRow][]} */ (Object.entries(TABLE));

/** @param {(row: LayerRow) => unknown} test */
const namesWhere = (test) => LAYERS.flatMap(([name, row]) => (test(row) ? name : []));

export const REQUIRED = namesWhere((row) => !row.isOptional);
export const WORK = namesWhere((row) => row.isWork);
export const IN_LINKS = namesWhere((row) => row.isInLinks);
export const DEDUCED = namesWhere((row) => row.isDeduced);

/**
 * @param {LayerName[]} names
 * @param {number} count Of cells.
 */
export const blankLayers = (names, count) =>
  Object.fromEntries(names.map((name) => [name, Array(count).fill(0)]));
