// Whether a learner's answer in a practice position is right.

/** @import { DrawnStep as Step, Practice } from "#wasm" */
/** @import { Candidate } from "../game/game.js" */

/**
 * @typedef {{ kind: "right", step: Step }
 *   | { kind: "partly", missing: number }
 *   | { kind: "false" | "beside", candidate: Candidate }} Judgement
 * `beside` is true of the puzzle, but is not what the technique shows.
 */

/** @param {Practice} practice */
export const asksForDigit = ({ steps }) => steps[0].place.length > 0;

/**
 * @param {Candidate[]} list
 * @param {Candidate} candidate
 */
export const includes = (list, { cell, digit }) =>
  list.some((other) => other.cell === cell && other.digit === digit);

/**
 * An answer is right if it has all that one instance of the technique shows, and nothing that no
 * instance does.
 * @param {Practice} practice
 * @param {Candidate[]} answer The digit placed, or the candidates crossed out. It is not empty.
 * @returns {Judgement}
 */
export function judge(practice, answer) {
  const { steps, solution } = practice;
  const isPlacing = asksForDigit(practice);
  const effectOf = (/** @type {Step} */ step) => (isPlacing ? step.place : step.remove);
  const untrue = answer.find(({ cell, digit }) => (solution[cell] === digit) !== isPlacing);
  if (untrue) return { kind: "false", candidate: untrue };
  const beside = answer.find((given) => !steps.some((step) => includes(effectOf(step), given)));
  if (beside) return { kind: "beside", candidate: beside };
  const tallies = steps.map((step) => {
    const found = effectOf(step).filter((each) => includes(answer, each)).length;
    return { step, found, missing: effectOf(step).length - found };
  });
  const [{ step, missing }] = tallies
    .filter(({ found }) => found)
    .sort((one, other) => one.missing - other.missing || other.found - one.found);
  return missing ? { kind: "partly", missing } : { kind: "right", step };
}
