// The order of typing. Overlapping grids are typed one at a time, each from its own first row.
import { gridOf } from "../rules/common/grid.js";

/** @import { Point } from "../rules/common/grid.js" */
/** @import { Session } from "./session.js" */

/**
 * The top left corner of the grid that the cursor is in. Where grids overlap, that is the one that
 * was being typed, or else the last to begin: its first cell may lie in another's last box.
 * @param {Session} session
 * @returns {Point}
 */
export function squareOf({ cursor, game, typed }) {
  const grid = gridOf(game.document);
  const squares = grid.squaresAt(...grid.place(cursor));
  return squares.find((square) => square === typed?.square) ?? squares[squares.length - 1];
}

/**
 * The cell that is typed after or before another, and its grid.
 * @param {Session} session
 * @param {number} cell
 * @param {1 | -1} way
 */
export function typedBeside(session, cell, way) {
  const grid = gridOf(session.game.document);
  const order = grid.corners.flatMap((square) =>
    grid.cells
      .filter((each) => grid.squaresAt(...grid.place(each)).includes(square))
      .map((each) => ({ cell: each, square })),
  );
  const own = squareOf(session);
  const stops = order.filter((stop) => stop.cell === cell);
  const stop = stops.find(({ square }) => square === own) ?? stops[0];
  return order[order.indexOf(stop) + way] ?? stop;
}

/**
 * Whether the cursor's cell belongs to more than one grid.
 * @param {Session} session
 */
export function isShared({ cursor, game }) {
  const grid = gridOf(game.document);
  return grid.squaresAt(...grid.place(cursor)).length > 1;
}
