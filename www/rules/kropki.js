// A white or a black dot on an edge. One with an unusual value is a larger ring with that value.
import { INK, LAYER } from "./common/rule.js";
import { amid, circle, label, PAPER } from "./common/shapes.js";

/** @param {import("./common/rule.js").Clue} clue */
const isPlain = ({ kind, value }) => value === undefined || value === (kind === "white" ? 1 : 2);

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "kropki",
  gesture: "edge",
  group: "marks",
  choices: () => [{ kind: "white" }, { kind: "black" }],
  variety: (clue) => (isPlain(clue) ? clue.kind : `${clue.kind}_valued`),
  draw(clue, { grid }) {
    const [at, isWhite] = [amid(clue.cells, grid), clue.kind === "white"];
    const pen = { layer: LAYER.mark, stroke: INK, width: 0.03 };
    // The dots keep their own colours in the dark theme, since the rule is stated by them.
    if (isPlain(clue))
      return [{ ...pen, path: circle(at, 0.125), fill: [isWhite ? "#ffffff" : "#000000", 100] }];
    return [
      { ...pen, path: circle(at, 0.19), fill: PAPER },
      label(`${isWhite ? "" : "×"}${clue.value}`, at, 0.23),
    ];
  },
};
