// Making new puzzles in the background.
import { canonical } from "#wasm";
import { SolverThread } from "../../engine/thread.js";
import { orderOf } from "../editor/kind.js";

/** @import { NewPuzzle } from "#wasm" */
/** @import { Kind } from "../editor/kind.js" */

/** @typedef {import("../../game/game.js").Level} Level */

const SECONDS_FOR_EACH = 120;

/**
 * Yields puzzles until it is left or cancelled. They get a worker of their own, so that they do
 * not wait behind a long search for the verdict of the puzzle on the board.
 * @param {Kind} kind
 * @param {Level} level
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<NewPuzzle>}
 */
export async function* makePuzzles(kind, level, signal) {
  const { symbols } = kind;
  const options = { ...orderOf(kind), level, timeout: SECONDS_FOR_EACH };
  const thread = new SolverThread();
  try {
    while (true) {
      const [made] = (await thread.call("newPuzzles", [options], signal)).puzzles;
      yield { ...made, document: canonical({ ...made.document, symbols }, {}) };
    }
  } finally {
    thread.stop();
  }
}

/**
 * @param {Kind} kind
 * @param {Level} level
 * @param {AbortSignal} signal
 */
export async function makePuzzle(kind, level, signal) {
  const puzzles = makePuzzles(kind, level, signal);
  const { value } = await puzzles.next();
  await puzzles.return(undefined);
  return /** @type {NewPuzzle} */ (value);
}
