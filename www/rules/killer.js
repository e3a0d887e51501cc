// Dashed cages with sums. A document lists them under `cages`.
import { cage, houseTotal } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "killer",
  gesture: "set",
  isExclusive: true,
  largest: houseTotal,
  read: ({ cages = [] }, grid) =>
    cages.map(({ sum, cells }) => ({ type: "killer", cells: cells.map(grid.parse), value: sum })),
  write: (clues, grid) => ({
    cages: clues.map(({ value = 0, cells }) => ({ sum: value, cells: cells.map(grid.name) })),
  }),
  draw: ({ cells, value }, around) => cage(cells, `${value ?? "?"}`, around),
};
