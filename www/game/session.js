import { Analysis } from "./analysis.js";
import { Clock } from "./clock.js";
import { hasProgress, isSame, isSamePuzzle } from "./game.js";
import { History } from "./history.js";
import { isFinished } from "./judging.js";
import { Pointer } from "./pointer.js";
import { Records } from "./records.js";
import { reduce } from "./reduce.js";
import { squareOf } from "./squares.js";
import { FRESH_TOOLS } from "./tools.js";
import { hasRulesOf, inspectGame } from "./view.js";

/** @import { Message, PuzzleDocument, ReadPuzzle } from "#wasm" */
/** @import { Activity } from "../board/activities/activity.js" */
/** @import { Game, Mode } from "./game.js" */
/** @import { PlayRecord } from "./records.js" */
/** @import { Action } from "./reduce.js" */
/** @import { View } from "./view.js" */

/** @typedef {import("./tools.js").Layer} Layer */
/** @typedef {import("./tools.js").Tools} Tools */

/**
 * A passing remark under the verdict, gone at the next edit.
 * @typedef {{ messages: Message[], isError?: boolean }} Notice
 */

/** @typedef {{ puzzles: ReadPuzzle[], index: number }} Collection The puzzles of one text. */

/**
 * What the page or the widget adds to a session.
 * @typedef {object} Host
 * @property {(game: Game) => Game} [recall] Swaps a puzzle that is opened for saved work on it.
 * @property {(technique: string) => void} [openLesson]
 * @property {(rule: string, cell?: number) => void} [editRule] Opens the workspace at a clue.
 * @property {(address: string) => void} [offerFetch] Asks whether to fetch a short link's puzzle.
 * @property {(show: () => void) => void} [askAboutFog] Asks whether to show what fog hides.
 * @property {() => void} [checkGuesses] Lists the guessed rules, to be confirmed or changed.
 * @property {PuzzleDocument} [template] A puzzle whose rules all pasted digits take.
 * @property {() => boolean} [isOnShow] Whether the user can see the grid.
 * @property {() => void} [showPause] Covers a game that was left paused.
 */

/** The edits with which a player can finish a puzzle. */
const MOVES = ["entry", "step", "reveal"];

/**
 * One board's state, with no DOM. It takes every edit, and keeps the game's view, analysis,
 * history, record and tools in step with it.
 *
 * Fires `edit` when the game changes, with the action if there was one, `record` when its record
 * does, `finish` when the player completes it, and `update` when there is something new to draw.
 */
export class Session extends Pointer {
  #game;
  /** @type {View} */
  #view;
  /** @type {History<Game>} */
  #history = new History();
  /** The puzzle that this one replaced. @type {{ game: Game, history: History<Game> } | undefined} */
  #left;
  #tools;
  /** @type {Notice | undefined} */
  #notice;
  /** @type {Activity | undefined} */
  #activity;
  /** @type {Map<string, Collection>} For the games that came from a text with several puzzles. */
  #collections = new Map();
  /** The game after the last move, if only a sketch has judged it. @type {Game | undefined} */
  #unjudged;

  /** @readonly */
  records = new Records();
  /** @readonly */
  clock = new Clock(this.records);
  /** @readonly */
  analysis = new Analysis(() => {
    this.#replaceSketch();
    this.#noteLevel();
    this.update();
  });

  /**
   * @param {Game} game
   * @param {Host} [host]
   * @param {Partial<PlayRecord>} [record] The game's, if it was saved.
   */
  constructor(game, host = {}, record = {}) {
    super();
    this.#game = game;
    this.#view = inspectGame(game);
    /** @readonly */
    this.host = host;
    this.records.amend(game.id, record);
    this.#tools = this.#takeUpTools();
  }

  get game() {
    return this.#game;
  }

  /** The game as Rust sees it: its houses, clashes and candidates. */
  get view() {
    return this.#view;
  }

