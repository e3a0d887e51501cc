// A number at one end of a row or a column.
import { circle, houseTotal, marginNumber } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "x-sums",
  gesture: "line",
  group: "sums",
  largest: houseTotal,
  draw: marginNumber((centre) => circle(centre, 0.34)),
};
