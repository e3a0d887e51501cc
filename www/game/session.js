import { Analysis } from "./analysis.js";
import { Clock } from "./clock.js";
import { hasProgress, isSame } from "./game.js";
import { reduce } from "./reduce.js";
import { hasRulesOf, inspectGame } from "./view.js";

/** @import { Message, PuzzleDocument, ReadPuzzle } from "#wasm" */
/** @import { Activity } from "../board/activity.js" */
/** @import { Game, Mode } from "./game.js" */
/** @import { Action } from "./reduce.js" */
/** @import { Run } from "./typing.js" */
/** @import { View } from "./view.js" */

/**
 * A passing remark under the verdict, gone at the next edit.
 * @typedef {{ messages: Message[], isError?: boolean }} Notice
 */

/** @typedef {"digits" | "marks" | "corners" | "colours" | "markColours" | "highlight"} Layer */

/**
 * How the user is working. It is no part of a game, so it is neither saved nor undone.
 * @typedef {object} Tools
 * @property {"printed" | "mine"} pen Whose the digits typed in Enter mode are.
 * @property {Layer} layer What a digit typed in Play does.
 * @property {number} colour The colour that marks are given.
 * @property {number} [highlight] The digit whose places are lit.
 * @property {boolean} showsMore Whether Play's further tools are on show.
 * @property {boolean} isSelecting Whether a tap adds to the selection.
 * @property {number} [brush] With digit-first entry, the digit that a tap writes; 0 erases.
 * @property {number[]} [mirror] With mirrored entry, the cell opposite each.
 * @property {boolean} zoomed
 * @property {boolean} allPrinted The user has said that no given is a digit of their own.
 */

/** @typedef {{ puzzles: ReadPuzzle[], index: number }} Collection The puzzles of one text. */

/**
 * What the page or the widget adds to a session.
 * @typedef {object} Host
 * @property {(game: Game) => Game} [recall] Swaps a puzzle that is opened for saved work on it.
 * @property {(technique: string) => void} [openLesson]
 * @property {PuzzleDocument} [template] A puzzle whose rules all pasted digits take.
 */

/** @type {Tools} */
const FRESH_TOOLS = {
  pen: "printed",
  layer: "digits",
  colour: 1,
  showsMore: false,
  isSelecting: false,
  zoomed: false,
  allPrinted: false,
};

/**
 * One board's state, with no DOM: its game, the game's history, and what the user is doing.
 *
 * Fires `edit` when the game changes, with the action if there was one, `finish` when the player
 * completes it, `inspect` when the wasm's view replaces a sketch, and `update` whenever there is
 * something new to draw.
 */
export class Session extends EventTarget {
  #game;
  /** @type {View} */
  #view;
  /** @type {Game[]} */
  #past = [];
  /** @type {Game[]} */
  #future = [];
  #tools = FRESH_TOOLS;
  /** @type {{ cursor: number, pointing: boolean, isPicked?: boolean, typed?: Run, chosen?: number[] }} */
  #place = { cursor: 0, pointing: false };
  /** @type {Notice | undefined} */
  #notice;
  /** @type {Activity | undefined} */
  #activity;
  /** @type {Map<string, Collection>} For the games that came from a text with several puzzles. */
  #collections = new Map();
  /** The game after the last move, if only a sketch has judged it. @type {Game | undefined} */
  #unjudged;

  /** @readonly */
  analysis = new Analysis(() => {
    this.#replaceSketch();
    this.update();
  });
  /** @readonly */
  clock = new Clock();

  /**
   * @param {Game} game
   * @param {Host} [host]
   */
  constructor(game, host = {}) {
    super();
    this.#game = game;
    this.#view = inspectGame(game);
    /** @readonly */
    this.host = host;
  }

  get game() {
    return this.#game;
  }

  /** The game as Rust sees it: its houses, clashes and candidates. */
  get view() {
    return this.#view;
  }

  /** @returns {Readonly<Tools>} */
  get tools() {
    return this.#tools;
  }

  get notice() {
    return this.#notice;
  }

  get activity() {
    return this.#activity;
  }

  get collection() {
    return this.#collections.get(this.#game.id);
  }

  get cursor() {
    return this.#place.cursor;
  }

  /** Whether the user has been to a cell, so that the cursor is worth showing. */
  get pointing() {
    return this.#place.pointing;
  }

  /** The cursor's cell, if it was clicked, tapped or reached by arrows since the last edit. */
  get picked() {
    return this.#place.isPicked ? this.cursor : undefined;
  }

