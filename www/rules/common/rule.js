// The contract of a rule's file.

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Grid } from "./grid.js" */

/**
 * A constraint of the document, with its cells as indexes.
 * @typedef {object} Clue
 * @property {string} type The rule's name.
 * @property {number[]} cells
 * @property {number} [value]
 * @property {string} [kind]
 * @property {number[]} [digits]
 */

/**
 * A share of a colour, in percent, mixed with the paper. So one value suits light, dark and print.
 * @typedef {[colour: "ink" | `#${string}`, share: number]} Paint
 */

/**
 * Lengths are in cells.
 * @typedef {object} Pen
 * @property {number} layer One of `LAYER`.
 * @property {Paint} [fill]
 * @property {Paint} [stroke]
 * @property {number} [width]
 * @property {number[]} [dashes]
 * @property {"thin" | "heavy" | "dashed"} [ruling] On a screen it is a whole number of pixels wide.
 */

/** @typedef {Pen & { path: string }} Figure */

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {number} x
 * @property {number} y Its baseline.
 * @property {number} height The font's size.
 * @property {number} weight
 * @property {"start" | "center"} align
 */

/** @typedef {Figure | Label} Shape */

/**
 * @typedef {object} Surroundings
 * @property {Grid} grid
 * @property {Clue[]} clues All of the puzzle's.
 * @property {boolean} hasMixedMargins Whether several rules put numbers beside rows and columns.
 * @property {string[]} symbols How each digit is written, from 1 up.
 * @property {(spot: string) => number} claim How many clues have claimed this spot before.
 */

/**
 * How the editor enters a clue. A "switch" holds for the whole grid, "regions" share out every
 * cell, "cells" are marked one by one, and a "line" or a "slant" has its number in the margin.
 * @typedef {"switch" | "regions" | "cells" | "set" | "path" | "edge" | "corner" | "line" | "slant"} Gesture
 */

/**
 * Its sentences are `rules_NAME`, its title, `rules_NAME_note`, its meaning, and for a rule with
 * cells `rules_NAME_heard`, for a screen reader. The last two have its variety after NAME.
 * @typedef {object} Rule
 * @property {string} name
 * @property {Gesture} gesture
 * @property {"sums" | "lines" | "marks" | "grid"} [group] Its heading under More rules.
 * @property {(clue: Clue, around: Surroundings) => Shape[]} [draw]
 * @property {(clue: Clue) => string | undefined} [variety] Its `kind`, unless this says otherwise.
 * @property {(size: number) => number} [usual] What a clue with no value means.
 * @property {(size: number) => Pick<Clue, "kind" | "value">[]} [choices] What the editor offers.
 * @property {(size: number) => number} [largest] Present if the editor asks for a number.
 * @property {(clue: Clue) => number} [fewest] The fewest cells, if the gesture allows too few.
 * @property {(clue: Clue) => Clue | undefined} [finish] Puts a clue as it was drawn into the
 *   document's form, or gives nothing while its cells make no clue.
 * @property {(clue: Clue) => string} [caption] Its label, where that is more than its value.
 * @property {string} [signs] The key for each choice, which is typed after the number.
 * @property {boolean} [hasAdvice] It has a sentence `rules_NAME_advice` on how it is drawn.
 * @property {boolean} [isExclusive] No two of its clues share a cell.
 * @property {boolean} [isScattered] Its cells need not touch.
 * @property {boolean} [isDirected] The two cells of its edge are not interchangeable.
 * @property {(document: Partial<PuzzleDocument>, grid: Grid) => Clue[]} [read] For a rule that stands in
 *   neither `rules` nor `constraints`.
 * @property {(clues: Clue[], grid: Grid) => Partial<PuzzleDocument>} [write]
 */

/** From the bottom up. The digits lie between `end` and `ruling`. */
export const LAYER = { shade: 0, band: 1, line: 2, end: 3, ruling: 4, mark: 5 };

/** @type {Paint} */
export const INK = ["ink", 100];
