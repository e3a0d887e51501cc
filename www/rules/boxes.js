// Rectangular boxes. A document lists them, as `regions`, only when they are not the usual ones.
import { heavyOutline } from "./common/outline.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Grid } from "./common/grid.js" */

/**
 * Every height and width that a box can have, the usual first: the squarest that is no higher
 * than wide. A prime size has none.
 * @param {number} size
 */
export function boxShapes(size) {
  const heights = Array.from({ length: size - 2 }, (_, index) => index + 2);
  const shapes = heights.filter((height) => size % height === 0).map((high) => [high, size / high]);
  return shapes.sort((a, b) => a[0] + a[1] - b[0] - b[1]);
}

/**
 * The cells of each box of this shape.
 * @param {Grid} grid
 * @param {number[]} shape
 */
function boxesOf(grid, [height, width]) {
  /** @type {Map<string, number[]>} */
  const boxes = new Map();
  for (const cell of grid.cells) {
    const [x, y] = grid.place(cell);
    const key = `${Math.floor(x / width)} ${Math.floor(y / height)}`;
    boxes.set(key, [...(boxes.get(key) ?? []), cell]);
  }
  return [...boxes.values()];
}

/**
 * The height and width of a puzzle's boxes, if it has any.
 * @param {Partial<PuzzleDocument>} document
 * @param {Grid} grid
 */
export function boxShapeOf({ regions, rules }, grid) {
  if (!regions) return rules?.includes("latin") ? undefined : boxShapes(grid.size).at(0);
  return boxShapes(grid.size).find((shape) => {
    const boxes = boxesOf(grid, shape);
    const isWhole = boxes.every((box) => box.every((cell) => regions[cell] === regions[box[0]]));
    return isWhole && new Set(regions).size === boxes.length;
  });
}

/**
 * @param {Grid} grid
 * @param {number[]} [shape]
 */
export const drawBoxes = (grid, shape) =>
  shape ? boxesOf(grid, shape).map((cells) => heavyOutline(cells, grid)) : [];

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "classic",
  gesture: "switch",
  read(document, grid) {
    const shape = boxShapeOf(document, grid);
    // A box's height follows from its width.
    return shape ? [{ type: "classic", cells: [], value: shape[1] }] : [];
  },
  draw: ({ value = 1 }, { grid }) => drawBoxes(grid, [grid.size / value, value]),
};
