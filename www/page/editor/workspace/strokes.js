// Strokes over the cells, from a pointer or the keyboard, for the tool in hand.
import { destinationOf } from "../../../board/input/keyboard.js";
import { gridOf } from "../../../rules/common/grid.js";

/** @import { Point } from "../../../rules/common/grid.js" */
/** @import { Workspace } from "./index.js" */

/** How near to a cell's centre a line must pass to take the cell in. */
const CENTRE_REACH = 0.42;

export class Strokes {
  #workspace;
  #grid;
  /** Whether the coming click belongs to a stroke. A screen reader's click comes alone. */
  #isPressed = false;
  /** @type {Point | undefined} Where the pointer was pressed. */
  #start;
  /** @type {number[]} The cells that the pressed pointer has crossed. */
  cells = [];

  /**
   * @param {Workspace} workspace
   * @param {AbortSignal} signal
   */
  constructor(workspace, signal) {
    this.#workspace = workspace;
    this.#grid = gridOf(workspace.session.game.document);
    addEventListener("pointerup", () => this.#lift(), { signal });
    addEventListener("pointercancel", () => this.#abandon(), { signal });
  }

  /**
   * @param {Point} point
   * @param {boolean} isFirst
   */
  drag(point, isFirst) {
    const [grid, { cells }, { session, tool }] = [this.#grid, this, this.#workspace];
    const [cell, last] = [grid.cellAt(...point), cells.at(-1)];
    if (isFirst) [this.#start, this.#isPressed] = [point, cell !== undefined];
    if (cell === undefined) return;
    const [x, y] = grid.centre(cell);
    const isWide = tool.followsCentres && Math.hypot(point[0] - x, point[1] - y) > CENTRE_REACH;
    if (isFirst) this.cells = [cell];
    else if (last === undefined || last === cell || isWide) return;
    else if (tool.followsCentres && cell === cells.at(-2)) cells.pop();
    else cells.push(...this.#cellsOnTheWay(last, cell));
    session.select(cell);
  }

  /** @param {number} cell */
  pick(cell) {
    if (!this.#isPressed) this.#finish([cell]);
    this.#isPressed = false;
  }

  /**
   * Returns whether the key made a stroke.
   * @param {KeyboardEvent} event
   */
  key({ key, shiftKey }) {
    const { session, tool } = this.#workspace;
    const [{ cursor }, to] = [session, shiftKey ? destinationOf(session, key) : undefined];
    if (!tool.paint || (key !== " " && to === undefined)) return false;
    if (to === undefined) this.#finish([cursor]);
    // A plain arrow runs on into the next row, but a stroke stops at the edge.
    else if (to !== cursor && to in this.#grid.cells && this.#grid.offset(cursor, to).includes(0)) {
      session.select(to);
      this.#finish([cursor, ...this.#cellsOnTheWay(cursor, to)]);
    }
    return true;
  }

  /**
   * The cells after `from`, up to `to`. A quick pointer skips some.
   * @param {number} from
   * @param {number} to
   */
  #cellsOnTheWay(from, to) {
    const offset = this.#grid.offset(from, to);
    if (!offset.includes(0) && !this.#workspace.tool.followsCentres) return [to];
    const length = Math.max(...offset.map(Math.abs));
    const ways = Array.from({ length }, (_, index) =>
      offset.map((whole) => Math.round((whole * (index + 1)) / length)),
    );
    return ways.flatMap((way) => this.#grid.step(from, way) ?? []);
  }

  /**
   * @param {number[]} cells
   * @param {boolean} [isDrag]
   */
  #finish(cells, isDrag) {
    const { session, tool } = this.#workspace;
    tool.paint?.(tool.followsCentres ? cells : [...new Set(cells)], isDrag);
    session.update();
  }

  #lift() {
    const [cells, start, { session, tool }] = [this.cells.splice(0), this.#start, this.#workspace];
    this.#start = undefined;
    if (start && cells.length < 2 && tool.tapAt?.(start)) session.update();
    else if (cells.length) this.#finish(cells, true);
  }

  /** The browser has taken the touch, to scroll a zoomed grid. */
  #abandon() {
    [this.cells, this.#start] = [[], undefined];
    this.#workspace.session.update();
  }
}
