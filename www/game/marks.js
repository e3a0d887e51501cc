// The player's pencil marks: what placed digits wipe, what the player strikes out, and filling.
import { maskOf, ownDigits, peersOf } from "./game.js";

/** @import { Inspection } from "#wasm" */
/** @import { Candidate, Game } from "./game.js" */

/** With marks in this share of the blanks, they are a full list and not partial notes. */
const FULL_SHARE = 0.9;

/**
 * @param {Game} game
 * @param {Inspection} view
 */
export function blanksOf(game, view) {
  const digits = ownDigits(game);
  return [...digits.keys()].filter((cell) => !view.givens[cell] && !digits[cell]);
}

/**
 * The digits that a full list of marks leaves out. Partial notes leave out nothing.
 * @param {Game} game
 * @param {Inspection} view
 */
function leftOut(game, view) {
  const blanks = blanksOf(game, view);
  const isFull = blanks.filter((cell) => game.marks[cell]).length >= FULL_SHARE * blanks.length;
  return game.marks.map((mask, cell) => (isFull && mask ? view.candidates[cell] & ~mask : 0));
}

/**
 * The marks that the player took out. For marks that came in a link or an earlier release's save,
 * only what they leave out can tell.
 * @param {Game} game
 * @param {Inspection} view
 */
export const struckOf = (game, view) => game.struck ?? leftOut(game, view);

/**
 * The blanks whose marks rule out their digit in the solution.
 * @param {Game} game
 * @param {Inspection} view
 * @param {number[]} solution
 */
export function lostMarks(game, view, solution) {
  const [struck, missing] = [struckOf(game, view), leftOut(game, view)];
  return blanksOf(game, view).filter(
    (cell) => game.marks[cell] && (struck[cell] | missing[cell]) & maskOf(solution[cell]),
  );
}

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
 * Gives back the marks that nothing ruled out but a digit which has gone.
 * @param {Game} game
 * @param {Candidate} gone
 * @param {Inspection} view
 * @returns {Game}
 */
export function unwipeMarks(game, { cell, digit }, view) {
  const [marks, wiped, digits] = [[...game.marks], [...game.wiped], ownDigits(game)];
  /** @param {number} at */
  const holdsDigit = (at) => (view.givens[at] || digits[at]) === digit;
  for (const peer of peersOf(cell, view)) {
    const mask = wiped[peer] & maskOf(digit);
    if (!mask || [...peersOf(peer, view)].some(holdsDigit)) continue;
    marks[peer] |= mask & ~game.removed[peer];
    wiped[peer] &= ~mask;
  }
  return { ...game, marks, wiped };
}

/**
 * Marks every digit that fits, but for those that the player or a hint took out. The marks that
 * the player's digits keep out count as wiped, since those digits may be wrong.
 * @param {Game} game
 * @param {number[]} fitting
 * @param {Inspection} view
 * @returns {Game}
 */
export function fillMarks(game, fitting, view) {
  const [marks, wiped, digits] = [[...game.marks], [...game.wiped], ownDigits(game)];
  // A cell that the player emptied starts afresh.
  const struck = struckOf(game, view).map((mask, cell) => marks[cell] && mask);
  for (const cell of blanksOf(game, view)) {
    const held = [...peersOf(cell, view)].reduce((mask, peer) => mask | maskOf(digits[peer]), 0);
    marks[cell] = fitting[cell] & ~game.removed[cell] & ~struck[cell];
    wiped[cell] = held & ~struck[cell];
  }
  return { ...game, marks, wiped, struck };
}

/**
 * Changes the marks of some cells by the player's own hand.
 * @param {Game} game
 * @param {number[]} cells
 * @param {(mask: number, cell: number) => number} change
 * @param {Inspection} view
 * @returns {Game}
 */
export function changeMarks(game, cells, change, view) {
  const [marks, wiped, struck] = [[...game.marks], [...game.wiped], [...struckOf(game, view)]];
  for (const cell of cells) {
    const mask = change(marks[cell], cell);
    struck[cell] = mask && (struck[cell] | marks[cell]) & ~mask;
    wiped[cell] = mask && wiped[cell] & ~mask;
    marks[cell] = mask;
  }
  return marks.every((mask, cell) => mask === game.marks[cell])
    ? game
    : { ...game, marks, wiped, struck };
}
