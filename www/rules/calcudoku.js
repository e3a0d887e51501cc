// Bold cages, each with a result and its sign. Among boxes, which are bold too, they are drawn inset.
import { heavyOutline } from "./common/outline.js";
import { cage, cornerLabel } from "./common/shapes.js";

/** @type {Record<string, string>} */
const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

/** @param {import("./common/rule.js").Clue} clue */
const caption = ({ cells, value, kind = "" }) =>
  `${value ?? "?"}${(cells.length > 1 && SIGNS[kind]) || ""}`;

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "calcudoku",
  gesture: "set",
  group: "sums",
  isExclusive: true,
  signs: "+-*/?",
  largest: () => 999_999_999,
  choices: () => [...Object.keys(SIGNS).map((kind) => ({ kind })), {}],
  variety: ({ kind, cells }) => (kind || cells.length === 1 ? undefined : "hidden"),
  caption,
  finish: ({ cells, kind, ...clue }) => ({
    ...clue,
    cells: cells.toSorted((a, b) => a - b),
    kind: cells.length > 1 ? kind : undefined,
  }),
  draw(clue, around) {
    const { grid, clues } = around;
    const text = caption(clue);
    if (clues.some(({ type }) => type === "latin"))
      return [heavyOutline(clue.cells, grid), cornerLabel(text, clue.cells, around)];
    return cage(clue.cells, text, around, { ruling: undefined, dashes: undefined, width: 0.03 });
  },
};
