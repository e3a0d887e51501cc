// A puzzle in black on white, as plain shapes that both SVG and a canvas can draw.
import { artwork, place, SUM } from "../../board/artwork.js";
import { maskOf } from "../../game/game.js";

/** @import { Inspection } from "#wasm" */

/**
 * Lengths are in cells. A label's `y` is its baseline.
 * @typedef {{ path: string, fill: string }} Area
 * @typedef {{ path: string, stroke: string, width: number, dashes?: number[] }} Line
 * @typedef {{ text: string, x: number, y: number, height: number, weight: number,
 *   align: "start" | "center" }} Label
 * @typedef {{ size: number, shapes: (Area | Line)[], labels: Label[] }} Picture
 */

const [INK, PAPER, SHADE] = ["#000", "#fff", "#dcdcdc"];
/** The white edge round the grid. */
export const MARGIN = 0.1;
/** How far a figure's middle is above its baseline, as a share of the font's size. */
const HALF_FIGURE = 0.36;

/**
 * @param {Inspection} view
 * @param {{ solution?: number[], showsCandidates?: boolean }} [extras]
 * @returns {Picture}
 */
export function pictureOf(view, { solution, showsCandidates } = {}) {
  const { size } = view;
  const art = artwork(view);
  const side = (size + 2 * MARGIN).toFixed(2);
  const shapes = [
    { path: `M-${MARGIN} -${MARGIN}h${side}v${side}h-${side}z`, fill: PAPER },
    { path: art.windows, fill: SHADE },
    { path: art.diagonals, stroke: "#999", width: 0.025 },
    { path: art.cages, stroke: INK, width: 0.016, dashes: [0.075, 0.05] },
    { path: art.thin, stroke: "#444", width: 0.014 },
    { path: art.heavy, stroke: INK, width: 0.045 + size / 300 },
  ];
  /** @type {Label[]} */
  const labels = art.sums.map(({ sum, cell }) => {
    const [x, y] = place(cell, size);
    return { ...SUM, text: `${sum}`, x: x + SUM.x, y: y + SUM.y, weight: 700, align: "start" };
  });
  labels.push(...digitLabels(view, solution ?? []));
  if (showsCandidates && !solution) labels.push(...candidateLabels(view));
  return { size, shapes: shapes.filter(({ path }) => path), labels };
}

/**
 * Givens are bold and the solution's digits light, as on the board.
 * @param {Inspection} view
 * @param {number[]} solution
 */
function digitLabels({ size, givens, symbols, cages }, solution) {
  const isWide = symbols.some((symbol) => symbol.length > 1);
  const height = (cages.length ? 0.5 : 0.62) * (isWide ? 0.88 : 1);
  return givens.flatMap((given, cell) => {
    const [x, y] = place(cell, size);
    const text = symbols[(given || solution[cell]) - 1];
    const label = centred(text, x + 0.5, y + (cages.length ? 0.54 : 0.5), height);
    return text ? { ...label, weight: given ? 700 : 400 } : [];
  });
}

/** @param {Inspection} view */
function candidateLabels({ size, candidates, symbols, cages }) {
  const across = Math.ceil(Math.sqrt(size));
  const [top, span] = cages.length ? [0.28, 0.6] : [0.08, 0.84];
  const step = span / across;
  return candidates.flatMap((mask, cell) => {
    const [x, y] = place(cell, size);
    return symbols.flatMap((symbol, index) => {
      const [column, row] = place(index, across).map((at) => (at + 0.5) * step);
      const label = centred(symbol, x + (1 - span) / 2 + column, y + top + row, step * 0.85);
      return mask & maskOf(index + 1) ? label : [];
    });
  });
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} height
 * @returns {Label}
 */
function centred(text, x, y, height) {
  return { text, x, y: y + height * HALF_FIGURE, height, weight: 400, align: "center" };
}
