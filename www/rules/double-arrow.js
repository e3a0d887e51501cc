// A dashed line between two rings, which tells it from a between line.
import { circle, dumbbell } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "double-arrow",
  gesture: "path",
  group: "sums",
  fewest: () => 3,
  draw: ({ cells }, { grid }) =>
    dumbbell(cells, grid, (centre) => circle(centre, 0.4), { width: 0.07, dashes: [0.14, 0.09] }),
};
