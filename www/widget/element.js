// `<shudu-board>`. docs/embedding.md describes its public surface, which is fixed for good.
import { BoardFrame, HOSTED, SESSION, SHOW } from "../board/frame.js";
import { messageOf } from "../engine/errors.js";
import { loadEngine } from "../engine/index.js";
import { emptyDocument, filledIn, hasGivens, lineOfDigits } from "../game/game.js";
import { gameOf, readPuzzles } from "../game/opening.js";
import { Session } from "../game/session.js";
import { watchSearch } from "../watch/index.js";
import { isSamePuzzle, keyOf, Progress } from "./progress.js";

/** @import { Game } from "../game/game.js" */

/** The attributes that say what to show. */
const CONTENT_ATTRIBUTES = ["puzzle", "rules", "mode", "hide", "view"];
const LEAVING = ["pagehide", "visibilitychange"];

/** Whether the board keeps its reader's progress. A preview does not. */
export const REMEMBERS = Symbol("remembers");

/** A board that takes its puzzle from its attributes. */
export class ShuduBoard extends BoardFrame {
  static observedAttributes = [...BoardFrame.observedAttributes, ...CONTENT_ATTRIBUTES];

  [REMEMBERS] = true;
  /** Whether the attributes have changed since they were read. */
  #isStale = true;
  /** Whether `puzzle` is among them, even with the value that it had. */
  #isAskedFor = false;
  #maySolve = false;
  /** The game that the attributes gave, before any progress. @type {Game | undefined} */
  #authored;
  /** @type {Progress | undefined} */
  #progress;

  /** The puzzle on the board: its line, or its document as JSON where a line cannot hold it. */
  get puzzle() {
    const session = this[SESSION];
    if (!session || (this.#isStale && !this[HOSTED])) return this.getAttribute("puzzle") ?? "";
    const { version, size, givens, ...more } = session.game.document;
    return Object.values(more).some((part) => part?.length) ? session.text : givens;
  }

  /** @param {string | object | null | undefined} value Text in any format, or a document. */
  set puzzle(value) {
    const text = value && typeof value === "object" ? JSON.stringify(value) : `${value ?? ""}`;
    this.setAttribute("puzzle", text);
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    super.attributeChangedCallback(name);
    if (CONTENT_ATTRIBUTES.includes(name)) this.#isStale = true;
    if (name === "puzzle") this.#isAskedFor = true;
    if (this.isConnected) this.#load();
  }

  connectedCallback() {
    super.connectedCallback();
    // A value that was set before the element was defined hides the accessor.
    if (Object.hasOwn(this, "puzzle")) {
      const early = this.puzzle;
      Reflect.deleteProperty(this, "puzzle");
      this.puzzle = early;
    }
    for (const type of LEAVING) addEventListener(type, this.#save);
    // Leaving the page ended the view.
    this.#isStale ||= this.#isWatching;
    this.#load();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const type of LEAVING) removeEventListener(type, this.#save);
    this.#save();
  }

  async #load() {
    if (this[HOSTED]) return;
    try {
      await loadEngine();
      if (!this.#isStale) return;
      this.#isStale = false;
      this.#save();
      this.#open();
      this.#isAskedFor = false;
    } catch (error) {
      this[SHOW]({ problem: messageOf(error) });
    }
  }

  #open() {
    const game = this.#readGame();
    const hidden = this.#keyword("hide").split(/[\s,]+/);
    const powers = {
      enter: game.mode === "enter",
      solve: !hidden.includes("solve"),
      hint: !hidden.includes("hint"),
    };
    const session = this.#sessionFor(game, powers.solve);
    session.setActivity();
    this[SHOW]({ session, powers });
    if (this.#isWatching && powers.solve) watchSearch(session, { closable: false });
    else if (this.#progress?.problem) session.refuse(this.#progress.problem);
  }

  get #isWatching() {
    return this.#keyword("view") === "search";
  }

  /** @param {string} name */
  #keyword(name) {
    return this.getAttribute(name)?.trim().toLowerCase() ?? "";
  }

  #readGame() {
    const text = this.getAttribute("puzzle")?.trim();
    const options = { rules: this.#keyword("rules") || undefined };
    const [puzzle] = readPuzzles(text || JSON.stringify(emptyDocument(9)), options).puzzles;
    const mode = this.#keyword("mode") || (text ? "play" : "enter");
    return /** @type {Game} */ ({
      ...gameOf(puzzle, "play"),
      mode: mode === "enter" ? mode : "play",
    });
  }

  /**
   * The session on show if it is of this game, so that its history stays, or else a new one.
   * @param {Game} game
   * @param {boolean} mayShowSolution
   */
  #sessionFor(game, mayShowSolution) {
    const [shown, authored] = [this[SESSION], this.#authored];
    const identity = (/** @type {Game} */ each) => JSON.stringify({ ...each, id: "" });
    const isSame = authored && identity(authored) === identity(game);
    // With Solve taken away, Redo should not bring its digits back.
    const losesSolve = this.#maySolve && !mayShowSolution;
    this.#maySolve = mayShowSolution;
    if (shown && isSame && !losesSolve) {
      if (this.#isAskedFor && !isSamePuzzle(shown.game, game)) shown.edit({ type: "open", game });
      return shown;
    }
    this.#authored = game;
    this.#progress = this[REMEMBERS] ? new Progress(this.#storageKey(game), game) : undefined;
    const kept = this.#progress?.kept ?? { game, seconds: 0 };
    const session = new Session(kept.game, {
      template: hasGivens(game.document) ? undefined : game.document,
    });
    session.clock.set(kept.game.id, kept.seconds);
    session.addEventListener("edit", () => {
      this.#save();
      this.#fire("shudu-change", session);
    });
    session.addEventListener("finish", () => this.#fire("shudu-finish", session));
    return session;
  }

  /**
   * Boards for playing one puzzle share a save. Boards for typing puzzles in each have their own.
   * @param {Game} game
   */
  #storageKey(game) {
    if (game.mode === "play") return keyOf(game);
    const boards = /** @type {ParentNode} */ (this.getRootNode()).querySelectorAll(this.localName);
    return `${keyOf(game)}@${location.pathname}#${this.id || [...boards].indexOf(this)}`;
  }

  #save = () => {
    const session = this[SESSION];
    if (session) this.#progress?.save(session.game, session.clock.read(session.game.id));
  };

  /**
   * @param {string} type
   * @param {Session} session
   */
  #fire(type, { game, view, clock }) {
    const detail = {
      puzzle: this.puzzle,
      grid: lineOfDigits(filledIn(game).map((digit, cell) => view.givens[cell] || digit)),
      seconds: Math.floor(clock.read(game.id)),
    };
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
