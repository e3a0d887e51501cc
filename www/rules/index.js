// A puzzle's drawing, from its document alone. Rust draws all but a classic 9×9, once it has loaded.
import { say } from "../messages/index.js";
import { gridOf } from "./common/grid.js";
import { rulesOf } from "./common/names.js";
import { ruling } from "./common/shapes.js";

/** @import { Artwork, Clue, Message, PuzzleDocument } from "#wasm" */
/** @import { Translate } from "../messages/index.js" */
/** @import { GridShape } from "./common/grid.js" */

/**
 * @typedef {object} Wording
 * @property {GridShape} grid
 * @property {Clue[]} clues Each shape of one has its index as `clue`.
 * @property {Message[]} titles The rules' names.
 * @property {{ meaning: Message, sample?: Artwork | null }[]} legend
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

/** @param {PuzzleDocument} document */
const isPlain = (document) => document.size === 9 && isClassic(document);

/**
 * @param {PuzzleDocument} document
 * @returns {Drawing}
 */
export function drawingOf(document) {
  const known = drawn.get(document);
  if (known) return known;
  const grid = gridOf(document);
  const figures = [ruling(grid, 1), ruling(grid, isPlain(document) ? 3 : grid.size)];
  const box = [0, 0, grid.width, grid.height];
  const bare = { grid, box, figures, labels: [], clues: [], titles: [], legend: [], heard: [] };
  const drawing = isPlain(document)
    ? { ...bare, titles: [say("rules_classic")], legend: [{ meaning: say("rules_classic_note") }] }
    : variants?.drawPuzzle(document);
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
