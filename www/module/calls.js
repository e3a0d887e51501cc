// What every function of the module does round its call into the wasm.
import * as wasm from "#built/rest/shudu.js";
import { demand, demandInit } from "./checks.js";

/** It changes when the instance is replaced, and is 0 until there is one. */
export let instanceNumber = 0;
/** @type {Set<string>} */
const warnings = new Set();

/** @param {WebAssembly.Module} module */
export async function start(module) {
  await wasm.default({ module_or_path: module });
  instanceNumber++;
  return module;
}

/** @param {import("./shudu.d.ts").Puzzle} puzzle */
export function textOf(puzzle) {
  if (typeof puzzle === "string") return puzzle;
  if (puzzle instanceof Uint8Array) return JSON.stringify([...puzzle]);
  const isData = Array.isArray(puzzle) || typeof Object(puzzle).givens === "string";
  demand(isData, "bad_argument", "The puzzle must be a string, a puzzle document or an array.");
  return JSON.stringify(puzzle);
}

/**
 * Makes a call. One that traps leaves its memory in no known state, so the instance is replaced.
 * @template Reply
 * @param {() => Reply} call
 */
export function guarded(call) {
  demandInit(instanceNumber > 0);
  try {
    return call();
  } catch (cause) {
    // A stack that overflows is a RangeError, or in Firefox an InternalError.
    const { name, message } = /** @type {Error} */ (cause);
    if (!["RuntimeError", "RangeError", "InternalError"].includes(name)) throw cause;
    wasm.__wbg_reset_state();
    instanceNumber++;
    const error = new Error(`The solver failed (${message}), and has been restarted.`, { cause });
    throw Object.assign(error, { code: "crashed" });
  }
}

/**
 * @template Reply
 * @param {unknown} language
 * @param {() => Reply} call
 */
export function inLanguage(language, call) {
  if (language === undefined) return guarded(call);
  guarded(() => wasm.chooseLanguage(`${language}`));
  try {
    return guarded(call);
  } finally {
    wasm.chooseLanguage("en");
  }
}

/**
 * Makes a call with options, and then warns of each one that the call never looked at.
 * @template Reply
 * @param {object | undefined} given
 * @param {(options: {}) => Reply} call
 */
export function withOptions(given, call) {
  const options = given ?? {};
  if (typeof options !== "object") return guarded(() => call(options));
  const unseen = new Set(Object.keys(options));
  /** @type {ProxyHandler<{}>} */
  const watcher = {
    get(_, key) {
      unseen.delete(String(key));
      const value = Reflect.get(options, key);
      return key === "rules" && Array.isArray(value) ? value.join() : value;
    },
  };
  // Of a copy, since a proxy may not change what a frozen object gives.
  const watched = new Proxy({ ...options }, watcher);
  const reply = inLanguage(Reflect.get(watched, "lang"), () => call(watched));
  for (const key of unseen) {
    if (warnings.has(key) || Reflect.get(options, key) === undefined) continue;
    warnings.add(key);
    console.warn(`Shudu: this function has no option "${key}", so it was ignored.`);
  }
  return reply;
}
