import { html, nothing } from "lit";
import {
  chooseLanguage,
  hasLanguage,
  loadLanguage,
  localeOf,
  translator,
} from "../messages/index.js";
import { gridOf } from "../rules/common/grid.js";
import { drawings } from "../rules/index.js";
import { renderBoard } from "./board.js";
import { followCursor, followPointer } from "./grid/zoom.js";
import { acceptComposedText } from "./input/composed-text.js";
import { guardDoubleTaps } from "./input/double-tap.js";
import { handleKey } from "./input/keyboard.js";
import { isPicture, openPicture, transferred } from "./input/pictures.js";
import { openBlob, openInput } from "./later.js";
import { ShadowElement } from "./shadow.js";
import { fitStatus } from "./status/fit.js";
import { renderHeading } from "./status/heading.js";
import styles from "./styles/index.css";

/** @import { Message } from "#wasm" */
/** @import { Session } from "../game/session.js" */
/** @import { Language, Translate } from "../messages/index.js" */
/** @import { Powers } from "./powers.js" */

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * What a frame shows: a session, or why there is none. While a puzzle is being read, an unseen
 * stand-in holds its place.
 * @typedef {{ session: Session, powers: Powers }} Playing
 * @typedef {{ render: (t: Translate) => unknown, symbols?: string[] }} Figure It draws itself.
 * @typedef {Playing | Figure | { standIn: Playing } | { problem: Message, retry?: () => void } | undefined} Content
 */

/** Keys for what the page and the widget share with the frame, and other scripts should not. */
export const SHOW = Symbol("show");
export const PRESS = Symbol("press");
export const FOCUS = Symbol("focus");
export const HOSTED = Symbol("hosted");
export const SESSION = Symbol("session");
export const WARN = Symbol("warn");

/**
 * The element's shadow tree: it draws a session and feeds it keys, pastes and drops. The page and
 * the widget each decide where the session comes from.
 */
export class BoardFrame extends ShadowElement {
  static styles = [styles];
  static observedAttributes = ["lang", "theme"];

  /** Whether the page supplies the session, so that the attributes do not. */
  [HOSTED] = false;
  /** @type {Content} */
  #content;
  /** @type {Message | undefined} */
  #warning;
  #redraw = () => this.requestUpdate();
  #hadFocus = false;
  /** @type {EventTarget | null} */
  #lastFocused = null;
  #focusedCursor = -1;
  #wasZoomed = false;
  /** @type {{ wanted?: Language, shown?: Language }} */
  #language = {};

  constructor() {
    super();
    guardDoubleTaps(this.renderRoot);
    this.renderRoot.addEventListener("focus", (event) => this.#keepCursor(event), true);
    new ResizeObserver(() => fitStatus(this.renderRoot)).observe(this);
  }

  get #playing() {
    return this.#content && "session" in this.#content ? this.#content : undefined;
  }

  get [SESSION]() {
    return this.#playing?.session;
  }

