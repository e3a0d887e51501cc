// Puzzles played to their end by hints alone, in wasm.
import { ratedPuzzles } from "./rated.js";
import { documentOf, loadWasm } from "./wasm.js";

/** @import { PuzzleDocument, DrawnStep } from "#wasm" */
/** @typedef {{ entries: number[], removed: number[] }} Position */

/** A call that seems slower than this is timed again, to leave out the machine's pauses. */
const RETRY_MILLISECONDS = 10;

export const wasm = await loadWasm();

/**
 * Every so many puzzles of rated.tsv, or generated ones where it is not at hand.
 * @param {number} stride
 * @returns {{ document: PuzzleDocument, rating: number }[]}
 */
export function puzzlesByRating(stride) {
  const rated = ratedPuzzles()?.filter((_, index) => index % stride === 0);
  if (rated) {
    return rated.map(({ line, published }) => ({
      document: documentOf(line),
      rating: published,
    }));
  }
  console.log("SHUDU_PUZZLES is not set, so these are generated puzzles.");
  return ["easy", "medium", "hard", "diabolical"].flatMap(
    (level) => wasm.newPuzzles({ count: 100, seed: 1, level }).puzzles,
  );
}

/**
 * @template Reply
 * @param {() => Reply} call
 */
export function timed(call) {
  const once = () => {
    const start = performance.now();
    return { reply: call(), milliseconds: performance.now() - start };
  };
  const first = once();
  if (first.milliseconds <= RETRY_MILLISECONDS) return first;
  return { ...first, milliseconds: Math.min(first.milliseconds, once().milliseconds) };
}

/**
 * Each hint in turn, with the position that it was asked in.
 * @param {PuzzleDocument} document
 * @param {import("#wasm").StepOptions} [options] For each hint.
 * @returns {Generator<{ position: Position, steps: DrawnStep[], milliseconds: number }>}
 */
export function* hintsThrough(document, options = {}) {
  const blank = () => Array(document.givens.length).fill(0);
  const position = { entries: blank(), removed: blank() };
  for (;;) {
    const { reply, milliseconds } = timed(() => wasm.hint(document, { ...position, ...options }));
    if (reply.kind === "finished") return;
    if (reply.kind !== "step") {
      throw new Error(`A hint was "${reply.kind}" on ${document.givens}`, { cause: reply.kind });
    }
    yield { position, steps: reply.steps, milliseconds };
    for (const { place, remove } of reply.steps) {
      for (const { cell, digit } of place) position.entries[cell] = digit;
      for (const { cell, digit } of remove) position.removed[cell] |= 1 << (digit - 1);
    }
  }
}
