// A ring on a corner, with up to four digits.
import { INK } from "./common/rule.js";
import { amid, circle, ERASER, label } from "./common/shapes.js";

/** @type {import("./common/rule.js").Rule} */
export default {
  name: "quadruple",
  gesture: "corner",
  group: "marks",
  draw({ cells, digits = [] }, { grid, symbols }) {
    const [x, y] = amid(cells, grid);
    const written = digits.map((digit) => symbols[digit - 1]);
    const isWide = written.some((symbol) => symbol.length > 1);
    const rows = written.length > 2 ? [written.slice(0, 2), written.slice(2)] : [written];
    const lines = rows.map((row, index) =>
      label(row.join(" "), [x, y + (index - (rows.length - 1) / 2) * 0.23], isWide ? 0.17 : 0.25),
    );
    return [{ ...ERASER, path: circle([x, y], 0.3), stroke: INK, width: 0.025 }, ...lines];
  },
};
