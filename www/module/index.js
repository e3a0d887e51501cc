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

/** @type {Api["solve"]} */
export const solve = ofPuzzle(wasm.solve);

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
