// Share and print: every way for a puzzle to leave the page, under one title and author.
import { html, nothing } from "lit";
import { messageOf } from "../../engine/errors.js";
import { isBlank } from "../../game/game.js";
import { bookPanel } from "../book/panel.js";
import { folded, renderCaveat, segments } from "../forms/controls.js";
import { renderNames } from "../forms/names.js";
import { printPanel } from "../print/panel.js";
import { BlogPanel } from "./blog.js";
import { LinkPanel } from "./link.js";
import { TextPanel } from "./text.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Dialog, Shell } from "../shell/shell.js" */

/** @typedef {"link" | "blog" | "text" | "print" | "book"} Way */
/** @typedef {Pick<Dialog, "body" | "printout" | "close">} Panel */

/**
 * @param {Shell} shell
 * @param {Way} [way]
 */
export async function openShare(shell, way = "link") {
  // Made now, since some note what the board shows, and typing a title ends a hint.
  const panels = {
    link: new LinkPanel(shell),
    blog: new BlogPanel(shell),
    text: new TextPanel(shell),
    print: await printPanel(shell),
    book: bookPanel(shell, () => openShare(shell, "book")),
  };
  shell.open(new ShareDialog(shell, panels, way));
}

/** @implements {Dialog} */
class ShareDialog {
  title = /** @type {const} */ ("share_title");
  #shell;
  #panels;
  #way;

  /**
   * @param {Shell} shell
   * @param {Record<Way, Panel>} panels
   * @param {Way} way
   */
  constructor(shell, panels, way) {
    this.#shell = shell;
    this.#panels = panels;
    this.#way = way;
  }

  /** @param {Translate} t */
  body(t) {
    const { session } = this.#shell;
    const ways = /** @type {Way[]} */ (Object.keys(this.#panels));
    /** @param {Way} way */
    const turnTo = (way) => {
      this.close();
      this.#way = way;
      this.#shell.redraw();
    };
    const isOfBoard = this.#way !== "book" && !isBlank(session.game.document);
    return html`
      ${segments(
        t("share_way"),
        ways.map((way) => [way, t(`share_way_${way}`)]),
        this.#way,
        turnTo,
      )}
      ${isOfBoard ? renderCaveat(session.view, t) : nothing}
      ${this.#renderPanel(t)}
      ${isOfBoard ? html`<div class="ruled">${folded(t("share_names"), renderNames(session, t))}</div>` : nothing}`;
  }

  /** @param {Translate} t */
  printout(t) {
    return this.#panels[this.#way].printout?.(t);
  }

  close() {
    this.#panels[this.#way].close?.();
  }

  /**
   * A puzzle that one way cannot carry, as when it is too long for a link, may still go another.
   * @param {Translate} t
   */
  #renderPanel(t) {
    try {
      return this.#panels[this.#way].body(t);
    } catch (error) {
      return html`<p class="error" role="alert">${t(messageOf(error))}</p>`;
    }
  }
}
