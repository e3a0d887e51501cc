// A red cell names a column, and a green one a row. Each has an arrow along the line that it looks at.
import { chevron, FINE, move, polyline, shaded } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "indexing",
  gesture: "cells",
  group: "marks",
  choices: () => [{ kind: "column" }, { kind: "row" }],
  draw({ cells, kind }, { grid }) {
    const heading = kind === "column" ? 0 : Math.PI / 2;
    const arrows = cells.map((cell) => {
      const at = move(grid.centre(cell), Math.PI / 2 - heading, 0.39);
      const [from, to] = [-0.2, 0.2].map((way) => move(at, heading, way));
      return polyline([from, to]) + chevron(to, heading, 0.1) + chevron(from, heading, -0.1);
    });
    return [
      shaded(cells, grid, [kind === "column" ? "#e5484d" : "#2fb344", 22]),
      { ...FINE, path: arrows.join(""), stroke: ["ink", 70], width: 0.025 },
    ];
  },
};
