// Shaded cells. Where there are several regions, each cell has its region's letter.
import { shaded, tag } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "extra-region",
  gesture: "set",
  group: "grid",
  isScattered: true,
  draw({ type, cells }, { grid, clues, claim }) {
    const letter = String.fromCharCode(97 + (claim(type) % 26));
    const hasOthers = clues.filter((other) => other.type === type).length > 1;
    return [
      shaded(cells, grid, ["#3d86d9", 24]),
      ...(hasOthers ? cells.map((cell) => tag(letter, cell, grid)) : []),
    ];
  },
};
