// A grey line with a round bulb at its low end.
import { LAYER } from "./common/rule.js";
import { circle, GREY, through } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "thermo",
  gesture: "path",
  hasAdvice: true,
  group: "lines",
  draw: ({ cells }, { grid }) => [
    { path: through(cells, grid), layer: LAYER.band, stroke: GREY, width: 0.3 },
    { path: circle(grid.centre(cells[0]), 0.39), layer: LAYER.band, fill: GREY },
  ],
};
