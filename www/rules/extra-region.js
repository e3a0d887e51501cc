// Shaded cells. Where there are several regions, each cell has its region's letter.
import { nextLetter, shaded, tag } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "extra-region",
  gesture: "set",
  group: "grid",
  isScattered: true,
  draw({ type, cells }, around) {
    const { grid, clues } = around;
    const letter = nextLetter(around);
    const hasOthers = clues.filter((other) => other.type === type).length > 1;
    return [
      shaded(cells, grid, ["#3d86d9", 24]),
      ...(hasOthers ? cells.map((cell) => tag(letter, cell, around)) : []),
    ];
  },
};
