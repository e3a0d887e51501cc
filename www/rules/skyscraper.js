// A count at one end of a row or a column.
import { marginNumber, square } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "skyscraper",
  gesture: "line",
  group: "marks",
  largest: (size) => size,
  draw: marginNumber((centre) => square(centre, 0.62)),
};
