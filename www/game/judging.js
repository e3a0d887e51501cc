// What the verdict on the puzzle says of the digits that the user typed.

/** @import { Session } from "./session.js" */

/** Few printed puzzles fill more of the grid than this: 36 cells of 81. */
const USUAL_SHARE_OF_GIVENS = 4 / 9;

/**
 * The cells where the player's digit differs from the one solution.
 * @param {Session} session
 */
export function wrongEntries({ analysis: { examination }, game }) {
  const solution = examination?.verdict === "unique" && examination.solution;
  return game.entries.flatMap((digit, cell) =>
    solution && digit && digit !== solution[cell] ? [cell] : [],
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
