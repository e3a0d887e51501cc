// The lines of a puzzle as SVG paths, in units of one cell. The board and print both draw these.

/** @import { Inspection } from "#wasm" */

/** How far a cage's dashed outline sits inside its cells. */
const CAGE_INSET = 0.09;

/** Where a cage's sum sits in its first cell: its left edge, its baseline and its font's size. */
export const SUM = { x: 0.07, y: 0.27, height: 0.26 };

/** Up, right, down and left, as steps in x and y. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {Inspection} view */
export function artwork({ size, houses, cages }) {
  /** @param {string[]} kinds */
  const ofKind = (...kinds) => houses.filter(({ kind }) => kinds.includes(kind));
  const between = Array.from({ length: size - 1 }, (_, index) => index + 1);
  const square = (/** @type {number} */ cell) => `M${place(cell, size).join(" ")}h1v1h-1z`;
  return {
    thin: between.map((at) => `M${at} 0V${size}M0 ${at}H${size}`).join(""),
    heavy: `M0 0H${size}V${size}H0z${ofKind("box", "region")
      .map(({ cells }) => outline(cells, size, 0))
      .join("")}`,
    windows: ofKind("extra")
      .flatMap(({ cells }) => cells.map(square))
      .join(""),
    diagonals: ofKind("slant").length ? `M0 0L${size} ${size}M${size} 0L0 ${size}` : "",
    cages: cages.map(({ sum, cells }) => outline(cells, size, CAGE_INSET, `${sum}`)).join(""),
    sums: cages.map(({ sum, cells }) => ({ sum, cell: Math.min(...cells) })),
  };
}

/**
 * A cell's top left corner, as x and y.
 * @param {number} cell
 * @param {number} size
 */
export const place = (cell, size) => [cell % size, Math.floor(cell / size)];

/**
 * The edge of a group of cells, drawn `inset` inside it.
 * @param {number[]} cells
 * @param {number} size
 * @param {number} inset
 * @param {string} [sum] The line breaks off to leave room for this in the first cell's corner.
 */
function outline(cells, size, inset, sum) {
  const members = new Set(cells);
  const first = Math.min(...cells);
  /**
   * @param {number} x
   * @param {number} y
   */
  const has = (x, y) => x >= 0 && x < size && members.has(y * size + x);
  const strokes = cells.flatMap((cell) => {
    const [x, y] = place(cell, size);
    return SIDES.filter(([dx, dy]) => !has(x + dx, y + dy)).map(([dx, dy]) => {
      const ends = [1, -1].map((way) => {
        const [alongX, alongY] = [dy * way, dx * way];
        // An edge stops short at an outer corner, and runs on round an inner one.
        const turnsIn = has(x + alongX + dx, y + alongY + dy);
        const reach = 0.5 + (has(x + alongX, y + alongY) ? (turnsIn ? inset : 0) : -inset);
        const point = [
          x + dx * (0.5 - inset) + alongX * reach,
          y + dy * (0.5 - inset) + alongY * reach,
        ];
        if (sum && cell === first && dx + dy < 0 && alongX + alongY < 0) {
          if (dy) point[0] = x - 0.5 + Math.min(0.9, SUM.x + 0.04 + 0.165 * sum.length);
          else point[1] = y - 0.5 + SUM.y + 0.06;
        }
        return point.map((value) => +(value + 0.5).toFixed(2)).join(" ");
      });
      return `M${ends.join("L")}`;
    });
  });
  return strokes.join("");
}
