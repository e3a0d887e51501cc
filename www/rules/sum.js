// A cage in which digits may repeat. Its outline is solid, and lies inside a dashed one.
import { cage } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "sum",
  gesture: "set",
  group: "sums",
  isScattered: true,
  largest: (size) => size ** 3,
  draw: ({ cells, value }, around) =>
    cage(cells, `${value ?? "?"}`, around, {
      inset: 0.15,
      ruling: undefined,
      dashes: undefined,
      stroke: ["ink", 60],
      width: 0.025,
    }),
};
