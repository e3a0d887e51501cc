// A teal line. Its letter has the modulus beside it, unless that is 3.
import { colouredLine } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "modular",
  gesture: "path",
  group: "lines",
  usual: () => 3,
  draw: (clue, around) =>
    colouredLine(["#12b0a5", 50], `M${(clue.value ?? 3) === 3 ? "" : clue.value}`)(clue, around),
};
