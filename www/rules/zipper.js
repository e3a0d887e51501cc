// A lavender line.
import { colouredLine } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "zipper",
  gesture: "path",
  group: "sums",
  draw: colouredLine(["#9a86f5", 50], "Z"),
};
