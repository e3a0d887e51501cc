// The edges of groups of cells, as SVG paths in units of one cell.

/** @import { GridShape } from "./grid.js" */

/** Up, right, down and left, as steps in x and y. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {number[]} point */
export const spell = (point) => point.map((value) => +value.toFixed(3)).join(" ");

/**
 * The edge of a group of cells, drawn `inset` inside it.
 * @param {number[]} cells
 * @param {GridShape} grid
 * @param {number} [inset]
 */
export function outline(cells, grid, inset = 0) {
  /** @type {Set<number | undefined>} */
  const members = new Set(cells);
  const strokes = cells.flatMap((cell) => {
    const [x, y] = grid.centre(cell);
    const has = (/** @type {number[]} */ ...way) => members.has(grid.step(cell, way));
    return SIDES.filter((side) => !has(...side)).map(([dx, dy]) => {
      const ends = [1, -1].map((way) => {
        const [alongX, alongY] = [dy * way, dx * way];
        // An edge stops short at an outer corner, and runs on round an inner one.
        const turnsIn = has(alongX + dx, alongY + dy);
        const reach = 0.5 + (has(alongX, alongY) ? (turnsIn ? inset : 0) : -inset);
        return spell([
          x + dx * (0.5 - inset) + alongX * reach,
          y + dy * (0.5 - inset) + alongY * reach,
        ]);
      });
      return `M${ends.join("L")}`;
    });
  });
  return strokes.join("");
}
