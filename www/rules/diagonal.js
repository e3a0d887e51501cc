// Both long diagonals of each square.
import { LAYER } from "./common/rule.js";

/**
 * @param {import("./common/grid.js").Grid} grid
 * @param {boolean} isRising
 * @returns {import("./common/rule.js").Figure}
 */
export function drawDiagonal({ corners, size }, isRising) {
  const [start, fall] = isRising ? [size, -size] : [0, size];
  const path = corners.map(([x, y]) => `M${x} ${y + start}l${size} ${fall}`).join("");
  return { path, layer: LAYER.line, stroke: ["ink", 30], width: 0.03 };
}

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "diagonal",
  gesture: "switch",
  draw: (_, { grid }) => [drawDiagonal(grid, true), drawDiagonal(grid, false)],
};
