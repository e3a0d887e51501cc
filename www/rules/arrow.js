// A thin arrow from a ring.
import { circle, HOLLOW, shaft } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "arrow",
  gesture: "path",
  hasAdvice: true,
  group: "sums",
  draw: ({ cells }, around) => [
    shaft(cells, around),
    { ...HOLLOW, path: circle(around.grid.centre(cells[0]), 0.4) },
  ],
};
