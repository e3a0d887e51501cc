// Puts the solver's judgement of the puzzle into words, with what the user can do about it.
import { isBlank } from "../game/game.js";
import { say } from "../messages/index.js";
import { browseSolutions } from "./activities/solutions.js";

/** @import { Examination } from "#wasm" */
/** @import { Session } from "../game/session.js" */
/** @import { Powers } from "./controls.js" */
/** @import { Offer, Status } from "./status.js" */

/** More repairs than this are reached by picking their cell. */
const REPAIRS_ON_OFFER = 8;

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
export function verdictStatus(session, powers) {
  const { analysis, game, view } = session;
  const { examination, grade } = analysis;
  if (view.flaws.length) {
    return { tone: "bad", headline: say("rules_flawed"), details: [view.flaws[0].message] };
  }
  if (session.isWon) return wonStatus(session);
  if (isBlank(game.document) && game.mode === "enter" && !view.finished) {
    return { headline: say("start"), details: [say("start_advice")] };
  }
  if (!examination || examination.verdict === "unknown") return searchStatus(session);
  const { verdict, message: headline, advice } = examination;
  const details = advice && game.mode === "enter" ? [advice] : [];
  if (verdict === "unique") {
    return {
      tone: "good",
      headline,
      details: [...(grade?.level ? [grade.message] : []), ...slips(session)],
    };
  }
  if (verdict === "multiple") {
    const browse = { label: say("browse_solutions"), take: () => browseSolutions(session) };
    const isTyping = examination.capped && session.pointing && game.mode === "enter";
    return {
      headline,
      details: view.finished ? [say("one_of_several")] : [...details, ...slips(session)],
      offers: powers.solve && !isTyping ? [browse] : [],
    };
  }
  if (game.mode === "enter")
    return { tone: "bad", headline, details, offers: mends(session, examination) };
  const unlock = { label: say("edit_givens"), take: () => session.setMode("enter") };
  return { tone: "bad", headline, offers: powers.enter ? [unlock] : [] };
}

/**
 * @param {Session} session
 * @returns {Status}
 */
function wonStatus({ clock, game }) {
  const time = clock.show(game.id);
  return {
    tone: "good",
    headline: say("won"),
    details: [say(clock.isHidden ? "won_note" : "won_in", { time })],
  };
}

/**
 * Says aloud what the red cells show: that the player's digits break a rule.
 * @param {Session} session
 */
const slips = ({ view }) =>
  view.conflicts.length + view.miscounted.length ? [say("entries_clash")] : [];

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
  const headline = say(analysis.phase === "stopped" ? "search_stopped" : "search_timed_out");
  return { headline, offers };
}

/**
 * The ways to mend the puzzle, likeliest first, after those of a suspect that the user picked.
 * @param {Session} session
 * @param {Examination} examination
 * @returns {Offer[]}
 */
function mends(session, { repairs, suggestion }) {
  const ofPicked = repairs.filter(({ changes }) =>
    changes.some(({ cell }) => cell === session.picked),
  );
  const offers = [...new Set([...ofPicked, ...repairs])]
    .slice(0, REPAIRS_ON_OFFER)
    .map(({ message, changes, repaired }) => ({
      label: message,
      take: () => session.edit({ type: "givens", changes, repaired }),
    }));
  const rules = ["latin", ...(session.game.document.rules ?? [])];
  const latin = {
    label: say("use_latin"),
    take: () => session.edit({ type: "rules", changes: { rules, regions: undefined } }),
  };
  return suggestion ? [latin, ...offers] : offers;
}
