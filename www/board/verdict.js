// Puts the solver's judgement into words, with what the user can do about it.
import { isRetryable } from "../engine/errors.js";
import { isBlank, isSame } from "../game/game.js";
import { mayHoldOwnDigits, wrongEntries } from "../game/judging.js";
import { say } from "../messages/index.js";
import { browseSolutions, copyResult, pressHint } from "./later.js";
import { mistakesStatus, sortDigits, switchOffers } from "./own-digits.js";
import { doubtStatus, isInDoubt } from "./source.js";

/** @import { Examination, Message } from "#wasm" */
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
  const status = judge(session, powers);
  const offers = [switchOffers(session), status.offers ?? [], powers.offers?.() ?? []];
  return { ...status, offers: offers.flat() };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
function judge(session, powers) {
  const { analysis, game, view } = session;
  const { examination } = analysis;
  if (view.flaws.length) {
    const details = [view.flaws[0].message];
    return { tone: "bad", headline: say("rules_flawed"), details };
  }
  if (session.isWon) return wonStatus(session, powers);
  if (isBlank(game.document)) return blankStatus(session, powers);
  if (game.mode === "play" && breaksRules(session)) return slipStatus(session);
  if (!examination || examination.verdict === "unknown") return searchStatus(session);
  if (isInDoubt(session)) {
    return doubtStatus(session, [...waysBack(session), ...otherRules(session, powers)]);
  }
  if (examination.verdict === "unique") return uniqueStatus(session, powers, examination);
  if (examination.verdict === "multiple") return severalStatus(session, powers, examination);
  return unsolvableStatus(session, powers, examination);
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
function wonStatus(session, { waysIn = [] }) {
  const { clock, game } = session;
  /** @type {Offer} */
  const copy = { label: say("daily_copy"), take: (t) => copyResult(session, t), isMain: true };
  const time = clock.show(game.id);
  return {
    tone: "good",
    headline: say("won"),
    details: [say(clock.isHidden ? "won_note" : "won_in", { time })],
    offers: game.daily ? [copy, ...waysIn] : waysIn,
  };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
function blankStatus(session, { enter, waysIn = [] }) {
  const { game, tools } = session;
  if (game.solution) {
    return { headline: say("board_empty"), details: [say("any_grid")], offers: waysBack(session) };
  }
  if (game.mode === "play") {
    const type = { label: say("type_one"), take: () => session.setMode("enter"), isQuiet: true };
    return { headline: say("board_empty"), offers: [...(enter ? [type] : []), ...waysIn] };
  }
  const hasMouse = matchMedia("(pointer: fine)").matches;
  const advice = hasMouse ? "start_advice_mouse" : "start_advice";
  const details = [say(tools.pen === "mine" ? "start_printed_first" : advice)];
  return { headline: say("start"), details, offers: waysIn };
}

/**
 * Whether the player's digits break a rule. Where the givens alone do, the verdict says so.
 * @param {Session} session
 */
function breaksRules({ analysis, game, view }) {
  const isSolvable = Boolean(analysis.examination?.solution);
  const isFull = view.givens.every(
    (given, cell) => given || game.entries[cell] || game.revealed[cell],
  );
  const isBroken = view.conflicts.length + view.miscounted.length > 0;
  return isSolvable && (isBroken || (isFull && !view.finished));
}

/**
 * @param {Session} session
 * @returns {Status}
 */
function slipStatus({ view }) {
  const isMarked = view.conflicts.length + view.miscounted.length > 0;
  return { tone: "bad", headline: say(isMarked ? "entries_clash" : "full_but_wrong") };
}

/**
 * The way back from a grid that the solver filled.
 * @param {Session} session
 * @returns {Offer[]}
 */
function waysBack(session) {
  const { game, view } = session;
  if (game.solution) {
    return [{ label: say("hide_solution"), take: () => session.edit({ type: "hide-solution" }) }];
  }
  const take = () => session.edit({ type: "hide-revealed" });
  return view.finished && game.revealed.some(Boolean)
    ? [{ label: say("hide_revealed"), take }]
    : [];
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Examination} examination
 * @returns {Status}
 */
function uniqueStatus(session, powers, { message }) {
  const { game } = session;
  const count = game.entries.filter(Boolean).length;
  const details = rating(session, powers);
  if (!count || game.solution) {
    return { tone: "good", headline: message, details, offers: waysBack(session) };
  }
  // In Play nothing is judged unasked, so no tick may seem to approve the player's digits.
  if (game.mode === "play" || !(powers.solve || powers.hint)) {
    return { headline: say("puzzle_has_one"), details, offers: waysBack(session) };
  }
  const wrong = wrongEntries(session);
  if (wrong.length) return mistakesStatus(session, wrong);
  const hint = { label: say("next_hint"), take: () => pressHint(session, powers.solve) };
  return {
    tone: "good",
    headline: say("own_right", { count }),
    details: [say("puzzle_has_one"), ...details],
    offers: powers.hint && !session.view.finished ? [hint] : [],
  };
}

/**
 * The hardest step is itself a hint.
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Message[]}
 */
function rating({ analysis: { rating: rated } }, powers) {
  if (!rated?.level) return [];
  return [powers.hint ? rated.message : say("level_only", { level: say(`level_${rated.level}`) })];
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Examination} examination
 * @returns {Status}
 */
function severalStatus(session, powers, { message: headline, advice, capped }) {
  const { game, view } = session;
  const isEntering = game.mode === "enter";
  const browse = { label: say("browse_solutions"), take: () => browseSolutions(session) };
  const isTyping = capped && session.pointing && isEntering;
  const others = otherRules(session, powers);
  const details = isEntering && advice && !others.length ? [advice] : [];
  if (others.length) details.push(say("other_rules"));
  else if (isEntering && game.entries.some(Boolean)) details.push(say("own_unchecked"));
  return {
    headline,
    details: view.finished ? [say("one_of_several")] : details,
    offers: [...waysBack(session), ...others, ...(powers.solve && !isTyping ? [browse] : [])],
  };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Examination} examination
 * @returns {Status}
 */
function unsolvableStatus(session, powers, examination) {
  const { message: headline, advice } = examination;
  const others = otherRules(session, powers);
  const because = session.analysis.alternatives.length && others.length ? [say("other_rules")] : [];
  if (session.game.mode === "play") {
    const unlock = { label: say("edit_givens"), take: () => session.setMode("enter") };
    const offers = powers.enter ? [...others, unlock] : [];
    return { tone: "bad", headline, details: because, offers };
  }
  const sort = { label: say("some_are_mine"), take: () => sortDigits(session) };
  if (mayHoldOwnDigits(session)) {
    const deny = { label: say("all_printed"), take: () => session.setTools({ allPrinted: true }) };
    const details = [...because, say("ask_own_digits")];
    return { tone: "bad", headline, details, offers: [...others, sort, deny] };
  }
  if (session.analysis.phase !== "done") return unfinishedStatus(session, examination);
  const details = because.length || !advice ? because : [advice];
  return {
    tone: "bad",
    headline,
    details,
    offers: [...others, ...mends(session, examination), sort],
  };
}

/**
 * A puzzle that fails, while the search for its mistake goes on or after it was stopped.
 * @param {Session} session
 * @param {Examination} examination
 * @returns {Status}
 */
function unfinishedStatus(session, examination) {
  const note = say(session.analysis.isSearching ? "seeking_mistake" : "mistake_search_stopped");
  const offers = [...(searchStatus(session).offers ?? []), ...mends(session, examination)];
  return { tone: "bad", headline: examination.message, details: [note], offers };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Offer[]}
 */
function otherRules(session, powers) {
  const { alternatives: found, suggested } = session.analysis;
  const isNew = (/** @type {(typeof found)[number]} */ { label }) =>
    !found.some((each) => isSame(each.label, label));
  return (powers.enter ? [...found, ...suggested.filter(isNew)] : []).map((alternative) => ({
    label: alternative.label,
    take: () => session.edit({ type: "document", document: alternative.document }),
  }));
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
  const offers = [
    {
      label: say(isRetryable(analysis.failure) ? "try_again" : "search_again"),
      take: () => analysis.persist(),
    },
  ];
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
function mends(session, { repairs }) {
  const ofPicked = repairs.filter(({ changes }) =>
    changes.some(({ cell }) => cell === session.picked),
  );
  return [...new Set([...ofPicked, ...repairs])]
    .slice(0, REPAIRS_ON_OFFER)
    .map(({ message, changes, repaired }) => ({
      label: message,
      take: () => session.edit({ type: "givens", changes, repaired }),
    }));
}
