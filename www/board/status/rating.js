// How hard a puzzle is. Its hardest step is a spoiler, so Play tells it only on request.
import { say } from "../../messages/index.js";
import { everydayScene } from "./scene.js";

/** @import { Message } from "#wasm" */
/** @import { Session } from "../../game/session.js" */
/** @import { Powers } from "../powers.js" */

/**
 * A board that gives no hints names only the level.
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Message[]}
 */
export function ratingOf({ analysis: { rating } }, powers) {
  if (!rating?.level) return [];
  return [
    powers.hint ? rating.message : say("level_only", { level: say(`level_${rating.level}`) }),
  ];
}

/**
 * @param {Session} session
 * @param {Powers} powers
 */
export function showRating(session, powers) {
  const { analysis } = session;
  const details = () => {
    if (analysis.rating?.level) return ratingOf(session, powers);
    const isComing = analysis.isSearching || analysis.examination?.verdict === "unique";
    return [analysis.rating?.message ?? say(isComing ? "thinking" : "rating_needs_one")];
  };
  session.setActivity({
    showsNotes: true,
    status: () => ({ headline: say("ask_rating"), details: details() }),
    scene: () => everydayScene(session),
  });
}
