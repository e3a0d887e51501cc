import { html, nothing, render } from "lit";
import { FOCUS } from "../board/frame.js";
import { headingOf } from "../board/heading.js";
import { ICONS, icon, iconButton } from "../board/icons.js";
import { translator } from "../messages/index.js";
import { drawingOf, drawings, nameOf } from "../rules/index.js";
import { catchBack } from "./back-button.js";
import { openMenu, openRules } from "./later.js";
import { Library } from "./library.js";
import { settings } from "./settings.js";
import { WORDMARK } from "./wordmark.js";

/** @import { TemplateResult } from "lit" */
/** @import { Message } from "#wasm" */
/** @import { Offer } from "../board/status.js" */
/** @import { Code, Translate } from "../messages/index.js" */
/** @import { Section } from "./print/paper.js" */

/**
 * @typedef {object} Dialog
 * @property {Code} title
 * @property {(t: Translate) => TemplateResult} body Called on each `shell.redraw()`.
 * @property {"drawer" | "wide"} [shape]
 * @property {(t: Translate) => Section[] | undefined} [printout] What to print while it is open.
 * @property {() => void} [close] It has closed, and should stop its work.
 */

/** @typedef {{ message: Message, offer?: Offer }} Banner */

const MENU_ICON = "M4 7h16M4 12h16M4 17h16";
const DOWN_ICON = "m7 10 5 5 5-5";

/** All of the page but the board: its header, its banners and its one dialog. */
export class Shell {
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {Map<string, Banner>} */
  #banners = new Map();
  #header = document.createElement("header");
  #modal = document.createElement("dialog");
  #armBack = catchBack(() => {
    const wasOpen = Boolean(this.dialog);
    this.close();
    return wasOpen;
  });

  /** @param {import("../board/frame.js").BoardFrame} board */
  constructor(board) {
    this.board = board;
    this.library = new Library((message) => this.announce("save", message && { message }));
    this.session = this.library.session;
    this.session.addEventListener("edit", () => this.redraw());
    drawings.addEventListener("change", () => this.redraw());
    document.body.prepend(this.#header);
    document.body.append(this.#modal);
    this.#modal.setAttribute("aria-labelledby", "dialog-title");
    this.#modal.addEventListener("close", () => this.#modal.open || this.close());
    this.#modal.addEventListener(
      "mousedown",
      ({ target }) => target === this.#modal && this.close(),
    );
    // A dialog hands the focus back, and on the clicked button Space would open it again.
    this.#header.addEventListener("click", ({ detail }) => detail && board[FOCUS](), true);
    this.library.start();
    addEventListener("pagehide", () => this.library.saveClock());
    document.addEventListener("visibilitychange", () => this.library.saveClock());
    this.redraw();
  }

  get t() {
    return translator(settings.language, this.session.view.symbols);
  }

  /**
   * Shows a dialog in place of any other.
   * @param {Dialog} dialog
   */
  open(dialog) {
    this.close();
    this.dialog = dialog;
    this.redraw();
    this.#modal.showModal();
    this.#armBack();
  }

  close() {
    const { dialog } = this;
    this.dialog = undefined;
    this.#modal.close();
    dialog?.close?.();
    this.redraw();
  }

  /**
   * Puts a lasting remark above the board, in place of any other on that topic, or removes it.
   * @param {string} topic
   * @param {Banner} [banner]
   */
  announce(topic, banner) {
    if (banner) this.#banners.set(topic, banner);
    else this.#banners.delete(topic);
    this.redraw();
  }

  redraw() {
    const { t, dialog } = this;
    render(this.#renderHeader(t), this.#header);
    this.#modal.className = dialog?.shape ?? "";
    render(dialog ? this.#renderDialog(dialog, t) : nothing, this.#modal);
  }

  /** @param {Translate} t */
  #renderHeader(t) {
    const { game, view } = this.session;
    const heading = headingOf(game, t).join(" · ");
    document.title = heading ? `${heading} · Shudu` : t("page_title");
    return html`
      <div class="masthead">
        <hgroup><h1>Shudu ${WORDMARK}</h1>${heading ? html`<p class="named" dir="auto" title=${heading}>${heading}</p>` : html`<p>${t("tagline")}</p>`}</hgroup>
        <button class="rules" aria-haspopup="dialog" title=${t("rules_title")} @click=${() => openRules(this)}>
          <span>${nameOf(drawingOf(game.document, view.symbols), t)}</span>${icon(DOWN_ICON)}
        </button>
        ${iconButton(MENU_ICON, t("menu"), () => openMenu(this))}
      </div>
      ${[...this.#banners].map(
        ([topic, { message, offer }]) => html`
          <div class="banner">
            <p role="alert">${t(message)}</p>
            ${offer ? html`<button @click=${offer.take}>${t(offer.label)}</button>` : nothing}
            ${iconButton(ICONS.close, t("dismiss"), () => this.announce(topic))}
          </div>`,
      )}`;
  }

  /**
   * @param {Dialog} dialog
   * @param {Translate} t
   */
  #renderDialog(dialog, t) {
    return html`
      <div class="dialog-head">
        <h2 id="dialog-title">${t(dialog.title)}</h2>
        ${iconButton(ICONS.close, t("close"), () => this.close())}
      </div>
      <div class="dialog-body">${dialog.body(t)}</div>`;
  }
}
