// What the region and clue editors share: strokes over cells, from a pointer or the keyboard.
import { html } from "lit";
import { characterOf, destinationOf } from "../../board/keyboard.js";
import { verdictStatus } from "../../board/verdict.js";
import { gridOf } from "../../rules/common/grid.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Point } from "../../rules/common/grid.js" */

/** How near to a cell's centre a line must pass to take the cell in. */
const CENTRE_REACH = 0.42;

/** The input side of an editor's activity. An editor supplies `paint`, `type` and `reset`. */
export class Painter {
  #listening = new AbortController();
  /** Whether the coming click belongs to a stroke. A screen reader's click comes alone. */
  #isPressed = false;
  /** @type {Point | undefined} Where the pointer was pressed. */
  #start;
  /** @type {number[]} The cells that the pressed pointer has crossed. */
  stroke = [];
  /** Whether a stroke is a line, which may step diagonally and be drawn back. */
  followsCentres = false;
  outlivesEdits = true;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.grid = gridOf(session.game.document);
    const { signal } = this.#listening;
    addEventListener("pointerup", () => this.#lift(), { signal });
    addEventListener("pointercancel", () => this.#abandon(), { signal });
    for (const type of ["pagehide", "visibilitychange", "paste", "drop", "focusin"]) {
      // The page is going, or the user has turned to a dialog or to another puzzle.
      const keep = (/** @type {Event} */ { target }) =>
        (type === "focusin" && Object(target).localName === "shudu-board") || this.keep();
      addEventListener(type, keep, { signal, capture: true });
    }
    const follow = () => (session.game.mode === "enter" ? this.reset() : session.setActivity());
    session.addEventListener("edit", follow, { signal });
  }

  /** The everyday verdict, less the offers that would lead out of the editor. */
  get verdict() {
    return verdictStatus(this.session, { enter: true, solve: false, hint: false });
  }

  /**
   * Takes a finished stroke. One cell is a tap.
   * @param {number[]} _stroke
   * @param {boolean} [_isDrag] Whether a pointer drew it.
   */
  paint(_stroke, _isDrag) {}

  /**
   * Takes a pointer's tap, and returns whether it meant something other than a cell.
   * @param {Point} _point
   */
  tapAt(_point) {
    return false;
  }

  /**
   * Takes a key, and returns whether it meant anything.
   * @param {string} _key
   * @param {string} [_printed]
   */
  type(_key, _printed) {
    return false;
  }

  /** Catches up with a change to the puzzle, such as an Undo. */
  reset() {}

  /** Puts what is in hand into the puzzle, if it can stand there. */
  keep() {}

  /** Whether what is in hand is whole. If it is not, this says what it lacks. */
  mayLeave() {
    return true;
  }

  /**
   * @param {Point} point
   * @param {boolean} isFirst
   */
  drag(point, isFirst) {
    const { grid, stroke } = this;
    const [cell, last] = [grid.cellAt(...point), stroke.at(-1)];
    if (isFirst) [this.#start, this.#isPressed] = [point, cell !== undefined];
    if (cell === undefined) return;
    const [x, y] = grid.centre(cell);
    const isWide = this.followsCentres && Math.hypot(point[0] - x, point[1] - y) > CENTRE_REACH;
    if (isFirst) this.stroke = [cell];
    else if (last === undefined || last === cell || isWide) return;
    else if (this.followsCentres && cell === stroke.at(-2)) stroke.pop();
    else stroke.push(...this.#cellsOnTheWay(last, cell));
    this.session.select(cell);
  }

  /** @param {number} cell */
  pick(cell) {
    if (!this.#isPressed) this.#finish([cell]);
    this.#isPressed = false;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { session, grid } = this;
    const { cursor } = session;
    if (event.ctrlKey || event.metaKey) return false;
    const to = destinationOf(session, event.key);
    if (event.shiftKey && to !== undefined) {
      // A plain arrow runs on into the next row, but a stroke stops at the edge.
      if (!(to in grid.cells) || !grid.offset(cursor, to).includes(0)) return true;
      session.select(to);
      if (to !== cursor) this.#finish([cursor, ...this.#cellsOnTheWay(cursor, to)]);
    } else if (event.key === " ") this.#finish([cursor]);
    else if (this.type(characterOf(event), event.key)) session.update();
    else return false;
    return true;
  }

  close() {
    this.#listening.abort();
    this.keep();
  }

  /**
   * The cells after `from`, up to `to`. A quick pointer skips some.
   * @param {number} from
   * @param {number} to
   */
  #cellsOnTheWay(from, to) {
    const offset = this.grid.offset(from, to);
    if (!offset.includes(0) && !this.followsCentres) return [to];
    const length = Math.max(...offset.map(Math.abs));
    const ways = Array.from({ length }, (_, index) =>
      offset.map((whole) => Math.round((whole * (index + 1)) / length)),
    );
    return ways.flatMap((way) => this.grid.step(from, way) ?? []);
  }

  /**
   * @param {number[]} cells
   * @param {boolean} [isDrag]
   */
  #finish(cells, isDrag) {
    this.paint(this.followsCentres ? cells : [...new Set(cells)], isDrag);
    this.session.update();
  }

  #lift() {
    const [cells, start] = [this.stroke.splice(0), this.#start];
    this.#start = undefined;
    if (start && cells.length < 2 && this.tapAt(start)) this.session.update();
    else if (cells.length) this.#finish(cells, true);
  }

  /** The browser has taken the touch, to scroll a zoomed grid. */
  #abandon() {
    [this.stroke, this.#start] = [[], undefined];
    this.session.update();
  }
}

/**
 * Holding back a key's mousedown keeps the focus, and so the keyboard, on the grid.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/**
 * The buttons under an editor's pad.
 * @param {Painter} editor
 * @param {{ label: string, press: () => void, isOff?: boolean }[]} others
 * @param {Translate} t
 */
export function renderEditorActions(editor, others, t) {
  const leave = () => editor.mayLeave() && editor.session.setActivity();
  return html`
    <div class="actions" @mousedown=${keepFocus}>
      <button class="main" @click=${leave}>${t("editor_done")}</button>
      ${others.map(
        ({ label, press, isOff = false }) =>
          html`<button aria-disabled=${isOff} @click=${() => isOff || press()}>${label}</button>`,
      )}
    </div>
    <p class="detail editor-keys">${t("editor_keys")}</p>`;
}
