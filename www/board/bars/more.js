// What waits under More: the rarer tools, and whatever spoils a puzzle or destroys work.
import { isBlank } from "../../game/game.js";
import { fillMarks, revealCell } from "../../game/solving.js";
import { setLayer } from "../../game/typing.js";
import { say } from "../../messages/index.js";
import { pressSolve } from "../later.js";
import { showRating } from "../status/rating.js";
import { isZoomAtHand, toggleZoom } from "./toolbar.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Powers } from "../powers.js" */
/** @import { Offer } from "../status/status.js" */

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Offer[]}
 */
export function moreOffers(session, powers) {
  const { game, tools } = session;
  const isEmpty = isBlank(game.document);
  const isPlaying = game.mode === "play" && !isEmpty;
  const isEntering = game.mode === "enter" && !isEmpty;
  /** @type {[isOffered: boolean, label: Offer["label"], take: () => unknown, isOn?: boolean][]} */
  const items = [
    [isEntering, say("mode_play"), () => session.setMode("play")],
    [isPlaying, say("fill_marks"), () => fillMarks(session)],
    [isPlaying, say("digit_first"), () => toggleDigitFirst(session), tools.brush !== undefined],
    [isPlaying, say("more_tools"), () => toggleTools(session), tools.showsMore],
    [!isZoomAtHand(session), say("zoom"), () => toggleZoom(session)],
    [isPlaying, say("ask_rating"), () => showRating(session, powers)],
    [isPlaying && powers.enter, say("edit_givens"), () => session.setMode("enter")],
    [isPlaying && powers.solve, say("reveal"), () => revealCell(session)],
    [!isEntering && powers.solve, say("solve"), () => pressSolve(session)],
    [true, say("clear"), () => session.edit({ type: "clear" })],
  ];
  return items
    .filter(([isOffered]) => isOffered)
    .map(([, label, take, isOn]) => ({ label, take, isOn }));
}

/** @param {Session} session */
function toggleDigitFirst(session) {
  const { layer, brush } = session.tools;
  if (session.chosen.length) session.select(session.cursor);
  session.setTools({
    brush: brush === undefined ? 1 : undefined,
    isSelecting: false,
    layer: layer === "highlight" ? "digits" : layer,
  });
  session.tell(...(brush === undefined ? [say("digit_first_note")] : []));
}

/**
 * Putting the tools away puts down the one in hand, which could not be seen any more.
 * @param {Session} session
 */
function toggleTools(session) {
  const { showsMore, layer } = session.tools;
  if (showsMore && layer !== "marks") setLayer(session, "digits");
  session.setTools({ showsMore: !showsMore, isSelecting: false, highlight: 0 });
}
