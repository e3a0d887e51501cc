// A purple line. One that branches lists its cells in any order.
import { badgeSpot, band, through } from "./common/shapes.js";

/**
 * Steps that join all the cells: those of the list where they touch, and then the shortest.
 * @param {number[]} cells
 * @param {import("./common/grid.js").Grid} grid
 */
function joinUp(cells, grid) {
  const listed = cells.slice(1).map((cell, index) => [cells[index], cell]);
  if (listed.every(([from, to]) => grid.distance(from, to) < 2)) return listed;
  const isListed = new Set(listed.map(String));
  const cost = (/** @type {number[]} */ [from, to]) =>
    grid.distance(from, to) - (isListed.has(`${from},${to}`) ? 0.5 : 0);
  const [steps, joined] = [/** @type {number[][]} */ ([]), new Set([cells[0]])];
  for (let left = cells.filter((cell) => cell !== cells[0]); left.length; ) {
    const options = [...joined].flatMap((from) => left.map((to) => [from, to]));
    const best = options.reduce((one, other) => (cost(other) < cost(one) ? other : one));
    steps.push(best);
    joined.add(best[1]);
    left = left.filter((cell) => !joined.has(cell));
  }
  return steps;
}

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "renban",
  gesture: "path",
  group: "lines",
  draw({ cells }, around) {
    const steps = joinUp(cells, around.grid);
    const path = steps.map((step) => through(step, around.grid)).join("");
    return band(path, ["#c94fe0", 45], { letter: "R", at: badgeSpot(steps, around) });
  },
};
