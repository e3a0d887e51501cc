// Lays out one session: toolbar, grid, status, pad and buttons.
import { html, nothing } from "lit";
import { paint } from "../game/typing.js";
import { namesPlace } from "../messages/render.js";
import { drawingOf, isClassic } from "../rules/index.js";
import { renderActions } from "./bars/actions.js";
import { renderToolbar } from "./bars/toolbar.js";
import { padLayout, renderPad } from "./controls/pad.js";
import { renderPager } from "./controls/pager.js";
import { renderTray, setTray } from "./controls/tray.js";
import { renderLegend } from "./grid/artwork.js";
import { renderGrid } from "./grid/grid.js";
import { tint } from "./grid/scene.js";
import { reviewOf } from "./input/pictures.js";
import { renderSelectable } from "./input/selecting.js";
import { playPartFor } from "./play/load.js";
import { verdictScene } from "./status/scene.js";
import { renderWrittenRules } from "./status/source.js";
import { renderStatus } from "./status/status.js";
import { verdictStatus } from "./status/verdict.js";

/** @import { Session } from "../game/session.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Powers } from "./powers.js" */

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 * @param {boolean} isUnseen It only holds the place of a board that is loading.
 */
export function renderBoard(session, powers, t, isUnseen) {
  const { activity, notice, cursor, tools } = session;
  const review = reviewOf(session);
  const verdict = activity?.status() ?? verdictStatus(session, powers);
  const play = playPartFor(session);
  const status =
    (!activity && (review?.status(verdict) || play?.cageStatus(session, verdict))) || verdict;
  const scene = activity?.scene() ?? verdictScene(session, powers);
  review?.mark?.(scene);
  const { document } = session.game;
  const drawing = drawingOf(document);
  if (!activity || activity.showsNotes) play?.drawNotes(scene, session);
  if (session.chosen.length && !activity?.controls) {
    tint(scene, session.chosen, "chosen").showsCursor = false;
  }
  const offered = status.offers?.map(({ label }) => label) ?? [];
  const said = [status.headline ?? [], status.details ?? [], offered, notice?.messages ?? []];
  /** @type {import("./grid/grid.js").GridOptions} */
  const options = {
    drawing: scene.drawing ?? drawing,
    cursor,
    labelled: namesPlace(said),
    zoomed: session.tools.zoomed,
    onFocus: (cell) => {
      if (cell !== session.cursor) session.choose(tools.isSelecting ? session.chosen : [], cell);
    },
    onPick: (cell) => {
      setTray(session);
      session.pick(cell);
      activity?.pick?.(cell);
      if (!activity?.controls) paint(session);
    },
    onZoom: () => session.setTools({ zoomed: true }),
    onDrag: activity?.drag?.bind(activity),
  };
  const grid = renderGrid(scene, options, t);
  const unfold = () => setTray(session, "offers");
  return html`<div class="layout ${isUnseen ? "unseen" : ""}" .style=${padLayout(session.view.size)}
      data-verdict=${session.analysis.examination?.verdict ?? nothing}>
    ${renderToolbar(session, t)}
    ${activity?.cover?.(t) ?? renderSelectable(session, grid, powers.touch || tools.showsMore)}
    <div class="panel">
      <div class="desk ${activity?.controls ? "" : "steady"} ${session.isWon && !activity ? "finished" : ""}">
        ${renderStatus(status, notice, t, unfold)}
        ${renderTray(session, "offers", status.offers ?? [], t)}
        ${activity?.controls?.(t) ?? renderControls(session, powers, t)}
      </div>
      ${activity?.controls ? nothing : renderPager(session, t)}
      ${isClassic(document) ? nothing : renderLegend(drawing, t)}${renderWrittenRules(session.game, t)}
    </div>
    ${activity?.controls ? nothing : review?.figure?.(t)}
  </div>`;
}

/**
 * Further tools take their room from the status, so that the pad and the buttons stay put.
 * @param {Session} session
 * @param {Powers} powers
 * @param {Translate} t
 */
function renderControls(session, powers, t) {
  const { activity, tools } = session;
  const play = tools.showsMore ? playPartFor(session) : undefined;
  const pad =
    play && tools.layer === "colours" ? play.renderColourPad(session, t) : renderPad(session, t);
  const further = play && [
    tools.layer === "markColours" ? play.renderSwatches(session, t) : nothing,
    play.renderMoreTools(session, t),
  ];
  return html`
    ${activity || session.isWon ? nothing : further}
    ${activity?.inPlaceOfPad?.(t) ?? (session.isWon ? nothing : pad)}
    ${renderActions(session, powers, t)}`;
}
