// What the verdict on the puzzle says of the digits that the user typed.
import { digitsOfLine, ownDigits } from "./game.js";

/** @import { Inspection } from "#wasm" */
/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

/** Few printed puzzles fill more of the grid than this: 36 cells of 81. */
const USUAL_SHARE_OF_GIVENS = 4 / 9;

/**
 * The only grid that may be called the answer: the setter's, or the one solution of a puzzle that
 * is in no doubt.
 * @param {Session} session
 */
export const answerOf = ({ analysis }) => analysis.examination?.answer?.digits;

/**
 * Whether a player has filled the grid, and filled it right. Where a rule was not read, the
 * setter's solution knows better than the rules that were.
 * @param {Game} game
 * @param {Inspection} view
 */
export function isFinished(game, view) {
  const { solution, unread } = game.document;
  const own = ownDigits(game);
  if (game.mode !== "play" || game.solution || !own.some(Boolean)) return false;
  if (!solution || !unread?.length) return view.finished;
  return digitsOfLine(solution).every((digit, cell) => digit === (view.givens[cell] || own[cell]));
}

/**
 * The cells where the player's digit differs from the answer.
 * @param {Session} session
 */
export function wrongEntries(session) {
  const answer = answerOf(session);
  return session.game.entries.flatMap((digit, cell) =>
    answer && digit && digit !== answer[cell] ? [cell] : [],
  );
}

/**
 * Whether the givens fail and are so many that the user's own digits are probably among them.
 * No given is blamed until the user has answered that.
 * @param {Session} session
 */
export function mayHoldOwnDigits({ analysis: { examination }, game, tools, view }) {
  const fails = examination?.verdict === "none" || examination?.verdict === "conflict";
  const isCrowded =
    view.givens.filter(Boolean).length >= USUAL_SHARE_OF_GIVENS * view.givens.length;
  return fails && isCrowded && !tools.allPrinted && !game.entries.some(Boolean);
}
