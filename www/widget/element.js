// `<shudu-board>`. docs/embedding.md describes its public surface, which is fixed for good.
import { html } from "lit";
import { BoardFrame, HOSTED, SESSION, SHOW, WARN } from "../board/frame.js";
import { choosePicture, readPicturesWith } from "../board/input/pictures.js";
import { later } from "../board/later.js";
import { pause } from "../board/play/load.js";
import { isRetryable, messageOf } from "../engine/errors.js";
import { checkBrowser } from "../engine/index.js";
import { readFirst } from "../game/first-puzzle.js";
import {
  emptyDocument,
  filledIn,
  gameOf,
  hasGivens,
  isSamePuzzle,
  lineOfDigits,
  newGame,
} from "../game/game.js";
import { Session } from "../game/session.js";
import { say } from "../messages/index.js";
import { recordOf } from "../saves/format.js";
import { keyOf, Progress } from "../saves/progress.js";
import { isWorthless } from "../saves/store.js";
import { isInView } from "./in-view.js";

/** @import { Game } from "../game/game.js" */

/** The attributes that say what to show. */
const CONTENT_ATTRIBUTES = [
  "puzzle",
  "rules",
  "mode",
  "hide",
  "view",
  "daily",
  "date",
  "size",
  "step",
];
const TEACHING_VIEWS = ["walkthrough", "practice"];
const LEAVING = ["pagehide", "visibilitychange"];

readPicturesWith(async () => (await import("../scan/index.js")).readPicture);

