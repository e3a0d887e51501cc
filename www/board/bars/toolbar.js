// The row above the grid. The page puts its name and its menu in the two slots.
import { html, nothing } from "lit";
import { hasProgress, isBlank } from "../../game/game.js";
import { gridOf } from "../../rules/common/grid.js";
import { ICONS, iconButton } from "../controls/icons.js";
import { pause } from "../play/load.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

/** From this width on, cells are too small for a finger on a phone. */
const CRAMPED_WIDTH = 12;

/**
 * Whether the magnifier stands in the toolbar, and not under More.
 * @param {Session} session
 */
export const isZoomAtHand = ({ activity, game, tools }) =>
  tools.zoomed || Boolean(activity?.controls) || gridOf(game.document).width >= CRAMPED_WIDTH;

/** @param {Session} session */
export const toggleZoom = (session) => session.setTools({ zoomed: !session.tools.zoomed });

/**
 * @param {Session} session
 * @param {Translate} t
 */
export function renderToolbar(session, t) {
  const { activity, game, tools, canUndo, canRedo } = session;
  const isBare = isBlank(game.document) && !hasProgress(game) && tools.pen === "printed";
  const isLookingOn = activity?.controls && !activity.outlivesEdits;
  const renderMode = game.mode === "play" ? renderClock : renderPens;
  const zoom = iconButton(ICONS.zoom, t("zoom"), () => toggleZoom(session), {
    pressed: tools.zoomed,
  });
  const history = [
    iconButton(ICONS.undo, t("undo"), () => session.undo(), { off: !canUndo }),
    iconButton(ICONS.redo, t("redo"), () => session.redo(), { off: !canRedo }),
  ];
  return html`
    <div class="toolbar" part="toolbar">
      <slot name="start"></slot>
      <div class="mode">${isBare || activity?.controls ? nothing : renderMode(session, t)}</div>
      ${isZoomAtHand(session) && !activity?.isPause ? zoom : nothing}
      ${(isBare || isLookingOn) && !canUndo && !canRedo ? nothing : history}
      <slot name="end"></slot>
    </div>`;
}

/**
 * The one switch: whose the next digits are, the puzzle's or the user's own.
 * @param {Session} session
 * @param {Translate} t
 */
function renderPens(session, t) {
  const pens = /** @type {const} */ (["printed", "mine"]);
  return html`<div class="segments pens" role="group" aria-label=${t("pen_name")}>${pens.map(
    (pen) => html`<button class=${pen} part="button" aria-pressed=${session.tools.pen === pen}
      title=${t(`pen_${pen}_note`)} @click=${() => session.setTools({ pen })}>${t(`pen_${pen}`)}</button>`,
  )}</div>`;
}

/**
 * The level says how hard the puzzle is, and nothing of how to solve it.
 * @param {Session} session
 * @param {Translate} t
 */
function renderClock(session, t) {
  const { analysis, clock, game, view } = session;
  const level = game.daily?.level ?? analysis.rating?.level;
  return html`<span class="clock">
      ${level ? html`<span class="level">${t(`level_${level}`)}</span>` : nothing}
      ${clock.isHidden ? nothing : html`<span role="timer">${clock.show(game.id)}</span>`}
    </span>
    ${iconButton(ICONS.pause, t("pause"), () => pause(session), { off: view.finished })}`;
}
