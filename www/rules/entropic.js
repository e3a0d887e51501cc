// A peach line.
import { colouredLine } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "entropic",
  gesture: "path",
  group: "lines",
  draw: colouredLine(["#f58f6c", 50], "E"),
};
