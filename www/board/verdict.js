// Puts the solver's judgement of the puzzle into words.
import { isBlank } from "../game/game.js";
import { say } from "../messages/index.js";

/** @import { Session } from "../game/session.js" */
/** @import { Offer, Status } from "./status.js" */

/**
 * @param {Session} session
 * @returns {Status}
 */
export function verdictStatus(session) {
  const { analysis, game, view } = session;
  const { examination } = analysis;
  if (view.flaws.length) {
    return { tone: "bad", headline: say("rules_flawed"), details: [view.flaws[0].message] };
  }
  if (isBlank(game.document) && !view.finished) {
    return { headline: say("start"), details: [say("start_advice")] };
  }
  if (!examination || examination.verdict === "unknown") return searchStatus(session);
  const { verdict, conflicts, suggestion } = examination;
  const headline = say(`verdict_${verdict}`, { count: conflicts.length });
  if (verdict === "unique") return { tone: "good", headline };
  if (verdict === "multiple")
    return { headline, details: view.finished ? [say("one_of_several")] : [] };
  if (!suggestion) return { tone: "bad", headline };
  return { tone: "bad", headline, details: [say("latin_advice")], offers: [latinOffer(session)] };
}

/**
 * The status while there is no verdict.
 * @param {Session} session
 * @returns {Status}
 */
function searchStatus({ analysis }) {
  if (analysis.phase === "searching") return { tone: "busy", headline: say("checking") };
  if (analysis.phase === "slow") {
    const cancel = { label: say("cancel"), take: () => analysis.cancel() };
    return { headline: say("still_searching"), offers: [cancel] };
  }
  const offers = [{ label: say("search_again"), take: () => analysis.persist() }];
  if (analysis.failure) return { tone: "bad", headline: analysis.failure, offers };
  return {
    headline: say(analysis.phase === "stopped" ? "search_stopped" : "search_timed_out"),
    offers,
  };
}

/**
 * @param {Session} session
 * @returns {Offer}
 */
function latinOffer(session) {
  const rules = ["latin", ...(session.game.document.rules ?? [])];
  return {
    label: say("use_latin"),
    take: () => session.edit({ type: "rules", changes: { rules, regions: undefined } }),
  };
}