  /** @param {Content} content */
  [SHOW](content) {
    const before = this.#playing?.session;
    this.#content = content;
    const session = this.#playing?.session;
    if (session !== before) {
      before?.suspend();
      session?.addEventListener("update", this.#redraw);
      if (this.isConnected) session?.resume();
    }
    this.#redraw();
  }

  /** @param {Message} [warning] It stands over the board until it is withdrawn. */
  [WARN](warning) {
    if (warning?.code !== this.#warning?.code) this.#redraw();
    this.#warning = warning;
  }

  /** @param {KeyboardEvent} event */
  [PRESS](event) {
    const session = this.#playing?.session;
    if (!session || !handleKey(session, event)) return;
    event.preventDefault();
    // The host's own shortcuts should not fire as well.
    event.stopPropagation();
    if (session.pointing) this.updateComplete.then(() => this[FOCUS]());
  }

  /** Attributes are read when drawing, so a change only has to ask for that. */
  attributeChangedCallback(/** @type {string} */ _name) {
    this.#redraw();
  }

  connectedCallback() {
    for (const source of [prefersDark, drawings]) source.addEventListener("change", this.#redraw);
    this.#playing?.session.resume();
    this.#redraw();
  }

  disconnectedCallback() {
    for (const source of [prefersDark, drawings])
      source.removeEventListener("change", this.#redraw);
    this.#playing?.session.suspend();
  }

  render() {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    const language = this.#chooseLanguage() ?? "en";
    const figure = this.#content && "render" in this.#content ? this.#content : undefined;
    const t = translator(language, (this.#playing?.session.view ?? figure)?.symbols);
    const theme = this.getAttribute("theme");
    const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches);
    const acceptsPuzzles = this.#playing?.powers.enter;
    // No space stands outside the board, where the host's `white-space: pre` would show it.
    return html`<div class="board ${isDark ? "dark" : "light"}" part="board" lang=${localeOf(language)}
        @keydown=${this[PRESS]}
        @click=${this.#noteClick}
        @focusin=${this.#noteFocus}
        @paste=${acceptsPuzzles ? this.#receive : nothing}
        @drop=${acceptsPuzzles ? this.#receive : nothing}
        @dragover=${acceptsPuzzles ? (/** @type {Event} */ event) => event.preventDefault() : nothing}
      >${this.#renderContent(t)}</div>`;
  }

  /** @param {Translate} t */
  #renderContent(t) {
    const failure = this.#playing?.session.analysis.failure;
    // No retry can help, so the host's own content takes over.
    const content = failure?.code === "wasm_blocked" ? { problem: failure } : this.#content;
    if (!content) return nothing;
    if ("render" in content) return this.#language.shown ? content.render(t) : nothing;
    if ("problem" in content) {
      const button = html`<button class="retry" part="button" @click=${content.retry}>${t("try_again")}</button>`;
      return html`<p class="problem" role="alert">${t(content.problem)}</p>${content.retry ? button : nothing}<slot></slot>`;
    }
    const { session, powers } = "standIn" in content ? content.standIn : content;
    const isUnseen = "standIn" in content || !this.#language.shown;
    return html`${isUnseen ? html`<p class="placeholder">${t("loading")}</p>` : nothing}
      ${this.#warning ? html`<p class="problem" role="alert">${t(this.#warning)}</p>` : nothing}
      ${isUnseen || this[HOSTED] ? nothing : renderHeading(session.game, t)}
      ${renderBoard(session, powers, t, isUnseen)}`;
  }

  /** The language that is asked for, or until its sentences arrive, the one that was on show. */
  #chooseLanguage() {
    const state = this.#language;
    const tag = this.closest("[lang]")?.getAttribute("lang");
    const wanted = chooseLanguage([tag, ...navigator.languages]);
    if (hasLanguage(wanted)) state.shown = wanted;
    else if (wanted !== state.wanted) {
      const fallBack = () => Object.assign(state, { shown: state.shown ?? "en" });
      loadLanguage(wanted).catch(fallBack).then(this.#redraw);
    }
    state.wanted = wanted;
    return state.shown;
  }

  updated() {
    fitStatus(this.renderRoot);
    const cursor = this.#playing?.session.cursor ?? -1;
    const focused = this.shadowRoot?.activeElement;
    const moved = cursor !== this.#focusedCursor;
    // The focus follows the cursor, and returns to it when the focused button has gone.
    if (focused ? moved && focused.matches("[role=gridcell]") : this.#hadFocus) this[FOCUS]();
    const zoomed = Boolean(this.#playing?.session.tools.zoomed);
    const [cell, game] = [this.#cursorCell, this.#playing?.session.game];
    if (cell && game && zoomed && (moved || !this.#wasZoomed)) {
      followCursor(cell, gridOf(game.document), cursor, !this.#wasZoomed);
    }
    const viewport = this.renderRoot.querySelector(".viewport.zoomed");
    if (viewport) followPointer(viewport);
    this.#focusedCursor = cursor;
    this.#wasZoomed = zoomed;
  }

  /** @returns {HTMLElement | null} */
  get #cursorCell() {
    return this.renderRoot.querySelector("[role=gridcell][tabindex='0']");
  }

  /**
   * A dialog hands the focus back to the cell that had it, though the cursor may have moved since.
   * @param {Event} event
   */
  #keepCursor(event) {
    const isBack = event.target === this.#lastFocused;
    this.#lastFocused = event.target;
    if (!isBack || !Object(event.target).matches("[role=gridcell]")) return;
    event.stopPropagation();
    this.updateComplete.then(() => this.shadowRoot?.activeElement && this[FOCUS]());
  }

  /** @param {FocusEvent} event */
  #noteFocus(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("[role=gridcell]")) acceptComposedText(target, () => this.#playing?.session);
  }

  /**
   * A clicked button would keep the focus, and take the next Space for another press.
   * @param {MouseEvent} event
   */
  #noteClick({ detail, target }) {
    const isButton = /** @type {Element} */ (target).closest("button");
    if (detail && isButton && !this.#playing?.session.activity?.controls) this[FOCUS]();
  }

  [FOCUS]() {
    this.#cursorCell?.focus({ preventScroll: true });
  }

  /** @param {ClipboardEvent | DragEvent} event */
  #receive(event) {
    const session = this.#playing?.session;
    const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
    const isField = /** @type {Element} */ (event.target).matches("input, textarea");
    if (!session || !data || isField || event.defaultPrevented) return;
    event.preventDefault();
    const input = transferred(data, event.type === "drop");
    if (typeof input === "string") openInput(session, input);
    else if (isPicture(input)) openPicture(session, input);
    else openBlob(session, input);
  }
}
