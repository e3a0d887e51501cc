// A grey line with no bulb.
import { colouredLine } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "palindrome",
  gesture: "path",
  group: "lines",
  draw: colouredLine(["ink", 26], "P"),
};
