// What the region and cage editors share: strokes over cells, from a pointer or the keyboard.
import { html } from "lit";
import { place } from "../../board/artwork.js";
import { characterOf, destinationOf } from "../../board/keyboard.js";
import { verdictStatus } from "../../board/verdict.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

/** The input side of an editor's activity. An editor supplies `paint`, `type` and `reset`. */
export class Painter {
  #listening = new AbortController();
  /** Whether the coming click belongs to a stroke. A screen reader's click comes alone. */
  #isPressed = false;
  /** @type {number[]} The cells that the pressed pointer has crossed. */
  stroke = [];
  outlivesEdits = true;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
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
   */
  paint(_stroke) {}

  /**
   * Takes a key, and returns whether it meant anything.
   * @param {string} _key
   */
  type(_key) {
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
   * @param {number} cell
   * @param {boolean} isFirst
   */
  drag(cell, isFirst) {
    const last = this.stroke.at(-1);
    if (isFirst) this.stroke = [cell];
    else if (last === undefined || last === cell) return;
    else this.stroke.push(...cellsOnTheWay(last, cell, this.session.view.size));
    this.#isPressed = true;
    this.session.select(cell);
  }

  /** @param {number} cell */
  pick(cell) {
    if (!this.#isPressed) this.#finish([cell]);
    this.#isPressed = false;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { session } = this;
    const { cursor, view } = session;
    if (event.ctrlKey || event.metaKey) return false;
    const to = destinationOf(session, event.key);
    if (event.shiftKey && to !== undefined) {
      // A plain arrow runs on into the next row, but a stroke stops at the edge.
      if (!(to in view.givens) || !isInLine(cursor, to, view.size)) return true;
      session.select(to);
      if (to !== cursor) this.#finish([cursor, ...cellsOnTheWay(cursor, to, view.size)]);
    } else if (event.key === " ") this.#finish([cursor]);
    else if (this.type(characterOf(event))) session.update();
    else return false;
    return true;
  }

  close() {
    this.#listening.abort();
    this.keep();
  }

  /** @param {number[]} cells */
  #finish(cells) {
    this.paint([...new Set(cells)]);
    this.session.update();
  }

  #lift() {
    const cells = this.stroke.splice(0);
    if (cells.length) this.#finish(cells);
  }

  /** The browser has taken the touch, to scroll a zoomed grid. */
  #abandon() {
    this.stroke = [];
    this.session.update();
  }
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} size
 */
function isInLine(from, to, size) {
  const [[x, y], [toX, toY]] = [place(from, size), place(to, size)];
  return x === toX || y === toY;
}

/**
 * The cells after `from`, up to `to`. A quick pointer skips some along a row or a column.
 * @param {number} from
 * @param {number} to
 * @param {number} size
 */
function cellsOnTheWay(from, to, size) {
  if (!isInLine(from, to, size)) return [to];
  const step = Math.sign(to - from) * (Math.abs(to - from) < size ? 1 : size);
  return Array.from({ length: (to - from) / step }, (_, index) => from + step * (index + 1));
}

/**
 * Holding back a key's mousedown keeps the focus, and so the keyboard, on the grid.
 * @param {Event} event
 */
export const keepFocus = (event) => event.preventDefault();

/**
 * The buttons under an editor's pad.
 * @param {Painter} editor
 * @param {{ label: string, press: () => void, isOff?: boolean }} other
 * @param {Translate} t
 */
export function renderEditorActions(editor, { label, press, isOff = false }, t) {
  const leave = () => editor.mayLeave() && editor.session.setActivity();
  return html`
    <div class="actions">
      <button class="main" @mousedown=${keepFocus} @click=${leave}>${t("editor_done")}</button>
      <button aria-disabled=${isOff} @mousedown=${keepFocus} @click=${() => isOff || press()}>${label}</button>
    </div>
    <p class="detail editor-keys">${t("editor_keys")}</p>`;
}
