// The edges of groups of cells, as SVG paths in units of one cell.
import { INK, LAYER } from "./rule.js";

/** @import { Grid } from "./grid.js" */
/** @import { Figure } from "./rule.js" */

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
 * @param {Grid} grid
 * @param {number} [inset]
 * @param {number[]} [gap] The line keeps this far from the first cell's corner, across and down.
 */
export function outline(cells, grid, inset = 0, gap = undefined) {
  /** @type {Set<number | undefined>} */
  const members = new Set(cells);
  const first = Math.min(...cells);
  const strokes = cells.flatMap((cell) => {
    const [x, y] = grid.centre(cell);
    const has = (/** @type {number[]} */ ...way) => members.has(grid.step(cell, way));
    return SIDES.filter((side) => !has(...side)).map(([dx, dy]) => {
      const ends = [1, -1].map((way) => {
        const [alongX, alongY] = [dy * way, dx * way];
        // An edge stops short at an outer corner, and runs on round an inner one.
        const turnsIn = has(alongX + dx, alongY + dy);
        const reach = 0.5 + (has(alongX, alongY) ? (turnsIn ? inset : 0) : -inset);
        const point = [
          x + dx * (0.5 - inset) + alongX * reach,
          y + dy * (0.5 - inset) + alongY * reach,
        ];
        if (gap && cell === first && dx + dy < 0 && alongX + alongY < 0) {
          if (dy) point[0] = x - 0.5 + gap[0];
          else point[1] = y - 0.5 + gap[1];
        }
        return spell(point);
      });
      return `M${ends.join("L")}`;
    });
  });
  return strokes.join("");
}

/**
 * A bold line round a box, a region or the whole grid.
 * @param {number[]} cells
 * @param {Grid} grid
 * @returns {Figure}
 */
export const heavyOutline = (cells, grid) => ({
  path: outline(cells, grid),
  layer: LAYER.ruling,
  ruling: "heavy",
  stroke: INK,
  width: 0.045 + grid.size / 300,
});

/**
 * The lines between the cells, and the frame of each square.
 * @param {Grid} grid
 * @returns {Figure[]}
 */
export function ruling(grid) {
  const { size, corners } = grid;
  const between = Array.from({ length: size - 1 }, (_, index) => index + 1);
  const thin = corners.flatMap(([x, y]) =>
    between.map((at) => `M${x + at} ${y}v${size}M${x} ${y + at}h${size}`),
  );
  const frames = corners.map(([x, y]) => `M${x} ${y}h${size}v${size}h${-size}z`);
  return [
    { path: thin.join(""), layer: LAYER.ruling, ruling: "thin", stroke: ["ink", 73], width: 0.014 },
    { ...heavyOutline([], grid), path: frames.join("") },
  ];
}
