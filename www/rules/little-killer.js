// A number in the margin, with an arrow along its diagonal.
import { INK, LAYER } from "./common/rule.js";
import { chevron, label, marginSpot, move, polyline } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "little-killer",
  gesture: "slant",
  group: "sums",
  largest: (size) => size ** 2,
  draw({ cells, value }, around) {
    const { at, heading } = marginSpot(cells, around);
    const tip = move(at, heading, 0.62);
    const path = polyline([move(at, heading, 0.34), tip]) + chevron(tip, heading, 0.15);
    return [
      { path, layer: LAYER.mark, stroke: INK, width: 0.035 },
      label(`${value ?? "?"}`, at, 0.42, 600),
    ];
  },
};
