// Lays out one session: toolbar, grid, status, pad and buttons.
import { html, nothing } from "lit";
import { paint } from "../game/typing.js";
import { namesPlace } from "../messages/render.js";
import { drawingOf, isClassic } from "../rules/index.js";
import { renderLegend } from "./artwork.js";
import { renderActions, renderPager, renderToolbar } from "./controls.js";
import { renderGrid } from "./grid.js";
import { renderPad } from "./pad.js";
import { reviews } from "./pictures.js";
import { playPartFor } from "./play-part.js";
import { renderPlayTools } from "./play-tools.js";
import { tint, verdictScene } from "./scene.js";
import { renderSelectable } from "./selecting.js";
import { renderWrittenRules } from "./source.js";
import { renderStatus } from "./status.js";
import { verdictStatus } from "./verdict.js";

/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Powers } from "./controls.js" */

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
export function renderBoard(session, powers, t) {
  const { activity, notice, cursor, tools } = session;
  const review = reviews.get(session.game.id);
  const verdict = activity?.status() ?? verdictStatus(session, powers);
  const status = (!activity && review?.status(verdict)) || verdict;
  const scene = activity?.scene() ?? verdictScene(session, powers);
  if (!activity) review?.mark(scene);
  const { document } = session.game;
  const drawing = drawingOf(document, session.view.symbols);
  const play = playPartFor(session);
  if (!activity || activity.showsNotes) play?.drawNotes(scene, session);
  if (session.chosen.length && !activity?.controls) {
    tint(scene, session.chosen, "chosen").showsCursor = false;
  }
  const offered = status.offers?.map(({ label }) => label) ?? [];
  const said = [status.headline, status.details ?? [], offered, notice?.messages ?? []];
  /** @type {import("./grid.js").GridOptions} */
  const options = {
    drawing: scene.drawing ?? drawing,
    cursor,
    labelled: namesPlace(said),
    zoomed: session.tools.zoomed,
    onFocus: (cell) => {
      if (cell !== session.cursor) session.choose(tools.isSelecting ? session.chosen : [], cell);
    },
    onPick: (cell) => {
      session.pick(cell);
      activity?.pick?.(cell);
      if (!activity?.controls) paint(session);
    },
    onZoom: () => session.setTools({ zoomed: true }),
    onDrag: activity?.drag?.bind(activity),
  };
  const controls = activity?.controls?.(t) ?? renderControls(session, powers, t);
  return html`
    ${renderToolbar(session, powers, t)}
    ${activity?.cover?.(t) ?? renderSelectable(session, renderGrid(scene, options, t), powers.touch || tools.showsMore)}
    <div class="panel">${renderStatus(status, notice, t)}${controls}${isClassic(document) ? nothing : renderLegend(drawing, t)}${renderWrittenRules(session.game, t)}</div>
    ${activity?.controls ? nothing : review?.figure(t)}`;
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
function renderControls(session, powers, t) {
  const { layer, showsMore } = session.tools;
  const play = showsMore ? playPartFor(session) : undefined;
  return html`
    ${session.activity?.inPlaceOfPad?.(t) ?? (play && layer === "colours" ? play.renderColourPad(session, t) : renderPad(session, t))}
    ${play && layer === "markColours" ? play.renderSwatches(session, t) : renderActions(session, powers, t)}
    ${play?.renderMoreTools(session, t)}
    ${session.game.mode === "play" ? renderPlayTools(session, powers, t) : nothing}
    ${renderPager(session, t)}`;
}
