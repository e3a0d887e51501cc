// What the command and the page are both timed on.
import { checkBatch, disguise, makePuzzles } from "./classic.js";
import { readList } from "./lists.js";
import { seededRandom } from "./measure.js";
import { loadWasm } from "./wasm.js";

const LINE = 82;
/** A file repeats one block of this many puzzles, since disguising and checking are slow. */
export const BLOCK = 20_000;
/** A puzzle with some millions of solutions. */
export const OPEN_PUZZLE =
  "...............................6...34..8.3..17...2...6.6....28....419..5....8..79";

const { solveBatch } = await loadWasm();
const random = seededRandom(1);

/**
 * The bytes of a file of `count` disguised puzzles.
 * @param {string} name a public list
 * @param {number} givens for generated puzzles, where the list is not at hand
 * @param {number} count
 */
export function manyPuzzles(name, givens, count) {
  const listed = readList(name);
  if (!listed) console.log(`SHUDU_PUZZLES is not set: generated puzzles stand in for ${name}.`);
  const lines = listed ?? makePuzzles(solveBatch, { count: 10_000, givens }, random);
  const block = Array.from({ length: BLOCK }, (_, index) => lines[index % lines.length]);
  return Buffer.alloc(count * LINE, disguise(block, random));
}

/**
 * Throws unless the answers are the puzzles' solutions, in order.
 * @param {Uint8Array} puzzles
 * @param {Buffer} answers
 */
export function checkAnswers(puzzles, answers) {
  const [counts, solutions] = [new Uint8Array(BLOCK).fill(1), answers.subarray(0, BLOCK * LINE)];
  checkBatch(puzzles.subarray(0, BLOCK * LINE), { counts, solutions }, 1);
  if (!answers.equals(Buffer.alloc(puzzles.length, solutions))) throw new Error("A block differs.");
}
