// Keeps what matters in view on a zoomed grid.

/** @import { GridShape } from "../../rules/common/grid.js" */

/** What a hint or a check points at, the most telling first. */
const POINTED_AT = [".target, .wrong, :has(.off)", ".area, .pattern", ".suspect"];

/** @type {WeakMap<Element, string>} What each viewport last went to. */
const followed = new WeakMap();

/**
 * Centres the cells that are pointed at, once, so that the user can still scroll away.
 * @param {Element} viewport
 */
export function followPointer(viewport) {
  const cells = [...viewport.querySelectorAll("[role=gridcell]")];
  const groups = POINTED_AT.map((selector) => cells.filter((cell) => cell.matches(selector)));
  const group = groups.find(({ length }) => length) ?? [];
  const key = group.map((cell) => cells.indexOf(cell)).join();
  if (key === followed.get(viewport)) return;
  followed.set(viewport, key);
  if (!group.length) return;
  const boxes = group.map((cell) => cell.getBoundingClientRect());
  const view = viewport.getBoundingClientRect();
  /** @type {(start: "left" | "top", end: "right" | "bottom") => number} */
  const offset = (start, end) => {
    const [from, to] = [start, end].map((side) => boxes.map((box) => box[side]));
    const fits = Math.max(...to) - Math.min(...from) < view[end] - view[start];
    const middle = fits ? Math.min(...from) + Math.max(...to) : from[0] + to[0];
    return (middle - view[start] - view[end]) / 2;
  };
  viewport.scrollBy(offset("left", "right"), offset("top", "bottom"));
}

/**
 * Scrolls a zoomed grid to the cursor. Of overlapping grids, it shows the cursor's whole square.
 * @param {HTMLElement} cell The cursor's.
 * @param {GridShape} grid
 * @param {number} cursor
 * @param {boolean} isFresh Whether the zoom has just begun.
 */
export function followCursor(cell, grid, cursor, isFresh) {
  const [x, y] = grid.place(cursor);
  const [[left, top], ...others] = grid.squaresAt(x, y);
  const viewport = cell.closest(".viewport");
  // A cell that two squares share leaves the view on whichever it was.
  if (viewport && grid.corners.length > 1 && (isFresh || !others.length)) {
    const [own, view] = [cell, viewport].map((element) => element.getBoundingClientRect());
    viewport.scrollBy(
      own.x + (left + grid.size / 2 - x) * own.width - view.x - viewport.clientWidth / 2,
      own.y + (top + grid.size / 2 - y) * own.height - view.y - viewport.clientHeight / 2,
    );
  } else cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}
