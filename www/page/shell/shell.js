import { html, nothing, render } from "lit";
import { ICONS, iconButton } from "../../board/controls/icons.js";
import { FOCUS } from "../../board/frame.js";
import { translator } from "../../messages/index.js";
import { drawings } from "../../rules/index.js";
import { Library } from "../../saves/library.js";
import { catchBack } from "./back-button.js";
import { renderMasthead } from "./masthead.js";
import { settings } from "./preferences.js";

/** @import { TemplateResult } from "lit" */
/** @import { Message } from "#wasm" */
/** @import { Offer } from "../../board/status/status.js" */
/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Section } from "../print/paper.js" */

/**
 * @typedef {object} Dialog
 * @property {Code} title
 * @property {(t: Translate) => TemplateResult} body Called on each `shell.redraw()`.
 * @property {"drawer" | "wide"} [shape]
 * @property {(t: Translate) => TemplateResult} [beside] Something small to stand beside the title.
 * @property {{ label: Code, go: () => void }} [back] The way to the dialog that it is a part of.
 * @property {(t: Translate) => Section[] | undefined} [printout] What to print while it is open.
 * @property {() => void} [close] It has closed, and should stop its work.
 */

/**
 * @typedef {object} Banner
 * @property {Message} message
 * @property {Offer} [offer]
 * @property {boolean} [isBrief] It goes by itself, so it floats, and moves nothing under a finger.
 */

/** All of the page but the board: its header, its banners and its one dialog. */
export class Shell {
  /** @type {Dialog | undefined} */
  dialog;
  /** @type {Map<string, Banner>} */
  #banners = new Map();
  #header = document.createElement("header");
  #modal = document.createElement("dialog");
  #armBack = catchBack(() => this.#goBack());

  /** @param {import("../../board/frame.js").BoardFrame} board */
  constructor(board) {
    this.board = board;
    this.library = new Library((message) => this.announce("save", message && { message }));
    this.session = this.library.session;
    this.session.addEventListener("edit", () => this.redraw());
    this.session.addEventListener("update", () => this.#isTakenOver && this.#armBack());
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
    // Left to itself, a browser would put the focus on Close.
    if (!this.#modal.querySelector("[autofocus]")) this.#modal.querySelector("h2")?.focus();
    this.#armBack();
  }

  close() {
    const { dialog } = this;
    this.dialog = undefined;
    this.#modal.close();
    dialog?.close?.();
    this.redraw();
  }

  /** Whether a view with controls of its own, such as a walkthrough, has the board. */
  get #isTakenOver() {
    return Boolean(this.session.activity?.controls);
  }

  /** Closes whatever is uppermost, and returns whether there was anything. */
  #goBack() {
    if (this.dialog) this.close();
    else if (this.#isTakenOver) this.session.setActivity();
    else return false;
    if (this.#isTakenOver) this.#armBack();
    return true;
  }

  /**
   * Puts a remark above the board, in place of any other on that topic, or removes it.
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
    render(renderMasthead(this, t), this.board);
    render(this.#renderHeader(t), this.#header);
    this.#modal.className = dialog?.shape ?? "";
    render(dialog ? this.#renderDialog(dialog, t) : nothing, this.#modal);
  }

  /** @param {Translate} t */
  #renderHeader(t) {
    return html`
      ${[...this.#banners].map(
        ([topic, { message, offer, isBrief }]) => html`
          <div class="banner ${isBrief ? "brief" : ""}">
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
        ${dialog.back ? iconButton(ICONS.previous, t(dialog.back.label), dialog.back.go) : nothing}
        <h2 id="dialog-title" tabindex="-1">${t(dialog.title)}</h2>
        ${dialog.beside?.(t)}
        ${iconButton(ICONS.close, t("close"), () => this.close())}
      </div>
      <div class="dialog-body">${dialog.body(t)}</div>`;
  }
}
