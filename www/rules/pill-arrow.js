// An arrow from a pill of two or three cells, which `value` counts.
import { LAYER } from "./common/rule.js";
import { FINE, PAPER, shaft, through } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "pill-arrow",
  gesture: "path",
  group: "sums",
  choices: () => [{ value: 2 }, { value: 3 }],
  fewest: ({ value = 2 }) => value + 1,
  // A pill is read from the left or the top, whichever way it was drawn.
  finish({ cells, value = 2, ...clue }) {
    const pill = cells.slice(0, value).sort((a, b) => a - b);
    return { ...clue, value, cells: [...pill, ...cells.slice(value)] };
  },
  hasAdvice: true,
  draw({ cells, value = 2 }, around) {
    const { grid } = around;
    const [pill, rest] = [cells.slice(0, value), cells.slice(value)];
    const path = through([pill[0], ...pill], grid);
    const walls = [
      { path, layer: LAYER.end, stroke: FINE.stroke, width: 0.84 },
      { path, layer: LAYER.end, stroke: PAPER, width: 0.75 },
    ];
    if (!rest.length) return walls;
    const [start] = pill.toSorted((a, b) => grid.distance(a, rest[0]) - grid.distance(b, rest[0]));
    return [shaft([start, ...rest], around), ...walls];
  },
};
