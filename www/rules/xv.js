// An X or a V on an edge.
import { amid, circle, ERASER, label } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "xv",
  gesture: "edge",
  group: "marks",
  choices: () => [{ kind: "x" }, { kind: "v" }],
  draw: ({ cells, kind = "" }, { grid }) => [
    { ...ERASER, path: circle(amid(cells, grid), 0.18) },
    label(kind.toUpperCase(), amid(cells, grid), 0.34),
  ],
};
