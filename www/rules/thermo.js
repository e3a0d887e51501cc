// A grey line with a round bulb at its low end.
import { LAYER } from "./common/rule.js";
import { circle, GREY, through } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "thermo",
  gesture: "path",
  hasAdvice: true,
  group: "lines",
  draw({ type, cells }, { grid, clues }) {
    const stem = { path: through(cells, grid), layer: LAYER.band, stroke: GREY, width: 0.3 };
    const bulb = { path: circle(grid.centre(cells[0]), 0.39), layer: LAYER.band, fill: GREY };
    const isBranch = clues.some(
      (other) => other.type === type && other.cells.indexOf(cells[0]) > 0,
    );
    return isBranch ? [stem] : [stem, bulb];
  },
};
