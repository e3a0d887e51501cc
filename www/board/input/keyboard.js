import { backspace, erase, paint, typeCharacter } from "../../game/typing.js";
import { gridOf } from "../../rules/common/grid.js";
import { setTray, trayOf } from "../controls/tray.js";
import { pressPlayLetter, pressPlayShortcut } from "./play-keys.js";
import { addCell, canSelect, toggleCell } from "./selecting.js";

/** @import { Session } from "../../game/session.js" */

/**
 * Acts on a key, and returns whether the board used it.
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
export function handleKey(session, event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const pressesButton = target.matches("button, a") && [" ", "Enter"].includes(event.key);
  if (pressesButton || event.altKey || target.matches("input, select, textarea")) return false;
  if (event.key === "Escape" && trayOf(session)) {
    setTray(session);
    return true;
  }
  if (session.activity?.key?.(event)) return true;
  const { activity, chosen, cursor, tools } = session;
  const hasControl = event.ctrlKey || event.metaKey;
  const destination = destinationOf(session, event.key);
  const isAdding = event.key.startsWith("Arrow") && (event.shiftKey || hasControl);
  if (destination !== undefined && isAdding && canSelect(session)) {
    if (destination in session.view.givens) addCell(session, destination);
  } else if (hasControl) return handleShortcut(session, event);
  else if (destination !== undefined && tools.isSelecting) session.choose(chosen, destination);
  else if (destination !== undefined) session.pick(destination);
  else if (event.key === "Escape" && activity) session.setActivity();
  else if (activity?.controls) return false;
  else if (event.key === "Escape" && chosen.length) session.select(cursor);
  else if (event.key === "Backspace") backspace(session);
  else if (event.key === "Delete") erase(session);
  else if (event.key === "Enter" && tools.isSelecting) toggleCell(session, cursor);
  else if (event.key === "Enter") paint(session);
  else return type(session, event);
  return true;
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function type(session, event) {
  const character = characterOf(event);
  const { layer } = session.tools;
  // Shift flips the pencil, except on layouts that need it to type a digit at all.
  const flips = event.shiftKey && /\d/.test(character) && character !== event.key;
  const flipped = layer === "marks" ? "digits" : "marks";
  return (
    typeCharacter(session, character, flips ? flipped : layer) ||
    pressPlayLetter(session, character)
  );
}

/**
 * @param {Session} session
 * @param {KeyboardEvent} event
 */
function handleShortcut(session, event) {
  const letter = characterOf(event).toLowerCase();
  if (letter === "y" || (letter === "z" && event.shiftKey)) session.redo();
  else if (letter === "z") session.undo();
  else if (event.key === "Home") session.select(0);
  else if (event.key === "End") session.select(session.view.givens.length - 1);
  else return pressPlayShortcut(session, letter, event.shiftKey);
  return true;
}

/**
 * The cell that a key moves to. Left and right run on through the rows, as typing does. Up and
 * down pass over the holes between overlapping grids.
 * @param {Session} session
 * @param {string} key
 * @returns {number | undefined}
 */
export function destinationOf({ cursor, game }, key) {
  const grid = gridOf(game.document);
  const [x, y] = grid.place(cursor);
  const row = grid.rows[y].flatMap((cell) => cell ?? []);
  const column = grid.rows.flatMap((cells) => cells[x] ?? []);
  return {
    ArrowLeft: cursor - 1,
    ArrowRight: cursor + 1,
    ArrowUp: column[column.indexOf(cursor) - 1] ?? cursor,
    ArrowDown: column[column.indexOf(cursor) + 1] ?? cursor,
    Home: row[0],
    End: row.at(-1),
    PageUp: column[0],
    PageDown: column.at(-1),
  }[key];
}

/**
 * The character that a key stands for: full-width forms become plain, and where a layout or an
 * input method gives no usable character, the key's position decides.
 * @param {KeyboardEvent} event
 */
export function characterOf({ key, code }) {
  const plain = plainText(key);
  if (/^[\da-z. ]$/i.test(plain)) return plain;
  if (code === "NumpadDecimal") return ".";
  const isNamedKey = key.length > 1 && !["Process", "Unidentified", "Dead"].includes(key);
  return (!isNamedKey && /^(?:Digit|Numpad|Key)(.)$/.exec(code)?.[1]) || key;
}

/**
 * Full-width forms as plain ones. A Chinese input method types 。 for the dot.
 * @param {string} text
 */
export const plainText = (text) => text.normalize("NFKC").replaceAll("。", ".");
