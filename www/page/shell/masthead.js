// The page's share of the top bar, which goes in the slots of the board's toolbar.
import { html, nothing } from "lit";
import { icon } from "../../board/controls/icons.js";
import { FOCUS } from "../../board/frame.js";
import { headingOf } from "../../board/status/heading.js";
import { hasProgress, isBlank } from "../../game/game.js";
import { drawingOf, nameOf } from "../../rules/index.js";
import { openMenu, openRules } from "./later.js";
import { WORDMARK } from "./wordmark.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "./shell.js" */

const MENU_ICON = "M4 7h16M4 12h16M4 17h16";
const DOWN_ICON = "m7 10 5 5 5-5";

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
export function renderMasthead(shell, t) {
  const { game } = shell.session;
  const parts = headingOf(game, t);
  const heading = parts.join(" · ");
  document.title = heading ? `${heading} · Shudu` : t("page_title");
  const isBare = isBlank(game.document) && !hasProgress(game);
  const state = isBare ? "blank" : game.mode === "play" ? "playing" : "entering";
  /** @param {(shell: Shell) => unknown} open */
  const opener = (open) => (/** @type {MouseEvent} */ event) => {
    // A dialog hands the focus back, and on the clicked button Space would open it again.
    if (event.detail) shell.board[FOCUS]();
    open(shell);
  };
  const drawing = drawingOf(game.document);
  const [size, ...kind] = nameOf(drawing, t).split(" ");
  const isClassic = drawing.titles.every(({ code }) => code === "rules_classic");
  const rules = html`<button class="rules" aria-haspopup="dialog" title=${t("rules_title")} @click=${opener(openRules)}>
    <span>${size} <span class=${isClassic ? "usual" : ""}>${kind.join(" ")}</span></span>${icon(DOWN_ICON)}
  </button>`;
  return html`
    <div class="masthead ${state}" slot="start">
      <hgroup><h1>Shudu ${WORDMARK}</h1>${heading ? html`<p class="named" dir="auto" title=${heading}>${parts.map((part) => html`<bdi>${part}</bdi>`)}</p>` : html`<p class="tagline">${t("tagline")}</p>`}</hgroup>
      ${state === "playing" ? nothing : rules}
    </div>
    <button class="bare" slot="end" aria-haspopup="dialog" aria-label=${t("menu")} title=${t("menu")}
      @click=${opener(openMenu)}>${icon(MENU_ICON)}</button>`;
}
