// Which cells a puzzle has, and where. Cells are indexes, row by row over those that exist.

/** @import { PuzzleDocument } from "#wasm" */
/** @typedef {[x: number, y: number]} Point In cells, from the top left corner of the board. */

/** @param {string} name Such as "r1c2". */
function pointOf(name) {
  const [row, column] = name.match(/\d+/g) ?? [];
  return /** @type {Point} */ ([Number(column) - 1, Number(row) - 1]);
}

export class GridShape {
  /** @type {Point[]} */
  #places = [];
  /** @type {(number | undefined)[][]} Each row of the board, with nothing where it has a hole. */
  rows = [];

  /**
   * @param {number} size How many digits there are, which is also the side of each square.
   * @param {string[]} corners The top left cell of each square.
   */
  constructor(size, corners) {
    this.size = size;
    this.corners = corners.map(pointOf);
    this.width = size + Math.max(...this.corners.map(([x]) => x));
    this.height = size + Math.max(...this.corners.map(([, y]) => y));
    for (let y = 0; y < this.height; y++) {
      const cellAt = (/** @type {unknown} */ _, /** @type {number} */ x) =>
        this.squaresAt(x, y).length ? this.#places.push([x, y]) - 1 : undefined;
      this.rows.push(Array.from({ length: this.width }, cellAt));
    }
    this.cells = [...this.#places.keys()];
  }

  /**
   * The corners of the squares that cover a place.
   * @param {number} x
   * @param {number} y
   */
  squaresAt(x, y) {
    return this.corners.filter(
      ([left, top]) => x >= left && y >= top && Math.max(x - left, y - top) < this.size,
    );
  }

  /** A cell's top left corner. */
  place = (/** @type {number} */ cell) => this.#places[cell];

  /** @returns {Point} */
  centre = (/** @type {number} */ cell) => [this.place(cell)[0] + 0.5, this.place(cell)[1] + 0.5];

  /** The cell that covers a point, if any does. */
  cellAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    this.rows[Math.floor(y)]?.[Math.floor(x)];

  name = (/** @type {number} */ cell) => `r${this.place(cell)[1] + 1}c${this.place(cell)[0] + 1}`;

  /** The cell of a name from a document that Rust has checked. */
  parse = (/** @type {string} */ name) => /** @type {number} */ (this.cellAt(...pointOf(name)));

  /**
   * @param {number} cell
   * @param {number[]} way Steps to the right and down.
   */
  step(cell, [right, down]) {
    const [x, y] = this.place(cell);
    return this.cellAt(x + right, y + down);
  }

  /**
   * How far right and down one cell is from another.
   * @param {number} from
   * @param {number} to
   * @returns {Point}
   */
  offset(from, to) {
    const [[x, y], [toX, toY]] = [this.place(from), this.place(to)];
    return [toX - x, toY - y];
  }

  /**
   * 1 for cells that share a side, and under 2 for those that touch at all.
   * @param {number} from
   * @param {number} to
   */
  distance(from, to) {
    return Math.hypot(...this.offset(from, to));
  }
}

/** @type {Map<string, GridShape>} */
const known = new Map();

/**
 * The same object for every puzzle of one outline.
 * @param {Pick<PuzzleDocument, "size"> & { grids?: string[] }} document
 */
export function gridOf({ size, grids = ["r1c1"] }) {
  const key = `${size} ${grids}`;
  const grid = known.get(key) ?? new GridShape(size, grids);
  known.set(key, grid);
  return grid;
}
