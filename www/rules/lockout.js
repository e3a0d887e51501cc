// A line between two diamonds.
import { dumbbell, polyline } from "./common/shapes.js";

/** @param {number[]} centre */
const diamond = ([x, y]) =>
  `${polyline([
    [x, y - 0.47],
    [x + 0.47, y],
    [x, y + 0.47],
    [x - 0.47, y],
  ])}z`;

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "lockout",
  gesture: "path",
  group: "lines",
  usual: () => 4,
  draw: ({ cells }, { grid }) =>
    dumbbell(cells, grid, diamond, { stroke: ["#3d6fd9", 45], width: 0.1 }),
};
