// What a digit, a blank or a backspace does, from the keyboard or the pad.
import { say } from "../messages/index.js";
import { ownDigits } from "./game.js";
import { COLOUR_COUNT } from "./notes.js";
import { isShared, typedBeside } from "./squares.js";

/** @import { Point } from "../rules/common/grid.js" */
/** @import { Game } from "./game.js" */
/** @import { Layer, Session } from "./session.js" */

/**
 * What has been typed since the user last chose a cell.
 * @typedef {object} Run
 * @property {{ cell: number, digit: number, square: Point }[]} strokes The digit is 0 where none
 *   was written.
 * @property {Point} [square] Of overlapping grids, the one that is being typed.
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
  const { cursor: cell, game, square } = session;
  if (game.mode === "play") return session.choose(session.chosen, cell);
  const next = nextStop(session, run, digit);
  const strokes = [...run.strokes, { cell, digit, square }];
  session.select(next.cell, { strokes, square: next.square });
}

/**
 * Where typing goes on. With mirrored entry a given leads to the blank opposite, and then back.
 * @param {Session} session
 * @param {Run} run
 * @param {number} digit
 */
function nextStop(session, { strokes }, digit) {
  const { cursor, square, tools, view } = session;
  const opposite = (tools.pen === "printed" ? tools.mirror?.[cursor] : undefined) ?? cursor;
  if (digit && view.givens[cursor] && !view.givens[opposite]) return { cell: opposite, square };
  const last = strokes.at(-1);
  return typedBeside(session, last?.digit && last.cell === opposite ? opposite : cursor, 1);
}

/**
 * Sets the given at the cursor. With mirrored entry, erasing one erases its opposite.
 * @param {Session} session
 * @param {number} digit
 */
function setGiven(session, digit) {
  const { cursor, tools, view } = session;
  const cells =
    !digit && view.givens[cursor] && tools.mirror ? [cursor, tools.mirror[cursor]] : [cursor];
  session.edit({ type: "givens", changes: cells.map((cell) => ({ cell, digit })) });
}

/**
 * Writes a digit, or 0 for a blank, at the cursor. Enter mode then moves on.
 * @param {Session} session
 * @param {number} digit
 * @param {Layer} [layer]
 */
export function write(session, digit, layer = session.tools.layer) {
  const { cursor, view } = session;
  const [run, isRepeat] = [runOf(session), view.givens[cursor] === digit && isShared(session)];
  // Erase must not take a digit from the grid that was typed before.
  advance(session, run, put(session, digit, layer) && !isRepeat ? digit : 0);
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
  put(session, game.entries[cursor] === tools.brush && tools.layer === "digits" ? 0 : tools.brush);
}

/**
 * While typing in Enter mode, takes the last stroke back. Otherwise erases the cell at the cursor,
 * and from a blank one Enter mode steps back.
 * @param {Session} session
 */
export function backspace(session) {
  const { cursor, game, view } = session;
  if (game.mode === "play") return write(session, 0);
  const run = runOf(session);
  const stroke = run.tens ? undefined : run.strokes.at(-1);
  /** @param {number} cell */
  const digitAt = (cell) => view.givens[cell] || game.entries[cell];
  const stepsBack = !digitAt(cursor);
  const strokes = stroke ? run.strokes.slice(0, -1) : run.strokes;
  const stay = { cell: cursor, square: session.square };
  const { cell, square } = stroke ?? (stepsBack ? typedBeside(session, cursor, -1) : stay);
  session.select(cell, { strokes, square });
  if (stroke ? stroke.digit && stroke.digit === digitAt(stroke.cell) : !stepsBack) erase(session);
}

/**
 * Empties the cell at the cursor. A printed digit goes only to the pen that wrote it.
 * @param {Session} session
 */
export function erase(session) {
  const { cursor: cell, game, tools, view } = session;
  const given = view.givens[cell];
  if (game.mode === "play") put(session, 0);
  else if (!given) session.edit({ type: "take-out", cells: [cell] });
  else if (tools.pen === "printed") setGiven(session, 0);
  else session.tell(say("printed_kept", { digit: { digit: given } }));
}

/**
 * Writes a digit, or 0 for a blank, and leaves the cursor where it is.
 * @param {Session} session
 * @param {number} digit
 * @param {Layer} [layer] In Play, what the digit is for.
 * @returns {boolean} Whether the cell took it.
 */
