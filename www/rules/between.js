// A line between two rings.
import { circle, dumbbell } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "between",
  gesture: "path",
  group: "lines",
  fewest: () => 3,
  draw: ({ cells }, { grid }) => dumbbell(cells, grid, (centre) => circle(centre, 0.4)),
};
