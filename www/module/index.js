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
 * @returns {(text: string, options?: Options) => Reply}
 */
function ofPuzzle(answer) {
  return (text, options) => {
    demand(typeof text === "string", "bad_argument", "The puzzle must be a string.");
    return withOptions(options, (watched) => answer(text, watched));
  };
}

const solveAnyText = ofPuzzle(wasm.solve);

/** @type {Api["solve"]} */
export function solve(text, options) {
  // Reading any format, and building the reply from Rust, costs more than solving an easy puzzle.
  const isBare = options === undefined && typeof text === "string" && text.length === 81;
  const answer = isBare ? guarded(() => wasm.solveLine(text)) : "";
  if (!answer) return solveAnyText(text, options);
  return {
    puzzle: text.replaceAll("0", "."),
    verdict: answer[0] === "u" ? "unique" : "multiple",
    solution: answer.slice(1),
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