function put(session, digit, layer = session.tools.layer) {
  const { cursor: cell, game, view, tools } = session;
  const given = view.givens[cell];
  if (game.mode === "play") play(session, digit, digit ? layer : layerToErase(session, layer));
  else if (tools.pen === "printed") setGiven(session, digit);
  else if (!given) session.edit({ type: "entry", cells: [cell], digit });
  else if (digit && digit !== given) session.tell(say("printed_kept", { digit: { digit: given } }));
  return !given || tools.pen === "printed";
}

/**
 * Writes to every selected cell, as one edit.
 * @param {Session} session
 * @param {number} digit
 * @param {Layer} layer
 */
function play(session, digit, layer) {
  const { selection: cells, tools, view } = session;
  if (layer === "highlight") session.setTools({ highlight: digit === tools.highlight ? 0 : digit });
  else if (layer === "colours")
    digit <= COLOUR_COUNT && session.edit({ type: "note", layer, cells, digit });
  else if (cells.every((cell) => view.givens[cell])) session.tell(say("given_locked"));
  else if (layer === "digits") session.edit({ type: "entry", cells, digit });
  else if (layer !== "markColours") session.edit({ type: "note", layer, cells, digit });
  else session.edit({ type: "colour-mark", cells, digit, colour: tools.colour });
}

/**
 * Erase takes what the tool in hand wrote, or else what lies on top: digits, marks, then colours.
 * @param {Session} session
 * @param {Layer} inHand
 * @returns {Layer}
 */
function layerToErase({ game, selection }, inHand) {
  if (inHand === "highlight" || inHand === "markColours") return inHand;
  const digits = ownDigits(game);
  /** @param {Exclude<Layer, "highlight">} layer */
  const isOnShow = (layer) =>
    selection.some((cell) => {
      if (layer === "digits") return digits[cell];
      return game[layer]?.[cell] && (layer === "colours" || !digits[cell]);
    });
  return (
    /** @type {const} */ ([inHand, "digits", "marks", "corners", "colours"]).find(isOnShow) ??
    inHand
  );
}

/**
 * Chooses what digits do in Play. Any but the two on the pad brings the further tools out.
 * @param {Session} session
 * @param {Layer} layer
 */
export function setLayer(session, layer) {
  const { tools } = session;
  const showsMore = tools.showsMore || !["digits", "marks"].includes(layer);
  // A colour is no digit, and a highlight is chosen on the pad.
  const dropsBrush = [layer, tools.layer].includes("colours") || layer === "highlight";
  session.setTools({ layer, showsMore, brush: dropsBrush ? undefined : tools.brush });
}

/** @param {Session} session */
export const togglePencil = (session) =>
  setLayer(session, session.tools.layer === "marks" ? "digits" : "marks");

/**
 * Takes a typed character, and returns whether it meant anything on this grid.
 * @param {Session} session
 * @param {string} character
 * @param {Layer} layer
 */
export function typeCharacter(session, character, layer) {
  const { symbols, size } = session.view;
  if (layer === "colours" && session.game.mode === "play" && /^[1-9]$/.test(character)) {
    write(session, Number(character), layer);
    return true;
  }
  const inNumbers = symbols.at(-1) === `${size}` && size > 9;
  if (inNumbers && typeInNumbers(session, character, layer)) return true;
  const digit = symbols.indexOf(character.toUpperCase()) + 1;
  if (digit || ["0", "."].includes(character)) write(session, digit, layer);
  else if (character !== " ") return false;
  else if (session.game.mode === "enter") skip(session);
  else togglePencil(session);
  return true;
}

/**
 * Where digits are written 1 to 25, a 1 or a 2 waits in its cell for a second figure.
 * @param {Session} session
 * @param {string} character
 * @param {Layer} layer
 */
function typeInNumbers(session, character, layer) {
  const { size } = session.view;
  const run = runOf(session);
  const figure = Number.parseInt(character, 36);
  if (run.tens) {
    const joined = run.tens.figure * 10 + figure;
    const joins = figure <= 9 && joined <= size;
    if (joins) {
      // The first figure was never meant alone, and should be no step of its own for Undo.
      if (session.game !== run.tens.before) session.undo();
      write(session, joined, layer);
    } else advance(session, run, run.tens.figure);
    if (joins || character === " ") return true;
  }
  if (!(figure >= 1 && figure <= size)) return false;
  if (figure * 10 > size) write(session, figure, layer);
  else {
    const before = session.game;
    put(session, figure, layer);
    const tens = { figure, before, after: session.game };
    session.choose(session.chosen, session.cursor, { ...session.typed, ...runOf(session), tens });
  }
  return true;
}
