// A number beside a row or a column.
import { houseTotal, marginNumber } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "sandwich",
  gesture: "line",
  group: "sums",
  largest: houseTotal,
  draw: marginNumber(),
};
