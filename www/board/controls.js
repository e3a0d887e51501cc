// The buttons round the grid.
import { html, nothing } from "lit";
import { showPuzzle } from "../game/opening.js";
import { solve } from "../game/solving.js";
import { pressHint } from "./activities/hint.js";
import { ICONS, iconButton } from "./icons.js";
import { renderTimer } from "./play-tools.js";

/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */

/**
 * What a board lets its user do.
 * @typedef {object} Powers
 * @property {boolean} enter Whether the givens can be changed.
 * @property {boolean} solve
 * @property {boolean} hint
 */

/** From this size on, cells are too small for a finger on a phone. */
const ZOOMABLE_SIZE = 12;

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderToolbar(session, powers, t) {
  const { zoomed, view } = session;
  const zoom = iconButton(ICONS.zoom, t("zoom"), () => session.update({ zoomed: !zoomed }), {
    pressed: zoomed,
  });
  return html`
    <div class="toolbar" part="toolbar">
      ${powers.enter ? renderModes(session, t) : nothing}
      <span class="gap"></span>
      ${session.game.mode === "play" && !session.activity?.controls ? renderTimer(session, t) : nothing}
      ${view.size >= ZOOMABLE_SIZE ? zoom : nothing}
      ${iconButton(ICONS.undo, t("undo"), () => session.undo(), { off: !session.canUndo })}
      ${iconButton(ICONS.redo, t("redo"), () => session.redo(), { off: !session.canRedo })}
    </div>`;
}

/**
 * @param {Session} session
 * @param {Translate} t
 */
function renderModes(session, t) {
  const modes = /** @type {const} */ (["enter", "play"]);
  return html`<div class="segments" role="group" aria-label=${t("mode_name")}>${modes.map(
    (mode) => html`<button part="button" aria-pressed=${session.game.mode === mode}
      @click=${() => session.setMode(mode)}>${t(`mode_${mode}`)}</button>`,
  )}</div>`;
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderActions(session, powers, t) {
  return html`
    <div class="actions" part="actions">
      ${powers.solve ? html`<button class="main" part="button" @click=${() => solve(session)}>${t("solve")}</button>` : nothing}
      ${powers.hint ? html`<button part="button" @click=${() => pressHint(session, powers.solve)}>${t("hint")}</button>` : nothing}
      <button part="button" @click=${() => session.edit({ type: "clear" })}>${t("clear")}</button>
    </div>`;
}

/**
 * Pages through the puzzles of a text that held several.
 * @param {Session} session
 * @param {Translate} t
 */
export function renderPager(session, t) {
  if (!session.collection || session.collection.game.id !== session.game.id) return nothing;
  const { puzzles, index } = session.collection;
  /** @param {"previous" | "next"} way */
  const turn = (way) => {
    const to = index + (way === "next" ? 1 : -1);
    const press = () => showPuzzle(session, puzzles, to);
    return iconButton(ICONS[way], t(`${way}_puzzle`), press, { off: !puzzles[to] });
  };
  return html`<div class="pager">${turn("previous")}
    <span>${t("puzzle_of", { number: index + 1, count: puzzles.length })}</span>${turn("next")}</div>`;
}
