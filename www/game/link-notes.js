// Corner marks and colours in a link. They are the board's own, so the reader passes over their keys.
import { codedError } from "../engine/errors.js";
import { COLOUR_COUNT, unlessEmpty, withColour } from "./notes.js";

/** @import { PuzzleDocument } from "#wasm" */
/** @import { Game } from "./game.js" */
/** @import { Notes } from "./notes.js" */

const RADIX = 32;
/** Ends the list of coloured marks, so that a link which was cut short is noticed. */
const END = "-end";

/** @param {number} bits */
const widthOf = (bits) => Math.ceil(bits / 5);

/**
 * @param {number} number
 * @param {number} width
 */
const spell = (number, width) => number.toString(RADIX).padStart(width, "0");

/**
 * The keys to add to a link. Masks are written as its `marks` are. A coloured mark takes four
 * figures: two for its cell, then its digit and its colour.
 * @param {Game} game
 */
export function writeNotes({ corners, colours, markColours, document }) {
  const coloured = markColours?.flatMap((figures, cell) =>
    [...figures].map((colour, at) =>
      colour === "0" ? "" : spell(cell, 2) + spell(at + 1, 1) + colour,
    ),
  );
  const values = {
    corners: corners?.map((mask) => spell(mask, widthOf(document.size))),
    colours: colours?.map((mask) => spell(mask, widthOf(COLOUR_COUNT))),
    markcolours: coloured?.concat(END),
  };
  return Object.entries(values)
    .map(([key, parts]) => (parts ? `&${key}=${parts.join("")}` : ""))
    .join("");
}

/**
 * The notes of the link in a text. Throws a coded error if they are damaged.
 * @param {string} text
 * @param {PuzzleDocument} document The puzzle that was read from it.
 * @returns {Notes}
 */
export function readNotes(text, { size, givens }) {
  /** @param {string} key */
  const find = (key) => new RegExp(`[&;]${key}=([\\w-]*)`, "i").exec(text)?.[1];
  /**
   * @param {string} key
   * @param {number} bits
   */
  const masks = (key, bits) => {
    const [value, width] = [find(key), widthOf(bits)];
    if (value === undefined) return undefined;
    const parts = value.match(new RegExp(`[0-9a-v]{${width}}`, "g")) ?? [];
    const numbers = parts.map((part) => Number.parseInt(part, RADIX));
    const isWhole = numbers.length === givens.length && value.length === givens.length * width;
    if (!isWhole || numbers.some((mask) => mask >> bits)) throw codedError("bad_key", { key });
    return unlessEmpty(numbers);
  };

  const markColours = Array(givens.length).fill("");
  const coloured = find("markcolours") ?? END;
  const damaged = codedError("bad_key", { key: "markcolours" });
  if (!/^([0-9a-v]{3}[1-9])*-end$/.test(coloured)) throw damaged;
  for (const [, ...parts] of coloured.matchAll(/(\w\w)(\w)(\d)/g)) {
    const [cell, digit, colour] = parts.map((part) => Number.parseInt(part, RADIX));
    if (cell >= givens.length || digit < 1 || digit > size) throw damaged;
    markColours[cell] = withColour(markColours[cell], digit, colour);
  }
  return {
    corners: masks("corners", size),
    colours: masks("colours", COLOUR_COUNT),
    markColours: unlessEmpty(markColours),
  };
}
