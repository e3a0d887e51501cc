// The kinds of puzzle that newspapers print, each of which is some rules under a name of its own.

/** @import { Grid } from "./common/grid.js" */

/**
 * @typedef {object} Family
 * @property {string} name
 * @property {string[]} rules Its rules of the whole grid.
 * @property {string} [drawn] The rule whose clues it has.
 * @property {string[]} [grids]
 * @property {number} size The usual one.
 */

/** The top left cells of overlapping 9×9 grids. @type {Record<string, string[]>} */
export const LAYOUTS = {
  samurai: ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"],
  butterfly: ["r1c1", "r1c4", "r4c1", "r4c4"],
  sohei: ["r1c7", "r7c1", "r7c13", "r13c7"],
  windmill: ["r1c4", "r4c13", "r7c7", "r10c1", "r13c10"],
  gattai: ["r1c1", "r1c13", "r1c25", "r7c7", "r7c19", "r13c1", "r13c13", "r13c25"],
};

/** @type {Family[]} */
export const FAMILIES = [
  { name: "classic", rules: [], size: 9 },
  { name: "killer", rules: [], drawn: "killer", size: 9 },
  { name: "futoshiki", rules: ["latin"], drawn: "greater-than", size: 5 },
  { name: "calcudoku", rules: ["latin"], drawn: "calcudoku", size: 6 },
  { name: "samurai", rules: [], grids: LAYOUTS.samurai, size: 9 },
];

/**
 * The name of an arrangement of overlapping grids.
 * @param {Grid} grid
 */
export function layoutOf({ corners, size }) {
  if (corners.length === 1) return undefined;
  const names = `${corners.map(([x, y]) => `r${y + 1}c${x + 1}`)}`;
  const known = Object.keys(LAYOUTS).find((name) => size === 9 && `${LAYOUTS[name]}` === names);
  return known ?? "overlapping";
}