  get record() {
    return this.records.of(this.#game.id);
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

  /** Whether the player has finished the puzzle, with or without Reveal. */
  get isWon() {
    return isFinished(this.#game, this.#view);
  }

  /** In overlapping grids, the top left corner of the one that is being typed. */
  get square() {
    return squareOf(this);
  }

  get isPaused() {
    return Boolean(this.record.paused);
  }

  /** Whether the game is hidden, as by the walkthrough, so that Undo would work unseen. */
  get #isCovered() {
    return this.isPaused || Boolean(this.#activity?.controls && !this.#activity.outlivesEdits);
  }

  get canUndo() {
    return Boolean(this.#activity?.takeBack) || (this.#history.canUndo && !this.#isCovered);
  }

  get canRedo() {
    return this.#history.canRedo && !this.#isCovered;
  }

  /** The puzzle that `goBack` returns to, as long as nothing has been done on this one. */
  get previous() {
    return this.#history.canUndo ? undefined : this.#left?.game;
  }

  /** @param {Partial<Tools>} changes */
  setTools(changes) {
    this.#tools = { ...this.#tools, ...changes };
    if (changes.pen) this.#note({ pen: changes.pen });
    this.update();
  }

  /** @param {string} technique Its id. */
  noteHint(technique) {
    this.#note({ hinted: [...new Set(this.record.hinted).add(technique)] });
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
   * The one route for every edit, so that each can be undone. Another puzzle has its own history.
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
    const isMove = MOVES.includes(action.type);
    const wins = isMove && isFinished(next, view) && !isFinished(work, viewOfWork);
    const isUndone = next.won && !view.isSketch && !next.solution && !isFinished(next, view);
    if (wins || isUndone) next = { ...next, won: wins || undefined };
    this.#unjudged = isMove && view.isSketch ? next : undefined;
    if (action.type === "open" && next.id !== before.id) this.#leave(new History());
    else this.#history.push(before);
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
    else if (this.canUndo) this.#show(this.#history.undo(this.#game));
  }

  redo() {
    if (this.canRedo) this.#show(this.#history.redo(this.#game));
  }

  /** Returns to the puzzle that was on the board before this one, with its history. */
  goBack() {
    const left = this.#left;
    if (!left) return;
    this.#leave(left.history);
    this.#show(left.game);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const { solution, ...game } = this.#game;
    if (mode === game.mode) return;
    this.#tools = { ...this.#tools, isSelecting: false };
    this.#show({ ...game, mode });
  }

  /**
   * Lets an activity take over the board, or with none, ends the current one.
   * @param {Activity} [activity]
   */
  setActivity(activity) {
    this.#note({ paused: activity?.isPause });
    this.#replaceActivity(activity);
  }

  /** Starts judging the puzzle, unless that is done or under way. */
  resume() {
    this.#replaceSketch();
    this.analysis.follow(this.#game.document);
    this.clock.start(() => this.#tick());
    if (this.isPaused && !this.#activity) this.host.showPause?.();
  }

  /** Ends all background work, for a board that has left the page. */
  suspend() {
    this.#replaceActivity();
    this.analysis.suspend();
    this.clock.stop();
  }

  /** @param {Activity} [activity] */
  #replaceActivity(activity) {
    const ended = this.#activity;
    this.#activity = activity;
    this.#notice = undefined;
    if (ended !== activity) ended?.close?.();
    // After an editor, typing starts at the top again.
    if (ended?.outlivesEdits && !activity) this.rewind();
    this.update();
  }

  /** @param {Partial<PlayRecord>} changes */
  #note(changes) {
    const before = this.record;
    this.records.amend(this.#game.id, changes);
    if (!isSame(before, this.record)) this.dispatchEvent(new Event("record"));
  }

  #noteLevel() {
    const level = this.analysis.rating?.level;
    if (level) this.#note({ level });
  }

  /** @param {History<Game>} history That of the puzzle which comes next. */
  #leave(history) {
    this.#left = { game: this.#game, history: this.#history };
    this.#history = history;
  }

  /**
   * Starts on the first cell of the game, with the pen that it was left with.
   * @returns {Tools}
   */
  #takeUpTools() {
    this.rewind(this.#view.givens.length);
    return { ...FRESH_TOOLS, pen: this.record.pen ?? FRESH_TOOLS.pen };
  }

  #replaceSketch() {
    if (!this.#view.isSketch || !hasRulesOf(this.#game.document)) return;
    this.#view = inspectGame(this.#game);
    if (!this.isWon || this.#game !== this.#unjudged) return;
    this.#game = { ...this.#game, won: true };
    for (const type of ["record", "finish"]) this.dispatchEvent(new Event(type));
  }

  /** The clock runs once the player has touched the puzzle, and while they can see it unfinished. */
  #tick() {
    const { game } = this;
    const hasBegun = this.pointing || (this.#history.canUndo && hasProgress(game));
    const isOver = game.solution || this.isWon;
    const isHidden = this.#isCovered || this.host.isOnShow?.() === false;
    if (game.mode !== "play" || !hasBegun || isOver || isHidden) return;
    this.records.amend(game.id, { seconds: this.record.seconds + 1 });
    if (!this.clock.isHidden) this.update();
  }

  /**
   * @param {Game} game
   * @param {View} [view]
   * @param {Action} [action]
   */
  #show(game, view = inspectGame(game), action = undefined) {
    const before = this.#game;
    const isAnother = game.id !== before.id;
    this.#game = game;
    this.#view = view;
    this.#notice = undefined;
    if (isAnother) this.#tools = this.#takeUpTools();
    else this.unpick(game.mode === "play");
    if (!isAnother && !isSamePuzzle(game, before))
      this.records.amend(game.id, { level: undefined });
    if (isAnother) this.#replaceActivity();
    else if (!this.#activity?.outlivesEdits) this.setActivity();
    this.resume();
    this.dispatchEvent(new CustomEvent("edit", { detail: action }));
    this.#noteLevel();
    this.update();
  }
}
