// A sign on an edge, which points at the smaller digit. The larger is listed first.
import { INK, LAYER } from "./common/rule.js";
import { amid, chevron, circle, ERASER, headingOf, move } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "greater-than",
  gesture: "edge",
  group: "marks",
  isDirected: true,
  draw({ cells }, { grid }) {
    const [at, heading] = [
      amid(cells, grid),
      headingOf(grid.centre(cells[0]), grid.centre(cells[1])),
    ];
    const path = chevron(move(at, heading, 0.085), heading, 0.21, 0.62);
    return [
      { ...ERASER, path: circle(at, 0.19) },
      { path, layer: LAYER.mark, stroke: INK, width: 0.045 },
    ];
  },
};
