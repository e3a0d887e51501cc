// What a digit, a blank or a backspace does, from the keyboard or the pad.
import { say } from "../messages/index.js";

/** @import { Session } from "./session.js" */

/** @type {WeakMap<Session, Session["game"]>} The game before a number's first figure. */
const beforeTens = new WeakMap();

/**
 * Writes a digit, or 0 for a blank, at the cursor. Enter mode then moves on.
 * @param {Session} session
 * @param {number} digit
 * @param {boolean} [pencil]
 */
export function write(session, digit, pencil = session.pencil) {
  const { cursor, game } = session;
  put(session, digit, pencil);
  session.select(game.mode === "enter" ? cursor + 1 : cursor);
}

/**
 * With digit-first entry, writes the chosen digit at the cursor, or takes it out again.
 * @param {Session} session
 */
export function paint(session) {
  const { brush, cursor, game } = session;
  if (brush === undefined || game.mode !== "play") return;
  put(session, game.entries[cursor] === brush && !session.pencil ? 0 : brush);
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
 * @param {boolean} [pencil] Whether, in Play, the digit is a pencil mark.
 */
export function put(session, digit, pencil = session.pencil) {
  const { cursor: cell, game, view } = session;
  if (game.mode === "enter") session.edit({ type: "givens", changes: [{ cell, digit }] });
  else if (view.givens[cell]) session.update({ notice: { messages: [say("given_locked")] } });
  else session.edit({ type: pencil && digit ? "mark" : "entry", cell, digit });
}

/**
 * Takes a typed character, and returns whether it meant anything on this grid.
 * @param {Session} session
 * @param {string} character
 * @param {boolean} pencil
 */
export function typeCharacter(session, character, pencil) {
  const { symbols, size } = session.view;
  const inNumbers = symbols.at(-1) === `${size}` && size > 9;
  if (inNumbers && typeInNumbers(session, character, pencil)) return true;
  const digit = symbols.indexOf(character.toUpperCase()) + 1;
  if (!digit && !"0. ".includes(character)) return false;
  if (character === " " && session.game.mode === "play")
    session.update({ pencil: !session.pencil });
  else write(session, digit, pencil);
  return true;
}

/**
 * Where digits are written 1 to 25, a 1 or a 2 waits in its cell for a second figure.
 * @param {Session} session
 * @param {string} character
 * @param {boolean} pencil
 */
function typeInNumbers(session, character, pencil) {
  const { pendingTens, view } = session;
  const figure = Number.parseInt(character, 36);
  const joined = pendingTens * 10 + figure;
  if (pendingTens) {
    const joins = figure <= 9 && joined <= view.size;
    if (joins) {
      // The first figure was never meant alone, and may have tidied marks away.
      if (session.game !== beforeTens.get(session)) session.undo();
      write(session, joined, pencil);
    } else session.select(session.cursor + Number(session.game.mode === "enter"));
    if (joins || character === " ") return true;
  }
  if (!(figure >= 1 && figure <= view.size)) return false;
  if (figure * 10 > view.size) write(session, figure, pencil);
  else {
    beforeTens.set(session, session.game);
    put(session, figure, pencil);
    session.update({ pendingTens: figure, pointing: true });
  }
  return true;
}
