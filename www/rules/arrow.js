// A thin arrow from a ring.
import { circle, HOLLOW, shaft } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "arrow",
  gesture: "path",
  hasAdvice: true,
  group: "sums",
  draw: ({ cells }, { grid }) => [
    shaft(cells, grid),
    { ...HOLLOW, path: circle(grid.centre(cells[0]), 0.4) },
  ],
};
