// Finding one's way in a proof's lines.

/** @import { DrawnLine } from "#wasm" */

/**
 * The lines that are read in a row with one: those of the main proof, or of one nested proof.
 * @param {DrawnLine[]} proof
 * @param {number | null} inside
 */
export const linesInside = (proof, inside) =>
  [...proof.keys()].filter((index) => proof[index].inside === inside);

/**
 * The lines that open the cases of the main proof, or of a nested one.
 * @param {DrawnLine[]} proof
 * @param {number | null} inside
 */
export const casesInside = (proof, inside) =>
  linesInside(proof, inside).filter((index) => proof[index].branch === index);

/**
 * The lines up to one that still hold there. Those of a case that has ended do not, except that a
 * conclusion of the main proof is shown with all its cases.
 * @param {DrawnLine[]} proof
 * @param {number} at
 */
export function linesInForce(proof, at) {
  if (!proof[at].depth) return linesInside(proof, null).filter((index) => index <= at);
  const lines = [];
  for (let [index, depth] = [at, proof[at].depth]; index >= 0; index--) {
    const line = proof[index];
    if (line.depth > depth) continue;
    lines.unshift(index);
    depth = line.depth - Number(line.branch === index);
  }
  return lines;
}
