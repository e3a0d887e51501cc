// A green line for the usual gap, and an orange one for any other. Its badge is the gap.
import { colouredLine } from "./common/shapes.js";

/** @param {number} size */
const usual = (size) => Math.ceil(size / 2);

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "whispers",
  gesture: "path",
  group: "lines",
  usual,
  choices: (size) => [{}, { value: usual(size) - 1 }],
  draw(clue, around) {
    const gap = clue.value ?? usual(around.grid.size);
    const colour = gap === usual(around.grid.size) ? "#2fb344" : "#f08c00";
    return colouredLine([colour, 52], `W${gap}`)(clue, around);
  },
};
