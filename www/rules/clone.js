// Two shaded shapes with the same letter. The first half of the cells is one, and the rest the other.
import { outline } from "./common/outline.js";
import { FINE, shaded, tag } from "./common/shapes.js";

/** @param {number[]} cells */
const halves = (cells) => [cells.slice(0, cells.length / 2), cells.slice(cells.length / 2)];

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "clone",
  gesture: "set",
  group: "marks",
  isScattered: true,
  hasAdvice: true,
  finish(clue) {
    const cells = halves(clue.cells).flatMap((half) => half.sort((a, b) => a - b));
    return cells.length % 2 ? undefined : { ...clue, cells };
  },
  draw({ type, cells }, around) {
    const { grid, claim } = around;
    const letter = String.fromCharCode(65 + (claim(type) % 26));
    return halves(cells)
      .filter((half) => half.length)
      .flatMap((half) => [
        shaded(half, grid, ["#c98f1f", 26]),
        { ...FINE, path: outline(half, grid, 0.04), width: 0.025 },
        tag(letter, half[0], around),
      ]);
  },
};
