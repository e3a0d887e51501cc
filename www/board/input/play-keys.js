// The keys that only Play has. They are SudokuPad's, where no digit or earlier key needs them.
import { setLayer, typeCharacter } from "../../game/typing.js";
import { pause } from "../play/load.js";
import { canSelect } from "./selecting.js";

/** @import { Layer, Session } from "../../game/session.js" */

/** @type {Record<string, Layer>} */
const LAYER_KEYS = {
  z: "digits",
  x: "corners",
  c: "marks",
  v: "colours",
  b: "markColours",
  h: "highlight",
};

/**
 * A letter that is no digit of this grid. Returns whether it meant anything.
 * @param {Session} session
 * @param {string} character
 */
export function pressPlayLetter(session, character) {
  const letter = character.toLowerCase();
  if (session.game.mode !== "play") return false;
  if (letter === "p") pause(session);
  else if (Object.hasOwn(LAYER_KEYS, letter)) setLayer(session, LAYER_KEYS[letter]);
  else return false;
  return true;
}

/**
 * A key with Ctrl or ⌘. Returns whether it meant anything.
 * @param {Session} session
 * @param {string} character
 * @param {boolean} hasShift
 */
export function pressPlayShortcut(session, character, hasShift) {
  if (!canSelect(session)) return false;
  if (/^[1-9]$/.test(character))
    return typeCharacter(session, character, hasShift ? "colours" : "marks");
  const { cursor, selection, view } = session;
  const all = [...view.givens.keys()];
  if (character === "a") session.choose(hasShift ? [] : all, cursor);
  else if (character === "i" && !hasShift) {
    session.choose(
      all.filter((cell) => !selection.includes(cell)),
      cursor,
    );
  } else return false;
  return true;
}
