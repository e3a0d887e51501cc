// A yellow line.
import { colouredLine } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "nabner",
  gesture: "path",
  group: "lines",
  draw: colouredLine(["#d9b500", 55], "N"),
};
