// One of the two long diagonals.
import { drawDiagonal } from "./diagonal.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "one-diagonal",
  gesture: "switch",
  group: "grid",
  choices: () => [{ kind: "rising" }, { kind: "falling" }],
  draw: ({ kind }, { grid }) => [drawDiagonal(grid, kind === "rising")],
};
