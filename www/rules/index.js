// A puzzle's drawing, from its document alone. The variants' drawings load when one is first met.
import { rulesOf } from "../game/game.js";
import { say } from "../messages/index.js";
import { boxShapes, drawBoxes } from "./boxes.js";
import { gridOf } from "./common/grid.js";
import { ruling } from "./common/outline.js";

/** @import { Message, PuzzleDocument } from "#wasm" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Grid } from "./common/grid.js" */
/** @import { Figure, Label } from "./common/rule.js" */

/**
 * @typedef {object} Artwork
 * @property {Figure[]} figures From the bottom up.
 * @property {Label[]} labels
 * @property {number[]} box What they take up, clue margins included: x, y, width and height.
 */

/**
 * @typedef {object} Wording
 * @property {Grid} grid
 * @property {Message[]} titles The rules' names.
 * @property {{ meaning: Message, sample?: Artwork }[]} legend
 * @property {Message[][]} heard For each cell, the clues that touch it.
 * @property {boolean} [hasCornerLabels] Digits and pencil marks must leave room for them.
 * @property {"loading" | "failed"} [missing] Why it has only the empty grid.
 */

/** @typedef {Artwork & Wording} Drawing */

/** @type {typeof import("./variants.js") | undefined} */
let variants;
/** @type {Promise<void> | undefined} */
let loading;
let hasFailed = false;
/** @type {WeakMap<PuzzleDocument, Drawing>} */
const drawn = new WeakMap();

/** Fires `change` when the variants' drawings have arrived, or have failed to. */
export const drawings = new EventTarget();

/** Never rejects. After a failure, the next call tries again. */
export function loadDrawings() {
  hasFailed = false;
  loading ??= import("./variants.js")
    .then((module) => {
      variants = module;
    })
    .catch(() => {
      [hasFailed, loading] = [true, undefined];
    })
    .then(() => void drawings.dispatchEvent(new Event("change")));
  return loading;
}

/** @param {PuzzleDocument} document */
export const isClassic = (document) => !Object.keys(rulesOf(document)).length;

/**
 * @param {PuzzleDocument} document
 * @param {string[]} symbols How each digit is written, from 1 up.
 * @returns {Drawing}
 */
export function drawingOf(document, symbols) {
  const known = drawn.get(document);
  if (known) return known;
  const grid = gridOf(document);
  const box = [0, 0, grid.width, grid.height];
  const bare = { grid, box, figures: ruling(grid), labels: [], titles: [], legend: [], heard: [] };
  const drawing = isClassic(document)
    ? {
        ...bare,
        figures: [...bare.figures, ...drawBoxes(grid, boxShapes(grid.size)[0])],
        titles: [say("rules_classic")],
        legend: [{ meaning: say("rules_classic_note") }],
      }
    : variants?.drawClues(variants.cluesOf(document), grid, symbols);
  if (drawing) drawn.set(document, drawing);
  else if (!hasFailed) loadDrawings();
  return drawing ?? { ...bare, missing: hasFailed ? "failed" : "loading" };
}

/**
 * A puzzle's size and rules in a few words, such as "9×9 Classic".
 * @param {Drawing} drawing
 * @param {Translate} t
 */
export const nameOf = ({ grid: { size }, titles }, t) =>
  `${size}×${size} ${titles.map((title) => t(title)).join(" + ")}`;

/**
 * One sentence for each rule in force.
 * @param {Drawing} drawing
 * @param {Translate} t
 */
export const legendOf = ({ legend }, t) => [
  ...new Map(legend.map(({ meaning, sample }) => [t(meaning), sample])),
];
