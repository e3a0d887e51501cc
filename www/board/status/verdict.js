// Puts the solver's judgement into words, with what the user can do about it.
import { isRetryable } from "../../engine/errors.js";
import { hasProgress, isBlank, isSame } from "../../game/game.js";
import { mayHoldOwnDigits, wrongEntries } from "../../game/judging.js";
import { say } from "../../messages/index.js";
import { browseSolutions, copyResult } from "../later.js";
import { checking, isHalfTyped, pickedCheck } from "./checks.js";
import { mistakesStatus, sortDigits, switchOffers } from "./own-digits.js";
import { ratingOf } from "./rating.js";
import { doubtStatus, isInDoubt, isSurelyWon } from "./source.js";

/** @import { Examination } from "#wasm" */
/** @import { Session } from "../../game/session.js" */
/** @import { Powers } from "../powers.js" */
/** @import { Offer, Status } from "./status.js" */

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
export function verdictStatus(session, powers) {
  const status = judge(session, powers);
  const own = [switchOffers(session), status.offers ?? []];
  if (pickedCheck(session)) own.reverse();
  return { ...status, offers: [...own.flat(), ...(powers.offers?.() ?? [])] };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
function judge(session, powers) {
  const { analysis, game, view } = session;
  const { examination } = analysis;
  if (isSurelyWon(session)) return wonStatus(session, powers);
  if (isInDoubt(session)) {
    const search =
      analysis.phase === "done" && examination ? [] : (searchStatus(session).offers ?? []);
    return doubtStatus(session, [...search, ...waysBack(session), ...otherRules(session, powers)]);
  }
  if (view.flaws.length) return flawStatus(session);
  if (isBlank(game.document)) return blankStatus(session, powers);
  if (game.mode === "play" && breaksRules(session)) return slipStatus(session);
  if (!examination || examination.verdict === "unknown") return searchStatus(session);
  if (examination.verdict === "unique") return uniqueStatus(session, powers, examination);
  if (examination.verdict === "multiple") return severalStatus(session, powers, examination);
  return unsolvableStatus(session, powers, examination);
}

/**
 * @param {Session} session
 * @returns {Status}
 */
function flawStatus(session) {
  const { analysis, game, view } = session;
  const examination = game.mode === "enter" ? analysis.examination : undefined;
  const details = [view.flaws[0].message];
  if (examination?.checks.length) details.push(say("ask_flawed"));
  const help = examination ? checking(session, examination, details) : { details };
  return { tone: "bad", headline: say("rules_flawed"), ...help };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
function wonStatus(session, powers) {
  const { clock, game } = session;
  /** @type {Offer} */
  const copy = { label: say("daily_copy"), take: (t) => copyResult(session, t) };
  const time = clock.show(game.id);
  const practice = powers.practice?.() ?? [];
  const details = [
    say(clock.isHidden ? "won_note" : "won_in", { time }),
    ...ratingOf(session, powers),
    ...(practice.length ? [say("finish_hinted", { count: practice.length })] : []),
  ];
  return {
    tone: "good",
    headline: say("won"),
    details,
    offers: [...(game.daily ? [copy] : []), ...practice],
  };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @returns {Status}
 */
function blankStatus(session, { enter }) {
  const { game, tools } = session;
  if (game.mode === "play") {
    const type = { label: say("type_one"), take: () => session.setMode("enter") };
    return { headline: say("board_empty"), offers: enter ? [type] : [] };
  }
  const hasMouse = matchMedia("(pointer: fine)").matches;
  const advice = hasMouse ? "start_advice_mouse" : "start_advice";
  const details = [say(tools.pen === "mine" ? "start_printed_first" : advice)];
  return { headline: say("start"), details };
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
  const offers = waysBack(session);
  if (game.mode === "play") {
    if (game.solution) return { headline: say("solution_shown"), offers };
    // Nothing is judged or given away unasked.
    const isFresh = !session.pointing && !hasProgress(game);
    return { details: isFresh ? [say("play_advice")] : [], offers };
  }
  const details = ratingOf(session, powers);
  if (game.solution) return { tone: "good", headline: message, details, offers };
  const onward = { label: say("mode_play"), take: () => session.setMode("play") };
  if (!count) return { tone: "good", headline: message, details, offers, onward };
  // No tick may seem to approve digits that were not judged.
  if (!powers.solve && !powers.hint) return { headline: message, details, offers, onward };
  const wrong = wrongEntries(session);
  if (wrong.length) return mistakesStatus(session, wrong);
  const headline = say("own_right", { count });
  return { tone: "good", headline, details: [say("puzzle_has_one"), ...details], onward };
}

/**
 * @param {Session} session
 * @param {Powers} powers
 * @param {Examination} examination
 * @returns {Status}
 */
function severalStatus(session, powers, examination) {
  const { message: headline, advice } = examination;
  const { game, view } = session;
  const isEntering = game.mode === "enter";
  const browse = { label: say("browse_solutions"), take: () => browseSolutions(session) };
  if (isHalfTyped(session) && !session.activity) return typingStatus(session);
  const others = otherRules(session, powers);
  const details = isEntering && advice && !others.length ? [advice] : [];
  if (others.length) details.push(say("other_rules"));
  else if (isEntering && game.entries.some(Boolean)) details.push(say("own_unchecked"));
  const isAsked = isEntering && !view.finished && !others.length;
  const help = isAsked ? checking(session, examination, details) : { details, offers: [] };
  return {
    headline,
    details: view.finished ? [say("one_of_several")] : help.details,
    offers: [...waysBack(session), ...others, ...help.offers, ...(powers.solve ? [browse] : [])],
  };
}

/**
 * A puzzle that is half typed in has countless solutions, which is no news.
 * @param {Session} session
 * @returns {Status}
 */
function typingStatus({ game, view }) {
  const count = view.givens.filter(Boolean).length;
  const details = [say(game.entries.some(Boolean) ? "own_unchecked" : "typing_advice")];
  return { headline: say(count ? "typing" : "start", { count }), details, isQuiet: true };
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
  const said = because.length || !advice ? because : [advice];
  const { details, offers } = checking(session, examination, said);
  const sorting = session.view.givens.some(Boolean) && !pickedCheck(session) ? [sort] : [];
  return { tone: "bad", headline, details, offers: [...others, ...offers, ...sorting] };
}

/**
 * A puzzle that fails, while the search for its mistake goes on or after it was stopped.
 * @param {Session} session
 * @param {Examination} examination
 * @returns {Status}
 */
function unfinishedStatus(session, examination) {
  const note = say(session.analysis.isSearching ? "seeking_mistake" : "mistake_search_stopped");
  const { details, offers } = checking(session, examination, [note]);
  offers.unshift(...(searchStatus(session).offers ?? []));
  return { tone: "bad", headline: examination.message, details, offers };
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