  /** The cells that were selected together, if any. */
  get chosen() {
    return (this.#game.mode === "play" && this.#place.chosen) || [];
  }

  /** The cells that a digit goes to. */
  get selection() {
    return this.chosen.length ? this.chosen : [this.cursor];
  }

  /** What was typed on the way to the cursor. Any other move of the cursor forgets it. */
  get typed() {
    return this.#place.typed;
  }

  /** Whether the grid is full and obeys the rules, and it was the player who finished it. */
  get isWon() {
    const { mode, entries, revealed, solution, won } = this.#game;
    if (mode !== "play" || solution || !this.#view.finished) return false;
    return entries.some(Boolean) && (Boolean(won) || !revealed.some(Boolean));
  }

  /** Whether a view such as the walkthrough hides the game, so that Undo would work unseen. */
  get #isCovered() {
    return Boolean(this.#activity?.controls && !this.#activity.outlivesEdits);
  }

  get canUndo() {
    return Boolean(this.#activity?.takeBack) || (this.#past.length > 0 && !this.#isCovered);
  }

  get canRedo() {
    return this.#future.length > 0 && !this.#isCovered;
  }

  /** Asks for a redraw. */
  update() {
    this.dispatchEvent(new Event("update"));
  }

  /** @param {Partial<Tools>} changes */
  setTools(changes) {
    this.#tools = { ...this.#tools, ...changes };
    this.update();
  }

  /** @param {Message[]} messages */
  tell(...messages) {
    this.#notice = { messages };
    this.update();
  }

  /** @param {Message[]} messages */
  refuse(...messages) {
    this.#notice = { messages, isError: true };
    this.update();
  }

  /**
   * The one route for every edit, so that each can be undone.
   * @param {Action} action
   */
  edit(action) {
    const before = this.#game;
    const { solution, ...work } = before;
    const viewOfWork = solution ? inspectGame(work) : this.#view;
    let next = reduce(before, action, viewOfWork);
    if (action.type === "open") next = this.host.recall?.(next) ?? next;
    if (isSame(next, before)) return this.update();
    const view = inspectGame(next);
    const isMove = next.mode === "play" && ["entry", "step"].includes(action.type);
    const wins = isMove && view.finished && !viewOfWork.finished;
    if (wins || (next.won && !view.finished)) next = { ...next, won: wins || undefined };
    this.#unjudged = isMove && view.isSketch ? next : undefined;
    this.#past.push(before);
    this.#future = [];
    this.#show(next, view, action);
    if (wins) this.dispatchEvent(new Event("finish"));
  }

  /**
   * Says which text the puzzle on the board came from, so that it can be paged through.
   * @param {Collection} collection
   */
  setCollection(collection) {
    this.#collections.set(this.#game.id, collection);
    this.update();
  }

  undo() {
    if (this.#activity?.takeBack) this.#activity.takeBack();
    else if (this.canUndo) this.#travel(this.#past, this.#future);
  }

  redo() {
    if (this.canRedo) this.#travel(this.#future, this.#past);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const { solution, ...game } = this.#game;
    if (mode === game.mode) return;
    this.#tools = { ...this.#tools, isSelecting: false };
    this.#show({ ...game, mode });
  }

  /**
   * @param {number} cell
   * @param {Run} [typed] The typing that led there.
   */
  select(cell, typed) {
    const cursor = Math.max(0, Math.min(cell, this.#view.givens.length - 1));
    this.#place = { cursor, pointing: true, typed };
    this.update();
  }

  /**
   * Moves the cursor to a cell that the user chose, as typing's own advance is not.
   * @param {number} cell
   */
  pick(cell) {
    this.select(cell);
    this.#place.isPicked = true;
  }

  /**
   * Selects several cells.
   * @param {number[]} cells
   * @param {number} cursor
   * @param {Run} [typed]
   */
  choose(cells, cursor, typed) {
    this.select(cursor, typed);
    this.#place.chosen = [...new Set(cells)];
  }

  hideCursor() {
    this.#place = { cursor: this.cursor, pointing: false };
    this.update();
  }

  /**
   * Lets an activity take over the board, or with none, ends the current one.
   * @param {Activity} [activity]
   */
  setActivity(activity) {
    const ended = this.#activity;
    this.#activity = activity;
    this.#notice = undefined;
    if (ended !== activity) ended?.close?.();
    // After an editor, typing starts at the top again.
    if (ended?.outlivesEdits && !activity) this.#place = { cursor: 0, pointing: false };
    this.update();
  }

  /** Starts judging the puzzle, unless that is done or under way. */
  resume() {
    this.#replaceSketch();
    this.analysis.follow(this.#game.document, this.#view);
    this.clock.start(() => this.#tick());
  }

  /** Ends all background work, for a board that has left the page. */
  suspend() {
    this.setActivity();
    this.analysis.suspend();
    this.clock.stop();
  }

  #replaceSketch() {
    if (!this.#view.isSketch || !hasRulesOf(this.#game.document)) return;
    this.#view = inspectGame(this.#game);
    const wins = this.#view.finished && this.#game === this.#unjudged;
    if (wins) this.#game = { ...this.#game, won: true };
    this.dispatchEvent(new Event("inspect"));
    if (wins) this.dispatchEvent(new Event("finish"));
  }

  /** The clock runs once the player has touched the puzzle, and until it is finished. */
  #tick() {
    const { clock, game } = this;
    const hasBegun = this.pointing || (this.canUndo && hasProgress(game));
    if (game.mode !== "play" || !hasBegun || this.#view.finished || this.#activity?.isPause) return;
    clock.set(game.id, clock.read(game.id) + 1);
    if (!clock.isHidden) this.update();
  }

  /**
   * @param {Game[]} from
   * @param {Game[]} to
   */
  #travel(from, to) {
    to.push(this.#game);
    this.#show(/** @type {Game} */ (from.pop()));
  }

  /**
   * @param {Game} game
   * @param {View} [view]
   * @param {Action} [action]
   */
  #show(game, view = inspectGame(game), action = undefined) {
    const isAnother = game.id !== this.#game.id || view.size !== this.#view.size;
    if (isAnother) this.#tools = FRESH_TOOLS;
    this.#place = isAnother ? { cursor: 0, pointing: false } : { ...this.#place, isPicked: false };
    this.#game = game;
    this.#view = view;
    this.#notice = undefined;
    if (isAnother || !this.#activity?.outlivesEdits) this.setActivity();
    this.resume();
    this.dispatchEvent(new CustomEvent("edit", { detail: action }));
    this.update();
  }
}
