// A puzzle and its digits on white paper, as plain shapes that both SVG and a canvas can draw.
import { picture as pictureOf } from "#wasm";
import { label } from "../../rules/common/shapes.js";
import { drawPuzzle } from "../../rules/variants.js";

/** @import { Figure, Label, PuzzleDocument } from "#wasm" */
/** @import { Drawing } from "../../rules/index.js" */

/** @typedef {Omit<Figure, "layer">} Stroke */
/** @typedef {{ drawing: Drawing, box: number[], figures: Stroke[], labels: Label[] }} Picture */

/** The white edge round the drawing. */
const EDGE = 0.1;

/** @param {number[]} box */
export const withEdge = ([x, y, width, height]) => [
  x - EDGE,
  y - EDGE,
  width + 2 * EDGE,
  height + 2 * EDGE,
];

/**
 * The puzzle as it was set, or its answer.
 * @param {PuzzleDocument} document
 * @param {number[]} [solution]
 * @returns {Picture}
 */
export const givensPicture = (document, solution = []) => ({
  ...pictureOf(document, Uint8Array.from(solution)),
  drawing: drawPuzzle(document),
});

/**
 * A picture with a short line under its grid, which then goes wherever the picture does.
 * @param {Picture} picture
 * @param {string} text
 * @returns {Picture}
 */
export function withRemark(picture, text) {
  const [x, y, width, height] = picture.box;
  const room = width / 18;
  const remark = label(text, [x + width / 2, y + height + 0.4 * room], 0.55 * room, 400);
  return { ...picture, box: [x, y, width, height + room], labels: [...picture.labels, remark] };
}
