// Leads through the givens and clues that may have been miscopied. Each repair makes some puzzle
// with one solution, so none is offered until the user has been asked to look at their paper.
import { isSame } from "../../game/game.js";
import { say } from "../../messages/index.js";

/** @import { Check, Examination, Message } from "#wasm" */
/** @import { Session } from "../../game/session.js" */
/** @import { Offer } from "./status.js" */

const MOST_REPAIRS = 8;

/** @type {WeakMap<Session, Message>} The last question, which tells apart clues that share a cell. */
const asked = new WeakMap();

/**
 * Whether a puzzle has several solutions because it is still being typed in, so that nothing in it
 * is to be suspected.
 * @param {Session} session
 */
export function isHalfTyped({ analysis: { examination }, cursor, game, picked, pointing, view }) {
  if (examination?.verdict !== "multiple" || !pointing || game.mode !== "enter") return false;
  if (examination.capped && !examination.checks.length) return true;
  const last = view.givens.findLastIndex(Boolean);
  const hasClues = game.document.cages || game.document.constraints;
  return (
    !hasClues && picked === undefined && cursor > last && last < view.givens.length - view.size
  );
}

/**
 * The given or the clue that the user has picked, if it is one to check.
 * @param {Session} session
 */
export function pickedCheck(session) {
  const { analysis, picked = -1 } = session;
  const here = analysis.examination?.checks.filter(({ cells }) => cells.includes(picked)) ?? [];
  return (
    here.find(({ question }) => isSame(question, asked.get(session))) ??
    here.find(({ cells }) => cells.length === 1) ??
    here.at(0)
  );
}

/**
 * @param {Session} session
 * @param {Check} [check] With none, all have been gone through.
 */
function ask(session, check) {
  if (check) {
    asked.set(session, check.question);
    session.pick(check.cells[0]);
  } else {
    asked.delete(session);
    session.hideCursor();
    session.tell(say("ask_all_match"));
  }
}

/**
 * @param {Session} session
 * @param {Examination} examination
 * @param {Check} check
 * @returns {Offer[]}
 */
const repairsOf = (session, examination, check) =>
  check.repairs.slice(0, MOST_REPAIRS).map((index) => {
    const { message, changes, repaired } = examination.repairs[index];
    return { label: message, take: () => session.edit({ type: "givens", changes, repaired }) };
  });

/**
 * What to say and offer under the verdict on a puzzle that fails.
 * @param {Session} session
 * @param {Examination} examination
 * @param {Message[]} advice What is said while nothing is picked.
 * @returns {{ details: Message[], offers: Offer[] }}
 */
export function checking(session, examination, advice) {
  const { checks, verdict } = examination;
  const check = pickedCheck(session);
  // A lone suspect needs no picking, unless the puzzle may only lack something.
  if (checks.length === 1 && verdict !== "multiple") {
    return { details: advice, offers: repairsOf(session, examination, checks[0]) };
  }
  if (!check) {
    const start = {
      label: say("ask_start", { count: checks.length }),
      take: () => ask(session, checks[0]),
    };
    return { details: advice, offers: checks.length ? [start] : [] };
  }
  const next = checks.at(checks.indexOf(check) + 1);
  const yes = { label: say(next ? "ask_yes" : "ask_yes_last"), take: () => ask(session, next) };
  return {
    details: [check.question, say(check.repairs.length ? "ask_then_choose" : "ask_then_correct")],
    offers: [yes, ...repairsOf(session, examination, check)],
  };
}
