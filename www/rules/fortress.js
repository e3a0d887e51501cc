// Grey cells, with a sign towards each neighbour that lacks the same mark.
import { SIDES } from "./common/outline.js";
import { LAYER } from "./common/rule.js";
import { chevron, move, shaded } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "fortress",
  gesture: "cells",
  group: "marks",
  isExclusive: true,
  choices: () => [{ kind: "maximum" }, { kind: "minimum" }],
  draw({ type, kind, cells }, { grid, clues }) {
    const marked = clues.flatMap((other) =>
      other.type === type && other.kind === kind ? other.cells : [],
    );
    const signs = cells.flatMap((cell) =>
      SIDES.map((side) => {
        const neighbour = grid.step(cell, side);
        if (neighbour === undefined || marked.includes(neighbour)) return "";
        const outward = Math.atan2(side[1], side[0]);
        const [reach, heading] = kind === "maximum" ? [0.45, outward] : [0.35, outward + Math.PI];
        return chevron(move(grid.centre(cell), outward, reach), heading, 0.16, 0.9);
      }),
    );
    return [
      shaded(cells, grid, ["ink", 16]),
      { path: signs.join(""), layer: LAYER.line, stroke: ["ink", 75], width: 0.035 },
    ];
  },
};
