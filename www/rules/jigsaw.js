// Irregular regions in place of boxes.
import { boxShapeOf } from "./boxes.js";
import { heavyOutline } from "./common/outline.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "jigsaw",
  gesture: "regions",
  read(document, grid) {
    const { regions } = document;
    if (!regions || boxShapeOf(document, grid)) return [];
    return [...new Set(regions)].sort().map((letter, index) => ({
      type: "jigsaw",
      cells: grid.cells.filter((cell) => regions[cell] === letter),
      value: index + 1,
    }));
  },
  draw: ({ cells }, { grid }) => [heavyOutline(cells, grid)],
};
