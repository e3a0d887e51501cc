import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The lists of 9x9 puzzles, each with the count of its puzzles' solutions: 2 is several. */
export const CLASSIC_LISTS = {
  easy: 1,
  medium: 1,
  "17-clue": 1,
  top1465: 1,
  "hardest-11plus": 1,
  "hardest-1106": 1,
  "several-solutions": 2,
};

/**
 * The path of a public puzzle list, or nothing where the lists are not at hand.
 * @param {string} name
 */
export function listPath(name) {
  const folder = process.env.SHUDU_PUZZLES;
  return folder ? join(folder, name) : undefined;
}

/**
 * A public list's lines, without comments, or nothing where the lists are not at hand.
 * @param {string} name
 */
export function readList(name) {
  const path = listPath(name);
  if (!path) return undefined;
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  return lines.filter((line) => line && !line.startsWith("#"));
}
