// Shaded windows, each a box in size and one cell from the next.
import { shaded } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "windoku",
  gesture: "switch",
  draw(_, { grid }) {
    const side = Math.sqrt(grid.size);
    const isInside = (/** @type {number} */ at) => at % (side + 1) > 0 && at < side * side - 1;
    const isWindow = (/** @type {number} */ cell) => {
      const [x, y] = grid.place(cell);
      return grid.squaresAt(x, y).some(([left, top]) => isInside(x - left) && isInside(y - top));
    };
    return Number.isInteger(side) ? [shaded(grid.cells.filter(isWindow), grid)] : [];
  },
};
