// shudu-classic.mjs: classic 9x9 lines, on the first wasm. shudu-classic.d.ts documents it.
import packed from "#built/first/packed.txt";
import * as wasm from "#built/first/shudu.js";
import { bad_option, batch_character, batch_length } from "../messages/en/puzzle.json";
import { renderMessage } from "../messages/render.js";
import { demand, demandBytes } from "./checks.js";
import { instanceOf } from "./instance.js";
import { solvedLine } from "./line.js";

/** @typedef {typeof import("./shudu-classic.d.ts")} Api */

const WORDING = { locale: "en", sentences: { bad_option, batch_character, batch_length } };

const instance = instanceOf(wasm.default, packed);

/** @type {Api["init"]} */
export const init = instance.init;

/**
 * Makes a call, and words its error, for which this wasm has only a code.
 * @template Reply
 * @param {() => Reply} call
 */
function worded(call) {
  instance.demandReady();
  try {
    return call();
  } catch (thrown) {
    const error = /** @type {Error & import("#wasm").Message} */ (thrown);
    if (error.args) error.message = renderMessage(error, WORDING);
    throw error;
  }
}

/**
 * An answer that ignored a rule would be about another puzzle, so those options are refused.
 * @param {string} text
 * @param {import("./shudu.d.ts").Options} [options]
 */
function lineOf(text, options) {
  demand(typeof text === "string", "bad_argument", "The puzzle must be a line of 81 cells.");
  const isClassic =
    (options?.rules ?? "classic") === "classic" && (options?.boxes ?? "3x3") === "3x3";
  demand(isClassic, "bad_option", 'For other rules or boxes, import from "shudu".');
  return text.trim();
}

/** @type {(line: string, options?: {}) => ReturnType<Api["solve"]>} */
export function solve(text, options) {
  const line = lineOf(text, options);
  return worded(() => solvedLine(line, wasm.solveLine(line)) ?? wasm.solveClassic(line));
}

/** @type {Api["count"]} */
export function count(text, options) {
  const line = lineOf(text, options);
  return worded(() => wasm.countClassic(line, options ?? {}));
}

/** @type {Api["solveBatch"]} */
export function solveBatch(bytes) {
  demandBytes(bytes);
  return worded(() => wasm.solveBatch(bytes));
}
