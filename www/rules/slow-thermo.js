// A thermometer that is drawn hollow.
import { LAYER } from "./common/rule.js";
import { circle, FINE, PAPER, through } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "slow-thermo",
  gesture: "path",
  hasAdvice: true,
  group: "lines",
  draw({ cells }, { grid }) {
    const [path, bulb] = [through(cells, grid), grid.centre(cells[0])];
    return [
      { path, layer: LAYER.band, stroke: FINE.stroke, width: 0.3 },
      { path: circle(bulb, 0.41), layer: LAYER.band, fill: FINE.stroke },
      { path, layer: LAYER.line, stroke: PAPER, width: 0.22 },
      { path: circle(bulb, 0.37), layer: LAYER.line, fill: PAPER },
    ];
  },
};
