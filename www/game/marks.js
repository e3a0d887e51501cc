// The player's pencil marks: what placed digits wipe, what the player strikes out, and filling.
import { maskOf, ownDigits, peersOf } from "./game.js";
import { fittingOf, viewOf } from "./view.js";

/** @import { Inspection } from "#wasm" */
/** @import { Candidate, Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Inspection} view
 */
export function blanksOf(game, view) {
  const digits = ownDigits(game);
  return [...digits.keys()].filter((cell) => !view.givens[cell] && !digits[cell]);
}

/**
 * The digits that each blank can take beside the player's own.
 * @param {Game} game
 */
const fittingIn = (game) => fittingOf(game.document, ownDigits(game));

/**
 * The marks that the player took out of a full list. For marks that came in a link or an earlier
 * release's save, only what they leave out can tell.
 * @param {Game} game
 * @param {Inspection} view
 */
function struckOf(game, view) {
  if (game.struck) return game.struck;
  const fitting = view.hasFullMarks ? fittingIn(game) : [];
  return game.marks.map((mask, cell) => mask && fitting[cell] & ~mask);
}

/**
 * The blanks whose marks lack their digit in the solution. Partial notes lack nothing.
 * @param {Game} game
 * @param {Inspection} view
 * @param {number[]} solution
 */
export const lostMarks = (game, view, solution) =>
  (view.hasFullMarks ? blanksOf(game, view) : []).filter(
    (cell) => game.marks[cell] && !(game.marks[cell] & maskOf(solution[cell])),
  );

/**
 * Takes a placed digit out of the marks of its cell's peers.
 * @param {Game} game
 * @param {Candidate} placed
 * @param {Inspection} view
 * @returns {Game}
 */
export function wipeMarks(game, { cell, digit }, view) {
  const [marks, wiped] = [[...game.marks], [...game.wiped]];
  for (const peer of peersOf(cell, view)) {
    wiped[peer] |= marks[peer] & maskOf(digit);
    marks[peer] &= ~maskOf(digit);
  }
  return { ...game, marks, wiped };
}

/**
 * Gives back the marks that were ruled out only by a digit, a given or a clue which an edit took
 * away. A full list also gains whatever fits for the first time, so that it stays full.
 * @param {Game} game After the edit.
 * @param {Game} before
 * @param {Inspection} view Of the game before.
 * @returns {Game}
 */
export function restoreMarks(game, before, view) {
  const digits = ownDigits(game);
  const isFreer =
    game.document !== before.document ||
    ownDigits(before).some((digit, cell) => digit && digit !== digits[cell]);
  if (!isFreer || !(view.hasFullMarks || game.wiped.some(Boolean))) return game;
  const { candidates } = viewOf(game.document, digits);
  const [fitted, fitting, atStart] = [fittingIn(before), fittingIn(game), fittingOf(game.document)];
  const struck = struckOf(before, view);
  const back = game.wiped.map((wiped, cell) => {
    const isListed = view.hasFullMarks && (game.marks[cell] || !fitted[cell]);
    const gained = isListed ? fitting[cell] & ~fitted[cell] & ~struck[cell] : 0;
    // A mark that never suited its cage was still the player's to write.
    return gained | (wiped & candidates[cell] & (fitting[cell] | ~atStart[cell]));
  });
  return {
    ...game,
    marks: game.marks.map((mask, cell) => mask | (back[cell] & ~game.removed[cell])),
    wiped: game.wiped.map((mask, cell) => mask & ~back[cell]),
  };
}

/**
 * Marks every digit that fits, but for those that the player or a hint took out. The marks that
 * the player's digits keep out count as wiped, since those digits may be wrong.
 * @param {Game} game
 * @param {Inspection} view
 * @returns {Game}
 */
export function fillMarks(game, view) {
  // A cell that the player emptied starts afresh.
  const struck = struckOf(game, view).map((mask, cell) => game.marks[cell] && mask);
  /** @param {number[]} masks */
  const kept = (masks) => masks.map((mask, cell) => mask & ~game.removed[cell] & ~struck[cell]);
  const marks = kept(fittingIn(game));
  const wiped = kept(fittingOf(game.document)).map((mask, cell) => mask & ~marks[cell]);
  return { ...game, marks, wiped, struck };
}

/**
 * Marks every digit that fits in some cells, whatever the player took out of them.
 * @param {Game} game
 * @param {number[]} cells
 * @param {Inspection} view
 */
export function refillMarks(game, cells, view) {
  const fitting = fittingIn(game);
  return changeMarks(game, cells, (_, cell) => fitting[cell] & ~game.removed[cell], view);
}

/**
 * Changes the marks of some cells by the player's own hand. Taking back one of a few notes rules
 * nothing out.
 * @param {Game} game
 * @param {number[]} cells
 * @param {(mask: number, cell: number) => number} change
 * @param {Inspection} view
 * @returns {Game}
 */
export function changeMarks(game, cells, change, view) {
  const [marks, wiped, struck] = [[...game.marks], [...game.wiped], [...struckOf(game, view)]];
  const fitting = view.hasFullMarks ? fittingIn(game) : [];
  for (const cell of cells) {
    const mask = change(marks[cell], cell);
    struck[cell] = mask && (struck[cell] | (marks[cell] & fitting[cell])) & ~mask;
    wiped[cell] = mask && wiped[cell] & ~mask;
    marks[cell] = mask;
  }
  return marks.every((mask, cell) => mask === game.marks[cell])
    ? game
    : { ...game, marks, wiped, struck };
}
