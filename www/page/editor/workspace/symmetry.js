// The symmetries of a pattern of givens, each as the image of every cell.
import { gridOf } from "../../../rules/common/grid.js";

/** @import { PuzzleDocument } from "#wasm" */

/** @satisfies {Record<string, (x: number, y: number, right: number, bottom: number) => number[]>} */
const MOVES = {
  half_turn: (x, y, right, bottom) => [right - x, bottom - y],
  left_right: (x, y, right) => [right - x, y],
  top_bottom: (x, y, _right, bottom) => [x, bottom - y],
  falling: (x, y) => [y, x],
  rising: (x, y, right, bottom) => [bottom - y, right - x],
  quarter_turn: (x, y, _right, bottom) => [bottom - y, x],
};

/** @typedef {{ name: keyof typeof MOVES, images: number[] }} Symmetry */

/**
 * The symmetries that the grid's shape has, the commonest first.
 * @param {PuzzleDocument} document
 * @returns {Symmetry[]}
 */
export function symmetriesOf(document) {
  const grid = gridOf(document);
  const names = /** @type {Symmetry["name"][]} */ (Object.keys(MOVES));
  return names.flatMap((name) => {
    const images = grid.cells.flatMap((cell) => {
      const [x, y] = MOVES[name](...grid.place(cell), grid.width - 1, grid.height - 1);
      return grid.cellAt(x, y) ?? [];
    });
    return images.length === grid.cells.length ? [{ name, images }] : [];
  });
}

/**
 * The symmetries that the givens have. A handful has several by chance, so only the first counts.
 * @param {PuzzleDocument} document
 */
export function patternOf(document) {
  const isGiven = [...document.givens].map((symbol) => symbol !== ".");
  const kept = symmetriesOf(document)
    .map(({ images }) => images)
    .filter((images) => images.every((image, cell) => isGiven[image] === isGiven[cell]));
  return isGiven.filter(Boolean).length < document.size ? kept.slice(0, 1) : kept;
}
