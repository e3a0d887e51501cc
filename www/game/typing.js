// What a digit, a blank or a backspace does, from the keyboard or the pad.

/** @import { Session } from "./session.js" */

/**
 * Writes a digit, or 0 for a blank, at the cursor. Enter mode then moves on.
 * @param {Session} session
 * @param {number} digit
 */
export function write(session, digit) {
  const { cursor, game } = session;
  put(session, digit);
  session.select(game.mode === "enter" ? cursor + 1 : cursor);
}

/**
 * Erases the cell at the cursor. In Enter mode, a blank one steps back first, as in text.
 * @param {Session} session
 */
export function backspace(session) {
  const { cursor, game, view } = session;
  const stepsBack = game.mode === "enter" && !view.givens[cursor];
  session.select(stepsBack ? cursor - 1 : cursor);
  put(session, 0);
}

/**
 * Writes a digit, or 0 for a blank, and leaves the cursor where it is.
 * @param {Session} session
 * @param {number} digit
 */
export function put(session, digit) {
  const cell = session.cursor;
  if (session.game.mode === "enter") session.edit({ type: "givens", changes: [{ cell, digit }] });
  else session.edit({ type: "entry", cell, digit });
}

/**
 * Takes a typed character, and returns whether it meant anything on this grid.
 * @param {Session} session
 * @param {string} character
 */
export function typeCharacter(session, character) {
  const { symbols, size } = session.view;
  const inNumbers = symbols.at(-1) === `${size}` && size > 9;
  if (inNumbers && typeInNumbers(session, character)) return true;
  const digit = symbols.indexOf(character.toUpperCase()) + 1;
  if (!digit && !"0. ".includes(character)) return false;
  write(session, digit);
  return true;
}

/**
 * Where digits are written 1 to 25, a 1 or a 2 waits in its cell for a second figure.
 * @param {Session} session
 * @param {string} character
 */
function typeInNumbers(session, character) {
  const { pendingTens, view } = session;
  const figure = Number.parseInt(character, 36);
  const joined = pendingTens * 10 + figure;
  if (pendingTens) {
    const joins = figure <= 9 && joined <= view.size;
    write(session, joins ? joined : pendingTens);
    if (joins || character === " ") return true;
  }
  if (!(figure >= 1 && figure <= view.size)) return false;
  if (figure * 10 > view.size) write(session, figure);
  else {
    put(session, figure);
    session.update({ pendingTens: figure, pointing: true });
  }
  return true;
}
