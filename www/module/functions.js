// The functions of shudu.mjs, which the threads of shudu-worker.mjs have too.
import * as wasm from "#built/rest/shudu.js";
import { guarded, textOf, withOptions } from "./calls.js";
import { demandBytes } from "./checks.js";
import { solvedLine } from "./line.js";
import { fewAtATime } from "./solutions.js";

/** @typedef {typeof import("./shudu.d.ts")} Api */

/**
 * Wraps a wasm function of one puzzle.
 * @template Reply
 * @param {(text: string, options: {}) => Reply} answer
 * @returns {(puzzle: import("./shudu.d.ts").Puzzle, options?: object) => Reply}
 */
const ofPuzzle = (answer) => (puzzle, options) => {
  const text = textOf(puzzle);
  return withOptions(options, (watched) => answer(text, watched));
};

const solveAnyText = ofPuzzle(wasm.solve);

/** @type {Api["solve"]} */
export function solve(puzzle, options) {
  // Reading any format costs more than solving an easy puzzle.
  const line = options === undefined && typeof puzzle === "string" ? puzzle : "";
  const answer = line.length === 81 ? guarded(() => wasm.solveLine(line)) : "";
  return solvedLine(line, answer) ?? solveAnyText(puzzle, options);
}

/** @type {Api["solutions"]} */
export function solutions(puzzle, options) {
  const groups = fewAtATime(puzzle, options);
  return (function* () {
    for (const lines of groups) yield* lines;
  })();
}

/** @type {Api["convert"]} */
export const convert = ofPuzzle(wasm.convert);

/** @type {Api["diagnose"]} */
export const diagnose = ofPuzzle(wasm.diagnose);

/** @type {Api["candidates"]} */
export const candidates = ofPuzzle(wasm.candidates);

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
  demandBytes(bytes);
  return guarded(() => wasm.solveBatch(bytes));
}
