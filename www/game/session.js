import { inspect } from "#wasm";
import { Analysis } from "./analysis.js";
import { Clock } from "./clock.js";
import { filledIn, hasProgress, reduce } from "./game.js";

/** @import { Inspection, Message, ReadPuzzle } from "#wasm" */
/** @import { Activity } from "../board/activity.js" */
/** @import { Action, Game, Mode } from "./game.js" */

/**
 * A passing remark under the verdict, gone at the next edit.
 * @typedef {{ messages: Message[], isError?: boolean, wrongCells?: number[] }} Notice
 */

/** @param {Game} game */
export const inspectGame = (game) =>
  inspect(JSON.stringify(game.document), { entries: filledIn(game) });

/**
 * One board's state, with no DOM: its game, the game's history, and what the user is doing.
 *
 * Fires `edit` when the game changes, `finish` when the player completes it, and `update`
 * whenever there is something new to draw. Create it once the engine has loaded.
 */
export class Session extends EventTarget {
  /** @type {Game[]} */
  #past = [];
  /** @type {Game[]} */
  #future = [];
  /** @type {WeakSet<Game>} The games whose last cell the player filled. */
  #wins = new WeakSet();

  analysis = new Analysis(() => this.update());
  clock = new Clock();
  cursor = 0;
  /** Whether the user has picked a cell, so that the cursor is worth showing. */
  pointing = false;
  /** @type {number | undefined} The cell that was last clicked, tapped or reached by arrows. */
  picked;
  zoomed = false;
  /** Whether digits become pencil marks. */
  pencil = false;
  /** @type {number | undefined} With digit-first entry, the digit that a tap writes; 0 erases. */
  brush;
  /** The first digit of a number above 9, while the second may still come. */
  pendingTens = 0;
  /** @type {Notice | undefined} */
  notice;
  /** @type {Activity | undefined} */
  activity;
  /**
   * The puzzles of the last text that held several, and the game that shows one of them.
   * @type {{ puzzles: ReadPuzzle[], index: number, game: Game } | undefined}
   */
  collection;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    /** @type {Inspection} */
    this.view = inspectGame(game);
  }

  /** The puzzle, as the text that every wasm function takes. */
  get text() {
    return JSON.stringify(this.game.document);
  }

  /** Whether the grid is full and obeys the rules, and it was not Solve that filled it. */
  get isWon() {
    const { mode, entries, revealed } = this.game;
    if (mode !== "play" || !this.view.finished || !entries.some(Boolean)) return false;
    return !revealed.some(Boolean) || this.#wins.has(this.game);
  }

  get canUndo() {
    return this.#past.length > 0 || Boolean(this.activity?.takeBack);
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Changes what is not part of the game, and asks for a redraw.
   * @param {Partial<Session>} [changes]
   */
  update(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("update"));
  }

  /**
   * The one route for every edit, so that each can be undone.
   * @param {Action} action
   */
  edit(action) {
    const before = this.game;
    const wasFinished = this.view.finished;
    const next = reduce(before, action, this.view);
    if (JSON.stringify(next) === JSON.stringify(before)) return this.update();
    const view = inspectGame(next);
    this.#past.push(before);
    this.#future = [];
    const wins = view.finished && !wasFinished && ["entry", "step"].includes(action.type);
    if (wins) this.#wins.add(next);
    this.#show(next, view);
    if (wins) this.dispatchEvent(new Event("finish"));
  }

  undo() {
    if (this.activity?.takeBack) this.activity.takeBack();
    else this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode !== this.game.mode) this.#show({ ...this.game, mode });
  }

  /** @param {number} cell */
  select(cell) {
    const cursor = Math.max(0, Math.min(cell, this.view.givens.length - 1));
    this.update({ cursor, pointing: true, pendingTens: 0 });
  }

  /**
   * Moves the cursor to a cell that the user chose, as typing's own advance is not.
   * @param {number} cell
   */
  pick(cell) {
    this.select(cell);
    this.picked = this.cursor;
  }

  /**
   * Lets an activity take over the board, or with none, ends the current one.
   * @param {Activity} [activity]
   */
  setActivity(activity) {
    const ended = this.activity;
    this.update({ activity, notice: undefined });
    if (ended !== activity) ended?.close?.();
  }

  /** @param {Message} message */
  refuse(message) {
    this.update({ notice: { messages: [message], isError: true } });
  }

  /** Starts judging the puzzle, unless that is done or under way. */
  resume() {
    this.analysis.follow(this.text, this.view);
    this.clock.start(() => this.#tick());
  }

  /** Ends all background work, for a board that has left the page. */
  suspend() {
    this.setActivity();
    this.analysis.suspend();
    this.clock.stop();
  }

  /** The clock runs once the player has touched the puzzle, and until it is finished. */
  #tick() {
    const { clock, game } = this;
    const hasBegun = this.pointing || (this.canUndo && hasProgress(game));
    if (game.mode !== "play" || !hasBegun || this.view.finished) return;
    clock.set(game.id, clock.read(game.id) + 1);
    if (!clock.isHidden) this.update();
  }

  /**
   * @param {Game[]} from
   * @param {Game[]} to
   */
  #travel(from, to) {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.#show(game);
  }

  /**
   * @param {Game} game
   * @param {Inspection} [view]
   */
  #show(game, view = inspectGame(game)) {
    const isAnother = game.id !== this.game.id;
    if (isAnother || view.size !== this.view.size) {
      this.update({ cursor: 0, pointing: false, brush: undefined, zoomed: false });
    }
    this.update({ game, view, notice: undefined, picked: undefined, pendingTens: 0 });
    if (isAnother || !this.activity?.outlivesEdits) this.setActivity();
    this.resume();
    this.dispatchEvent(new Event("edit"));
  }
}
