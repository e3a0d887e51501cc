import { html, nothing } from "lit";
import { filledIn } from "../../game/game.js";
import { backspace, skip, togglePencil, write } from "../../game/typing.js";
import { ICONS, icon } from "./icons.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

/**
 * The CSS variables that lay the keys out: in rows under a narrow grid, or as a square beside a
 * wide one.
 * @param {number} size
 */
export function padLayout(size) {
  const keys = size + 2;
  const mostAcross = size > 12 ? 9 : 7;
  const rows = size <= 4 ? 1 : Math.max(2, Math.ceil(keys / mostAcross));
  const across = Math.ceil(keys / rows);
  const side = Math.ceil(Math.sqrt(size));
  const inRows = `--rows:${rows};--across:${across};--spare:${across * rows - size - 1}`;
  return `${inRows};--side:${side};--digit-rows:${Math.ceil(size / side)}`;
}

/**
 * @param {Session} session
 * @param {Translate} t
 */
export function renderPad(session, t) {
  const { game, view, tools } = session;
  const pencil = tools.layer === "marks";
  const isPlaying = game.mode === "play";
  const isSmall = isPlaying && ["marks", "corners", "markColours"].includes(tools.layer);
  const brush = isPlaying ? tools.brush : undefined;
  const extraName = t(isPlaying ? "pencil" : "skip");
  const onBoard = [...view.givens, ...filledIn(game)];
  /**
   * With digit-first entry a key picks the digit, and otherwise it acts at the cursor.
   * @param {number} digit
   */
  const press = (digit) => {
    if (brush !== undefined) session.setTools({ brush: digit });
    else if (digit) write(session, digit);
    else backspace(session);
  };
  /** @param {number} digit */
  const isBrush = (digit) => {
    if (isPlaying && tools.layer === "highlight")
      return digit ? digit === tools.highlight : nothing;
    return brush === undefined ? nothing : brush === digit;
  };
  /**
   * @param {string} symbol
   * @param {number} index
   */
  const key = (symbol, index) => {
    const count = Math.max(
      0,
      Math.ceil(view.givens.length / view.size) -
        onBoard.filter((digit) => digit === index + 1).length,
    );
    return html`<button class="digit" part="key" aria-label=${symbol} aria-pressed=${isBrush(index + 1)}
      title=${isPlaying ? t("digits_left", { count }) : nothing} data-left=${isPlaying ? count : nothing}
      @click=${() => press(index + 1)}>${symbol}</button>`;
  };
  // Holding back mousedown keeps the focus, and so the keyboard, on the grid.
  return html`
    <div class="pad ${isSmall ? "pencilling" : ""} ${!isPlaying && tools.pen === "mine" ? "mine" : ""} ${view.size > 9 ? "dense" : ""}"
      part="pad" role="group" aria-label=${t("pad_name")}
      @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
      ${view.symbols.map(key)}
      <button class="extra" part="key" title=${extraName} aria-pressed=${isPlaying ? pencil : nothing}
        @click=${() => (isPlaying ? togglePencil(session) : skip(session))}>
        <span class="caption">${icon(isPlaying ? ICONS.pencil : ICONS.skip)}<span>${extraName}</span></span>
      </button>
      <button class="erase" part="key" aria-label=${t("erase")} title=${t("erase")}
        aria-pressed=${isBrush(0)} @click=${() => press(0)}>${icon(ICONS.erase)}</button>
    </div>`;
}
