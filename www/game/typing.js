// What a digit, a blank or a backspace does, from the keyboard or the pad.
import { say } from "../messages/index.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

/**
 * What has been typed since the user last chose a cell.
 * @typedef {object} Run
 * @property {{ cell: number, digit: number }[]} strokes The digit is 0 where none was written.
 * @property {{ figure: number, before: Game, after: Game }} [tens] A figure that awaits a second.
 */

/**
 * The run that the next key continues.
 * @param {Session} session
 * @returns {Run}
 */
function runOf({ game, typed }) {
  return {
    strokes: typed?.strokes ?? [],
    tens: typed?.tens?.after === game ? typed.tens : undefined,
  };
}

/**
 * Ends a stroke. Enter mode then moves on.
 * @param {Session} session
 * @param {Run} run
 * @param {number} digit What the stroke wrote, if anything.
 */
function advance(session, run, digit) {
  const { cursor: cell, game } = session;
  if (game.mode === "play") session.select(cell);
  else session.select(cell + 1, { strokes: [...run.strokes, { cell, digit }] });
}

/**
 * Writes a digit, or 0 for a blank, at the cursor. Enter mode then moves on.
 * @param {Session} session
 * @param {number} digit
 * @param {boolean} [pencil]
 */
export function write(session, digit, pencil = session.tools.pencil) {
  const run = runOf(session);
  advance(session, run, put(session, digit, pencil) ? digit : 0);
}

/**
 * Moves on, and leaves the cell as it is.
 * @param {Session} session
 */
export const skip = (session) => advance(session, runOf(session), 0);

/**
 * With digit-first entry, writes the chosen digit at the cursor, or takes it out again.
 * @param {Session} session
 */
export function paint(session) {
  const { cursor, game, tools } = session;
  if (tools.brush === undefined || game.mode !== "play") return;
  put(session, game.entries[cursor] === tools.brush && !tools.pencil ? 0 : tools.brush);
}

/**
 * While typing in Enter mode, takes the last stroke back. Otherwise erases the cell at the cursor,
 * and from a blank one Enter mode steps back.
 * @param {Session} session
 */
export function backspace(session) {
  const { cursor, game, view } = session;
  const run = runOf(session);
  const stroke = game.mode === "enter" && !run.tens ? run.strokes.at(-1) : undefined;
  /** @param {number} cell */
  const digitAt = (cell) => view.givens[cell] || game.entries[cell];
  const stepsBack = game.mode === "enter" && !digitAt(cursor);
  const strokes = stroke ? run.strokes.slice(0, -1) : run.strokes;
  session.select(stroke?.cell ?? cursor - Number(stepsBack), { strokes });
  if (stroke ? stroke.digit && stroke.digit === digitAt(stroke.cell) : !stepsBack) erase(session);
}

/**
 * Empties the cell at the cursor. In Enter mode that holds for a printed digit too.
 * @param {Session} session
 */
export function erase(session) {
  const { cursor: cell, game, view } = session;
  if (game.mode === "play") put(session, 0);
  else if (view.givens[cell]) session.edit({ type: "givens", changes: [{ cell, digit: 0 }] });
  else session.edit({ type: "take-out", cells: [cell] });
}

/**
 * Writes a digit, or 0 for a blank, and leaves the cursor where it is.
 * @param {Session} session
 * @param {number} digit
 * @param {boolean} [pencil] Whether, in Play, the digit is a pencil mark.
 * @returns {boolean} Whether the cell took it.
 */
function put(session, digit, pencil = session.tools.pencil) {
  const { cursor: cell, game, view, tools } = session;
  const given = view.givens[cell];
  const isPlaying = game.mode === "play";
  if (!isPlaying && tools.pen === "printed") {
    session.edit({ type: "givens", changes: [{ cell, digit }] });
    return true;
  }
  if (!given) session.edit({ type: isPlaying && pencil && digit ? "mark" : "entry", cell, digit });
  else if (isPlaying) session.tell(say("given_locked"));
  else if (digit && digit !== given) session.tell(say("printed_kept", { digit: { digit: given } }));
  return !given;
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
  if (digit || ["0", "."].includes(character)) write(session, digit, pencil);
  else if (character !== " ") return false;
  else if (session.game.mode === "enter") skip(session);
  else session.setTools({ pencil: !session.tools.pencil });
  return true;
}

/**
 * Where digits are written 1 to 25, a 1 or a 2 waits in its cell for a second figure.
 * @param {Session} session
 * @param {string} character
 * @param {boolean} pencil
 */
function typeInNumbers(session, character, pencil) {
  const { size } = session.view;
  const run = runOf(session);
  const figure = Number.parseInt(character, 36);
  if (run.tens) {
    const joined = run.tens.figure * 10 + figure;
    const joins = figure <= 9 && joined <= size;
    if (joins) {
      // The first figure was never meant alone, and should be no step of its own for Undo.
      if (session.game !== run.tens.before) session.undo();
      write(session, joined, pencil);
    } else advance(session, run, run.tens.figure);
    if (joins || character === " ") return true;
  }
  if (!(figure >= 1 && figure <= size)) return false;
  if (figure * 10 > size) write(session, figure, pencil);
  else {
    const before = session.game;
    put(session, figure, pencil);
    const tens = { figure, before, after: session.game };
    session.select(session.cursor, { strokes: runOf(session).strokes, tens });
  }
  return true;
}
