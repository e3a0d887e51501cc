// shudu.mjs: the solver with no interface, for browsers and Node. shudu.d.ts documents it.
import * as wasm from "#wasm";
import { demand, guarded, init as start, withOptions } from "./calls.js";

/** @typedef {typeof import("./shudu.d.ts")} Api */

/** @type {Api["init"]} */
export const init = start;

/**
 * Wraps a wasm function of one puzzle with the checks that its glue lacks.
 * @template {object} Options
 * @template Reply
 * @param {(text: string, options: Options | {}) => Reply} answer
 * @returns {(puzzle: import("./shudu.d.ts").Puzzle, options?: Options) => Reply}
 */
function ofPuzzle(answer) {
  return (puzzle, options) => {
    const isData = Array.isArray(puzzle) || typeof Object(puzzle).givens === "string";
    const problem = "The puzzle must be a string, a puzzle document or an array.";
    demand(typeof puzzle === "string" || isData, "bad_argument", problem);
    const text = typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle);
    return withOptions(options, (watched) => answer(text, watched));
  };
}

const solveAnyText = ofPuzzle(wasm.solve);

/** @type {Api["solve"]} */
export function solve(puzzle, options) {
  // Reading any format, and building the reply from Rust, costs more than solving an easy puzzle.
  const line = options === undefined && typeof puzzle === "string" ? puzzle : "";
  const answer = line.length === 81 ? guarded(() => wasm.solveLine(line)) : "";
  if (!answer) return solveAnyText(puzzle, options);
  return {
    puzzle: answer.length > 82 ? answer.slice(82) : line,
    verdict: answer[0] === "u" ? "unique" : "multiple",
    solution: answer.slice(1, 82),
    conflicts: [],
    suggestion: null,
    unread: [],
  };
}

/** @type {Api["convert"]} */
export const convert = ofPuzzle(wasm.convert);

/** @type {Api["diagnose"]} */
export const diagnose = ofPuzzle(wasm.diagnose);

/** @type {Api["count"]} */
export const count = ofPuzzle(wasm.count);

/** @type {Api["explain"]} */
export const explain = ofPuzzle(wasm.explain);

/** @type {Api["hint"]} */
export const hint = ofPuzzle(wasm.writtenHint);

/** @type {Api["steps"]} */
export const steps = ofPuzzle(wasm.writtenSteps);

/** @type {Api["rate"]} */
export const rate = ofPuzzle(wasm.rate);

/** @type {Api["search"]} */
export const search = ofPuzzle(wasm.search);

/** @type {Api["split"]} */
export const split = ofPuzzle(wasm.split);

/** @type {Api["generate"]} */
export function generate(options) {
  return withOptions(options, wasm.generate);
}

/** @type {Api["solveBatch"]} */
export function solveBatch(bytes) {
  // Unlike `instanceof`, this holds for bytes from another frame too.
  const isBytes = ArrayBuffer.isView(bytes) && bytes.BYTES_PER_ELEMENT === 1;
  demand(isBytes, "bad_argument", "The batch must be a Uint8Array.");
  return guarded(() => wasm.solveBatch(bytes));
}
