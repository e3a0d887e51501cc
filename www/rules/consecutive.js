// A short bar along an edge.
import { INK, LAYER } from "./common/rule.js";
import { amid, headingOf, move, PAPER, polyline } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "consecutive",
  gesture: "edge",
  group: "marks",
  draw({ cells }, { grid }) {
    const along = headingOf(grid.centre(cells[0]), grid.centre(cells[1])) + Math.PI / 2;
    const path = polyline([-0.2, 0.2].map((way) => move(amid(cells, grid), along, way)));
    return [
      { path, layer: LAYER.mark, stroke: INK, width: 0.17 },
      { path, layer: LAYER.mark, stroke: PAPER, width: 0.11 },
    ];
  },
};
