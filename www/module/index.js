// shudu.mjs: the solver with no interface, for browsers and Node. shudu.d.ts documents it.
import * as wasm from "#wasm";
import { compile } from "../engine/compile.js";
import { wasmBytes } from "../engine/inline-wasm.js";

/** @typedef {typeof import("./shudu.d.ts")} Api */

/** @type {Promise<void> | undefined} */
let starting;
let ready = false;

/** @type {Api["init"]} */
export function init() {
  starting ??= compile(wasmBytes).then(async (module) => {
    await wasm.default({ module_or_path: module });
    ready = true;
  });
  return starting;
}

/**
 * Throws a coded error unless `condition` holds.
 * @param {boolean} condition
 * @param {string} code
 * @param {string} message
 */
function demand(condition, code, message) {
  if (!condition) throw Object.assign(new Error(message), { code });
}

const demandInit = () => demand(ready, "not_initialised", "Await init() before any other call.");

/**
 * Wraps a wasm function of one puzzle with the checks that its glue lacks.
 * @template Options, Reply
 * @param {(text: string, options: Options | {}) => Reply} answer
 * @returns {(text: string, options?: Options) => Reply}
 */
function ofPuzzle(answer) {
  return (text, options) => {
    demandInit();
    demand(typeof text === "string", "bad_argument", "The puzzle must be a string.");
    return answer(text, options ?? {});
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

/** @type {Api["rate"]} */
export const rate = ofPuzzle(wasm.rate);

/** @type {Api["search"]} */
export const search = ofPuzzle(wasm.search);

/** @type {Api["split"]} */
export const split = ofPuzzle(wasm.split);

/** @type {Api["generate"]} */
export function generate(options) {
  demandInit();
  return wasm.generate(options ?? {});
}

/** @type {Api["solveBatch"]} */
export function solveBatch(bytes) {
  demandInit();
  demand(ArrayBuffer.isView(bytes), "bad_argument", "The batch must be a Uint8Array.");
  return wasm.solveBatch(bytes);
}
