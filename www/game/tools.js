// How the user is working. It is no part of a game, so Undo leaves it alone.

/** @typedef {"digits" | "marks" | "corners" | "colours" | "markColours" | "highlight"} Layer */

/**
 * @typedef {object} Tools
 * @property {"printed" | "mine"} pen Whose the digits typed in Enter mode are.
 * @property {Layer} layer What a digit typed in Play does.
 * @property {number} colour The colour that marks are given.
 * @property {number} [highlight] The digit whose places are lit.
 * @property {boolean} showsMore Whether Play's further tools are on show.
 * @property {boolean} isSelecting Whether a tap adds to the selection.
 * @property {number} [brush] With digit-first entry, the digit that a tap writes; 0 erases.
 * @property {number[]} [mirror] With mirrored entry, the cell opposite each.
 * @property {boolean} [isSetting] Whether the workspace shows what is open, forced and redundant.
 * @property {boolean} zoomed
 * @property {boolean} allPrinted The user has said that no given is a digit of their own.
 */

/** @type {Tools} */
export const FRESH_TOOLS = {
  pen: "printed",
  layer: "digits",
  colour: 1,
  showsMore: false,
  isSelecting: false,
  zoomed: false,
  allPrinted: false,
};
