// Where a cell's pencil marks go. The grid sets them there, and arrows aim at them.
import { LAYER } from "../../rules/common/shapes.js";

/** @import { Drawing } from "../../rules/index.js" */

/**
 * The room that marks leave free at a cell's edges, and the size of their type, in cells.
 * @typedef {{ top: number, side: number, bottom: number, type: number }} MarkRoom
 */

/** @type {MarkRoom} */
export const WHOLE_CELL = { top: 0.04, side: 0.04, bottom: 0.04, type: 0.86 };

/**
 * Marks keep clear of a cage's sum and outline, and of signs and dots on a cell's edges.
 * @param {Pick<Drawing, "hasCornerLabels" | "figures">} drawing
 * @returns {MarkRoom}
 */
export function markRoom({ hasCornerLabels, figures }) {
  if (hasCornerLabels) return { top: 0.3, side: 0.13, bottom: 0.08, type: 0.76 };
  const hasSigns = figures.some(({ layer }) => layer === LAYER.mark);
  return hasSigns ? { top: 0.16, side: 0.16, bottom: 0.16, type: 0.76 } : WHOLE_CELL;
}