const watchSearch = later(async () => (await import("../watch/index.js")).watchSearch);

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
  /** Counts readings of the attributes, so that a slow one gives way to the next. */
  #readings = 0;
  /** The game that the attributes gave, before any progress. @type {Game | undefined} */
  #authored;
  /** @type {Progress | undefined} */
  #progress;
  /** @type {import("./daily.js").Daily | undefined} */
  #daily;
  /** Ends a view that teaches. @type {AbortController | undefined} */
  #teaching;

  /** The puzzle on the board: its line, or its document as JSON where a line cannot hold it. */
  get puzzle() {
    const session = this[SESSION];
    if (!session || (this.#isStale && !this[HOSTED])) return this.getAttribute("puzzle") ?? "";
    const { document } = session.game;
    const { version, size, givens, ...more } = document;
    return Object.values(more).some((part) => part?.length) ? JSON.stringify(document) : givens;
  }

  /** @param {string | object | null | undefined} value Text in any format, or a document. */
  set puzzle(value) {
    const text = value && typeof value === "object" ? JSON.stringify(value) : `${value ?? ""}`;
    this.setAttribute("puzzle", text);
  }

  /** @param {import("../board/frame.js").Content} content */
  [SHOW](content) {
    if (content && "session" in content) {
      const { session } = content;
      session.host.isOnShow = () => isInView(this);
      session.host.showPause = () => pause(session);
    }
    super[SHOW](content);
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
    // Leaving the page ended the view, and the day may have changed.
    this.#isStale ||= this.#isWatching || this.#isDaily || Boolean(this.#teaching);
    this.#load();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const type of LEAVING) removeEventListener(type, this.#save);
    this.#save();
  }

  async #load() {
    if (this[HOSTED] || !this.#isStale) return;
    const reading = ++this.#readings;
    this.#teaching?.abort();
    this.#teaching = undefined;
    // Reading may wait for a part, and meanwhile a press would act on the puzzle that is leaving.
    const leaving = this.shadowRoot?.querySelector(".layout");
    leaving?.toggleAttribute("data-leaving", true);
    try {
      checkBrowser();
      if (this.#keyword("view") === "diagram") return await this.#loadDiagram(reading);
      if (TEACHING_VIEWS.includes(this.#keyword("view"))) return await this.#loadTeaching(reading);
      if (!this[SESSION]) {
        const session = new Session(newGame(emptyDocument(9), this.#mode));
        this[SHOW]({ standIn: { session, powers: this.#powers } });
      }
      const game = await this.#readGame();
      if (this[REMEMBERS]) await Progress.prepare(this.#storageKey(game));
      if (reading !== this.#readings) return;
      this.#isStale = false;
      this.#save();
      this.#open(game);
      this.#isAskedFor = false;
    } catch (error) {
      if (reading !== this.#readings) return;
      const problem = messageOf(error);
      this[SHOW]({ problem, retry: isRetryable(problem) ? () => this.#load() : undefined });
    } finally {
      if (reading === this.#readings) leaving?.removeAttribute("data-leaving");
    }
  }

  /** @param {number} reading */
  async #loadDiagram(reading) {
    this.#save();
    this[SHOW]({ render: () => html`<div class="room"></div>` });
    const [{ diagramOf }, game] = await Promise.all([import("./diagram.js"), this.#readGame()]);
    if (reading !== this.#readings) return;
    const figure = await diagramOf(this, game, this.#keyword("step"));
    if (reading !== this.#readings) return;
    this.#isStale = false;
    this[SHOW](figure);
  }

  /** @param {number} reading */
  async #loadTeaching(reading) {
    this.#save();
    this.#progress = this.#authored = undefined;
    this[SHOW]({ render: () => html`<div class="room"></div>` });
    const [views, game] = await Promise.all([import("./teaching.js"), this.#readGame()]);
    if (reading !== this.#readings) return;
    this.#isStale = false;
    this.#teaching = new AbortController();
    const { signal } = this.#teaching;
    if (this.#keyword("view") === "walkthrough") return views.showWalkthrough(this, game, signal);
    const own = this.#keyword("puzzle") ? game : undefined;
    return views.showPractice(this, this.#keyword("step"), own, signal);
  }

  get #mode() {
    const hasPuzzle = this.#keyword("puzzle") || this.#isDaily;
    return (this.#keyword("mode") || (hasPuzzle ? "play" : "enter")) === "enter" ? "enter" : "play";
  }

  get #powers() {
    const hidden = this.#keyword("hide").split(/[\s,]+/);
    return {
      enter: this.#mode === "enter",
      solve: !hidden.includes("solve"),
      hint: !hidden.includes("hint"),
      offers: () => [...this.#wayBack, ...(this.#daily?.offers() ?? [])],
    };
  }

  /** A board has no list of saved puzzles, and Undo stops at the one on show. */
  get #wayBack() {
    const session = this[SESSION];
    const isOffered = session?.previous && !isWorthless(session.previous);
    return isOffered ? [{ label: say("back_to_previous"), take: () => session.goBack() }] : [];
  }

  /** @param {Game} game */
  #open(game) {
    const powers = this.#powers;
    const session = this.#sessionFor(game, powers.solve);
    if (!session.isPaused) session.setActivity();
    const photo = { label: say("way_photo"), take: () => choosePicture(session) };
    const waysIn = powers.enter ? [photo] : [];
    this[SHOW]({ session, powers: { ...powers, waysIn } });
    if (this.#isWatching && powers.solve) watchSearch(session, { closable: false });
    else if (this.#progress?.problem) session.refuse(this.#progress.problem);
  }

  get #isDaily() {
    return this.hasAttribute("daily") && !this.#keyword("puzzle");
  }

  get #isWatching() {
    return this.#keyword("view") === "search";
  }

  /** @param {string} name */
  #keyword(name) {
    return this.getAttribute(name)?.trim().toLowerCase() ?? "";
  }

  /** @returns {Promise<Game>} */
  async #readGame() {
    if (this.#isDaily) {
      const { Daily } = await import("./daily.js");
      this.#daily ??= new Daily(this, () => this.attributeChangedCallback("daily"));
      return { ...(await this.#daily.game((name) => this.#keyword(name))), mode: this.#mode };
    }
    const text = this.getAttribute("puzzle")?.trim() || emptyDocument(9).givens;
    const puzzle = await readFirst(text, { rules: this.#keyword("rules") || undefined });
    return { ...gameOf(puzzle, "play"), mode: this.#mode };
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
    // The author may have changed the title since the reader's last visit.
    const { document, daily } =
      game.mode === "play" && isSamePuzzle(kept.game, game) ? game : kept.game;
    const template = hasGivens(game.document) ? undefined : game.document;
    const session = new Session({ ...kept.game, document, daily }, { template }, recordOf(kept));
    session.addEventListener("record", this.#save);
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
    const isKept = !session || this.#progress?.save({ game: session.game, ...session.record });
    this[WARN](isKept === false ? say("progress_not_saved") : undefined);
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
