// Selecting several cells in Play: by dragging, with Shift or Ctrl, or with the Select tool.
import { html } from "lit";

/** @import { Session } from "../../game/session.js" */

const CELL = "[role=gridcell]";
/** A stroke is sampled this often, so that a quick one skips no cell. */
const STEP_PX = 6;
/** A stroke counts this near a cell's middle, so that a diagonal one misses the cells beside it. */
const REACH = 0.4;

/** @type {WeakMap<Session, { x: number, y: number, kept: number[], cells: number[] }>} */
const strokes = new WeakMap();

/** @param {Session} session */
export const canSelect = ({ activity, game, tools }) =>
  game.mode === "play" && !activity?.controls && tools.brush === undefined;

/**
 * The cells that stay selected when more are added.
 * @param {Session} session
 */
const keptBy = ({ chosen, pointing, selection, tools }) =>
  tools.isSelecting || !pointing ? chosen : selection;

/**
 * @param {Session} session
 * @param {number} cell
 */
export const addCell = (session, cell) => session.choose([...keptBy(session), cell], cell);

/**
 * @param {Session} session
 * @param {number} cell
 */
export function toggleCell(session, cell) {
  const kept = keptBy(session);
  const others = kept.filter((each) => each !== cell);
  if (others.length === kept.length) addCell(session, cell);
  else session.choose(others, others.length === 1 && !session.tools.isSelecting ? others[0] : cell);
}

/**
 * Listens round the grid, which itself knows of one cell at a time.
 * @param {Session} session
 * @param {unknown} grid
 * @param {boolean} takesTouch Whether a finger selects, where it would otherwise scroll.
 */
export function renderSelectable(session, grid, takesTouch) {
  const isOn = canSelect(session);
  const isGrabbing = isOn && takesTouch && !session.tools.zoomed;
  /** @param {MouseEvent} event */
  const adds = ({ shiftKey, ctrlKey, metaKey }) =>
    isOn && (session.tools.isSelecting || shiftKey || ctrlKey || metaKey);

  /** @param {PointerEvent} event */
  const press = (event) => {
    strokes.delete(session);
    const cell = indexOf(event, event.target);
    if (!isOn || cell < 0 || (event.pointerType === "touch" && !isGrabbing)) return;
    const kept = adds(event) ? keptBy(session) : [];
    strokes.set(session, { x: event.x, y: event.y, kept, cells: [cell] });
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const stroke = strokes.get(session);
    if (event.buttons !== 1) strokes.delete(session);
    if (!stroke || event.buttons !== 1) return;
    const fresh = crossed(event, stroke).filter((cell) => !stroke.cells.includes(cell));
    Object.assign(stroke, { x: event.x, y: event.y, cells: [...stroke.cells, ...fresh] });
    if (fresh.length) session.choose([...stroke.kept, ...stroke.cells], fresh[fresh.length - 1]);
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    const cell = indexOf(event, event.target);
    const endsStroke = event.detail > 0 && (strokes.get(session)?.cells.length ?? 0) > 1;
    if (cell < 0 || !(endsStroke || adds(event))) return;
    event.stopPropagation();
    if (!endsStroke) toggleCell(session, cell);
    cellsOf(event)[session.cursor].focus({ preventScroll: true });
  };
  // Taking the focus would select that cell alone, and Chrome swallows the tap after a fling.
  const keepFocus = (/** @type {MouseEvent} */ event) => adds(event) && event.preventDefault();
  const preventFling = (/** @type {Event} */ event) => isGrabbing && event.preventDefault();
  return html`<div class="selectable ${isGrabbing ? "grabbing" : ""} ${session.activity?.isPause ? "paused" : ""}"
    @pointerdown=${press} @pointermove=${move} @mousedown=${keepFocus} @touchmove=${preventFling}
    @click=${{ handleEvent: click, capture: true }}>${grid}</div>`;
}

/** @param {Event} event */
const cellsOf = ({ currentTarget }) =>
  /** @type {HTMLElement[]} */ ([.../** @type {Element} */ (currentTarget).querySelectorAll(CELL)]);

/**
 * @param {Event} event
 * @param {EventTarget | null} inside An element in a cell.
 */
const indexOf = (event, inside) =>
  cellsOf(event).indexOf(/** @type {any} */ (inside)?.closest(CELL));

/**
 * The cells between a point and the pointer. It goes by position, because a touch sends all its
 * events to the cell where it began.
 * @param {PointerEvent} event
 * @param {{ x: number, y: number }} from
 */
function crossed(event, from) {
  const boxes = cellsOf(event).map((cell) => cell.getBoundingClientRect());
  const count = Math.ceil(Math.hypot(event.x - from.x, event.y - from.y) / STEP_PX);
  const cells = Array.from({ length: count }, (_, step) => {
    const x = from.x + ((event.x - from.x) * (step + 1)) / count;
    const y = from.y + ((event.y - from.y) * (step + 1)) / count;
    return boxes.findIndex(
      (box) =>
        Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < REACH * box.width,
    );
  });
  return [...new Set(cells)].filter((cell) => cell >= 0);
}
