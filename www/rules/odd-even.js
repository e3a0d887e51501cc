// A grey disc for an odd digit, and a grey square for an even one.
import { LAYER } from "./common/rule.js";
import { circle, GREY, square } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "odd-even",
  gesture: "cells",
  group: "marks",
  isExclusive: true,
  choices: () => [{ kind: "odd" }, { kind: "even" }],
  draw({ cells, kind }, { grid }) {
    const marks = cells
      .map(grid.centre)
      .map((at) => (kind === "odd" ? circle(at, 0.39) : square(at, 0.74)));
    return [{ path: marks.join(""), layer: LAYER.band, fill: GREY }];
  },
};
