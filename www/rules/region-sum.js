// A blue line.
import { colouredLine } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "region-sum",
  gesture: "path",
  group: "sums",
  draw: colouredLine(["#1f9bf0", 50], "S"),
};
