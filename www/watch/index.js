// Watch it search: the plain backtracker on the board, move by move. The game is left alone.
import { searchOrders } from "#wasm";
import { plainScene, tint } from "../board/grid/scene.js";
import { addStyles } from "../board/shadow.js";
import { messageOf } from "../engine/errors.js";
import { say } from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";
import { BUDGET, renderControls, SPEEDS } from "./controls.js";
import { Search } from "./search.js";
import styles from "./watch.css";

/** @import { Status } from "../board/status/status.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Order } from "./search.js" */

const REDRAW_MS = 40;
/** With reduced motion the search runs as fast, and the grid changes this seldom. */
const CALM_REDRAW_MS = 1000;
/** After a longer gap between frames, as in a hidden tab, the search does not catch up. */
const LONGEST_FRAME_MS = 250;

addStyles(styles);

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Shows the view on a board, paused. Rules that cannot be met are refused.
 * @param {Session} session
 * @param {{ closable?: boolean }} [options]
 */
export function watchSearch(session, { closable = true } = {}) {
  try {
    session.setActivity(new Watch(session, closable));
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

export class Watch {
  orders = /** @type {Order[]} */ (searchOrders());
  /** An index into `SPEEDS`. */
  speed = 1;
  isPlaying = false;
  /** @type {Search[] | undefined} Every order's search, while they are compared. */
  rivals;
  #document;
  #frame = 0;

  /**
   * @param {Session} session
   * @param {boolean} closable
   */
  constructor(session, closable) {
    this.session = session;
    this.closable = closable;
    this.#document = session.game.document;
    this.search = new Search(this.#document, this.orders[0]);
  }

  /** The rival whose turn it is. */
  get runner() {
    return this.rivals?.find(({ isOver, state }) => !isOver && state.placements < BUDGET);
  }

  /** @param {Order} order */
  restart(order) {
    this.close();
    this.search = new Search(this.#document, order);
    this.session.update();
  }

  step() {
    this.#halt();
    this.search.advance(1);
    this.session.update();
  }

  toggle() {
    const wasPlaying = this.isPlaying;
    this.#halt();
    if (!wasPlaying) this.#play();
    this.session.update();
  }

  /** Runs every order within the budget, or goes back to watching one. */
  compare() {
    const wasComparing = this.rivals;
    this.#halt();
    if (!wasComparing) {
      this.rivals = this.orders.map((order) => new Search(this.#document, order));
      this.#animate(() => {
        const { runner } = this;
        runner?.advance(BUDGET - runner.state.placements);
        return Boolean(this.runner);
      });
    }
    this.session.update();
  }

  /** @returns {Status} */
  status() {
    if (this.rivals) return this.#comparison(this.rivals);
    const { order, state, isOver } = this.search;
    const { caveat } = this.session.view;
    const details = [caveat ?? say(`order_${order}_note`)];
    if (isOver) {
      const isSolved = state.status === "solved";
      const headline = say(isSolved ? "watch_solved" : "watch_exhausted", {
        count: state.placements,
      });
      return { tone: caveat ? "calm" : isSolved ? "good" : "bad", headline, details };
    }
    // While it plays, the words stay the same, so that a screen reader is not flooded.
    if (this.isPlaying) return { headline: say("watch_playing"), details };
    if (!state.last) return { headline: say("watch_title"), details };
    const { cell, digit, placed } = state.last;
    const name = gridOf(this.session.game.document).name(cell);
    const args = { digit: { digit }, cell: { cell: name } };
    return { headline: say(placed ? "watch_placed" : "watch_taken", args), details };
  }

  scene() {
    const { view } = this.session;
    if (this.rivals) return plainScene(view);
    const { grid, last, status } = this.search.state;
    const scene = plainScene(view, grid);
    const isBlur = this.isPlaying && (reducedMotion.matches || SPEEDS[this.speed] > 20);
    if (!last || status !== "running" || isBlur) return scene;
    // A digit that is taken back is shown once more, marked as wrong.
    scene.cells[last.cell].digit = last.digit;
    return tint(scene, [last.cell], last.placed ? "target" : "wrong");
  }

  /** @param {Translate} t */
  controls(t) {
    return renderControls(this, t);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (key === " " && !this.rivals) this.toggle();
    return key === " " || (key === "Escape" && !this.closable);
  }

  close() {
    this.#halt();
    this.search.free();
  }

  /**
   * @param {Search[]} rivals
   * @returns {Status}
   */
  #comparison(rivals) {
    const details = [say("watch_scale", { count: BUDGET })];
    if (this.runner) return { headline: say("watch_comparing"), details };
    const finishers = rivals.filter(({ isOver }) => isOver);
    const least = Math.min(...finishers.map(({ state }) => state.placements));
    const best = finishers.filter(({ state }) => state.placements === least);
    const orders = best.map(({ order }) => say(`order_${order}`));
    const isTie = best.length === rivals.length;
    const code = isTie ? "watch_tie" : best.length ? "watch_best" : "watch_no_best";
    return { headline: say(code, { orders }), details };
  }

  #play() {
    if (this.search.isOver) this.restart(this.search.order);
    this.isPlaying = true;
    // The first move comes at once.
    let due = 1;
    this.#animate((seconds) => {
      due += seconds * SPEEDS[this.speed];
      this.search.advance(Math.floor(due));
      due %= 1;
      this.isPlaying = !this.search.isOver;
      return this.isPlaying;
    });
  }

  /**
   * Calls `work` in each frame for as long as it returns true, and redraws now and then.
   * @param {(seconds: number) => boolean} work Takes the time since its last call.
   */
  #animate(work) {
    let [worked, drawn] = [performance.now(), 0];
    const frame = () => {
      const now = performance.now();
      const goesOn = work(Math.min(now - worked, LONGEST_FRAME_MS) / 1000);
      worked = now;
      if (goesOn) this.#frame = requestAnimationFrame(frame);
      if (goesOn && now - drawn < (reducedMotion.matches ? CALM_REDRAW_MS : REDRAW_MS)) return;
      drawn = now;
      this.session.update();
    };
    this.#frame = requestAnimationFrame(frame);
  }

  /** Stops playing and comparing. */
  #halt() {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
    for (const rival of this.rivals ?? []) rival.free();
    this.rivals = undefined;
  }
}
