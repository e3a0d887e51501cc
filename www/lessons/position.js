// A position to practise on, from a puzzle of the teacher's own choice.
import { solver } from "../engine/index.js";
import { digitsOfLine } from "../game/game.js";

/** @import { Practice } from "#wasm" */
/** @import { Game } from "../game/game.js" */

const TIMEOUT_SECONDS = 30;

/**
 * The position that a diagram of this step would show, with every step of its technique there.
 * @param {Game} game
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<Practice>}
 */
export async function practiceIn({ document, entries: own, marks }, name, signal) {
  const limit = { timeout: TIMEOUT_SECONDS };
  const { verdict, solution, caveat, message } = await solver.call(
    "examine",
    [document, limit],
    signal,
  );
  // A learner can be told that they are wrong only where the answer is certain.
  if (caveat || verdict !== "unique" || !solution) throw caveat ?? message;
  const wish = { ...limit, entries: own, marks, step: name };
  const { step, digits, candidates } = await solver.call("diagram", [document, wish], signal);
  const givens = digitsOfLine(document.givens);
  const entries = digits.map((digit, cell) => (givens[cell] > 0 ? 0 : digit));
  const removed = candidates.map((mask) => mask && 2 ** document.size - 1 - mask);
  const found = await solver.call("steps", [document, { ...limit, entries, removed }], signal);
  const alike = found.steps.filter(
    ({ technique, place }) => technique === step.technique && !place.length === !step.place.length,
  );
  return {
    document,
    entries,
    candidates,
    solution,
    steps: [step, ...alike],
    areAll: alike.length > 0,
  };
}
