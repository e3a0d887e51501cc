// A dashed cage with no sum.
import { cage } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "sumless-cage",
  gesture: "set",
  group: "sums",
  draw: ({ cells }, around) => cage(cells, "", around),
};
