// Reads the puzzle that an address or an attribute names. A bare line is already the givens of
// its document, so the first paint does not wait for the reader.
import { loadRulesOf } from "./view.js";

/** @import { ReadOptions, ReadPuzzle } from "#wasm" */

/** A line of 81 cells with one kind of blank, alone or as the whole of Shudu's link. */
const CLASSIC = /^(?:([.1-9]{81}|\d{81})|#p=([.1-9]{81}|\d{81})(?:&mode=(?:play|enter))?)$/;

/**
 * @param {string} text
 * @returns {Pick<ReadPuzzle, "document"> | undefined}
 */
export function readClassic(text) {
  const [, line, linked] = CLASSIC.exec(text) ?? [];
  const givens = (line ?? linked)?.replaceAll("0", ".");
  return givens ? { document: { version: 1, size: 9, givens } } : undefined;
}

/**
 * The first puzzle of a text in any format, once the wasm that knows its rules has loaded.
 * @param {string} text
 * @param {ReadOptions} [options]
 */
export async function readFirst(text, options = {}) {
  const classic = options.rules ? undefined : readClassic(text);
  if (classic) return classic;
  const [puzzle] = (await import("./opening.js")).readPuzzles(text, options).puzzles;
  await loadRulesOf(puzzle.document);
  return puzzle;
}
