import { html } from "lit";
import { backspace, write } from "../game/typing.js";
import { ICONS, icon } from "./icons.js";

/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */

/** The most keys in a row that a thumb can still hit on a phone. */
const MOST_ACROSS = 9;

/**
 * @param {Session} session
 * @param {Translate} t
 */
export function renderPad(session, t) {
  const { size, symbols } = session.view;
  const keys = size + 2;
  const rows = size <= 4 ? 1 : Math.max(2, Math.ceil(keys / (size > 16 ? MOST_ACROSS : 7)));
  const across = Math.ceil(keys / rows);
  const layout = `--across:${across};--spare:${across * rows - size - 1};--side:${Math.ceil(Math.sqrt(size))}`;
  // Holding back mousedown keeps the focus, and so the keyboard, on the grid.
  return html`
    <div class="pad" part="pad" role="group" aria-label=${t("pad_name")} .style=${layout}
      @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
      ${symbols.map(
        (symbol, index) =>
          html`<button class="digit" part="key" @click=${() => write(session, index + 1)}>${symbol}</button>`,
      )}
      <button class="extra" part="key" @click=${() => write(session, 0)}>${t("skip")}</button>
      <button class="erase" part="key" aria-label=${t("erase")} title=${t("erase")}
        @click=${() => backspace(session)}>${icon(ICONS.erase)}</button>
    </div>`;
}
