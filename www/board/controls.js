// The buttons round the grid.
import { html, nothing } from "lit";
import { solve } from "../game/solving.js";
import { gridOf } from "../rules/common/grid.js";
import { ICONS, iconButton } from "./icons.js";
import { pressHint, showPuzzle } from "./later.js";
import { renderPlayBar } from "./play-tools.js";

/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */

/**
 * What a board lets its user do.
 * @typedef {object} Powers
 * @property {boolean} enter Whether the givens can be changed.
 * @property {boolean} solve
 * @property {boolean} hint
 * @property {boolean} [touch] Whether a finger on the grid may select, as there is no post to scroll.
 * @property {() => import("./status.js").Offer[]} [offers] What else its host offers beside the verdict.
 * @property {import("./status.js").Offer[]} [waysIn] How else to get a puzzle, on the page.
 */

/** From this size on, cells are too small for a finger on a phone. */
const ZOOMABLE_SIZE = 12;

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderToolbar(session, powers, t) {
  const { activity, game } = session;
  const { zoomed } = session.tools;
  const zoom = iconButton(ICONS.zoom, t("zoom"), () => session.setTools({ zoomed: !zoomed }), {
    pressed: zoomed,
  });
  return html`
    <div class="toolbar ${game.mode}" part="toolbar">
      ${powers.enter ? renderModes(session, t) : nothing}
      <span class="gap"></span>
      ${activity?.controls ? nothing : game.mode === "play" ? renderPlayBar(session, t) : renderPens(session, t)}
      ${gridOf(game.document).width >= ZOOMABLE_SIZE ? zoom : nothing}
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
 * Whose the next digits are: the puzzle's, or the user's own.
 * @param {Session} session
 * @param {Translate} t
 */
function renderPens(session, t) {
  const pens = /** @type {const} */ (["printed", "mine"]);
  return html`<div class="pens" role="group" aria-label=${t("pen_name")}>${pens.map(
    (pen) => html`<button class=${pen} part="button" aria-pressed=${session.tools.pen === pen}
      title=${t(`pen_${pen}_note`)} @click=${() => session.setTools({ pen })}>${t(`pen_${pen}`)}</button>`,
  )}</div>`;
}

/**
 * The main button is the safe one: Solve in Enter mode, and Hint in Play.
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderActions(session, powers, t) {
  const main = session.game.mode === "play" ? "hint" : "solve";
  const presses = { solve: () => solve(session), hint: () => pressHint(session, powers.solve) };
  /** @param {keyof typeof presses} name */
  const button = (name) =>
    powers[name]
      ? html`<button class=${name === main ? "main" : ""} part="button" @click=${presses[name]}>${t(name)}</button>`
      : nothing;
  return html`
    <div class="actions" part="actions">
      ${button("solve")}${button("hint")}
      <button class="clear" part="button" @click=${() => session.edit({ type: "clear" })}>${t("clear")}</button>
    </div>`;
}

/**
 * Pages through the puzzles of a text that held several.
 * @param {Session} session
 * @param {Translate} t
 */
export function renderPager(session, t) {
  if (!session.collection) return nothing;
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
