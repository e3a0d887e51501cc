// A puzzle and its digits on white paper, as plain shapes that both SVG and a canvas can draw.
import { maskOf } from "../../game/game.js";
import { viewOf } from "../../game/view.js";
import { label } from "../../rules/common/shapes.js";
import { drawingOf } from "../../rules/index.js";

/** @import { Inspection, PuzzleDocument } from "#wasm" */
/** @import { Figure, Label, Paint } from "../../rules/common/rule.js" */
/** @import { Drawing } from "../../rules/index.js" */

/** @typedef {Omit<Figure, "layer"> & { opacity?: number }} Stroke */
/** @typedef {Label & { paint?: Paint, isItalic?: boolean }} Lettering */
/** @typedef {{ drawing: Drawing, box: number[], figures: Stroke[], labels: Lettering[] }} Picture */

/** The white edge round the drawing. */
const EDGE = 0.1;

/** @param {number[]} box */
export const withEdge = ([x, y, width, height]) => [
  x - EDGE,
  y - EDGE,
  width + 2 * EDGE,
  height + 2 * EDGE,
];

/**
 * The puzzle as it was set, or its answer.
 * @param {PuzzleDocument} document
 * @param {number[]} [solution]
 * @returns {Picture}
 */
export function givensPicture(document, solution) {
  const view = viewOf(document);
  const drawing = drawingOf(document, view.symbols);
  const candidates = document.candidates && !solution ? candidateLabels(view, drawing) : [];
  return {
    drawing,
    box: withEdge(drawing.box),
    figures: drawing.figures.filter(({ path }) => path),
    labels: [...drawing.labels, ...digitLabels(view, drawing, solution ?? []), ...candidates],
  };
}

/**
 * Givens are bold and the solution's digits light, as on the board.
 * @param {Inspection} view
 * @param {Drawing} drawing
 * @param {number[]} solution
 */
function digitLabels({ givens, symbols }, { grid, hasCornerLabels }, solution) {
  const isWide = symbols.some((symbol) => symbol.length > 1);
  const height = (hasCornerLabels ? 0.5 : 0.62) * (isWide ? 0.88 : 1);
  return givens.flatMap((given, cell) => {
    const [x, y] = grid.centre(cell);
    const text = symbols[(given || solution[cell]) - 1];
    return text
      ? label(text, [x, y + (hasCornerLabels ? 0.04 : 0)], height, given ? 700 : 400)
      : [];
  });
}

/**
 * @param {Inspection} view
 * @param {Drawing} drawing
 */
function candidateLabels({ size, candidates, symbols }, { grid, hasCornerLabels }) {
  const across = Math.ceil(Math.sqrt(size));
  const [top, span] = hasCornerLabels ? [0.28, 0.6] : [0.08, 0.84];
  const step = span / across;
  return candidates.flatMap((mask, cell) => {
    const [x, y] = grid.place(cell);
    return symbols.flatMap((symbol, index) => {
      const [column, row] = [index % across, Math.floor(index / across)];
      const at = [x + (1 - span) / 2 + (column + 0.5) * step, y + top + (row + 0.5) * step];
      return mask & maskOf(index + 1) ? label(symbol, at, step * 0.85, 400) : [];
    });
  });
}
