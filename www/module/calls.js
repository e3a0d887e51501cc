// What every function of the module does round its call into the wasm.
import * as wasm from "#wasm";
import { compile } from "../engine/compile.js";
import { wasmBytes } from "../engine/inline-wasm.js";

/** @type {Promise<void> | undefined} */
let starting;
let ready = false;
/** @type {Set<string>} */
const warnings = new Set();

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
export function demand(condition, code, message) {
  if (!condition) throw Object.assign(new Error(message), { code });
}

/**
 * Makes a call. One that traps leaves its memory in no known state, so the instance is replaced.
 * @template Reply
 * @param {() => Reply} call
 */
export function guarded(call) {
  demand(ready, "not_initialised", "Await init() before any other call.");
  try {
    return call();
  } catch (cause) {
    // A stack that overflows is a RangeError, or in Firefox an InternalError.
    const { name, message } = /** @type {Error} */ (cause);
    if (!["RuntimeError", "RangeError", "InternalError"].includes(name)) throw cause;
    wasm.__wbg_reset_state();
    const error = new Error(`The solver failed (${message}), and has been restarted.`, { cause });
    throw Object.assign(error, { code: "crashed" });
  }
}

/**
 * @template Reply
 * @param {unknown} language
 * @param {() => Reply} call
 */
function inLanguage(language, call) {
  if (language === undefined) return call();
  wasm.chooseLanguage(`${language}`);
  try {
    return call();
  } finally {
    wasm.chooseLanguage("en");
  }
}

/**
 * Makes a call with options, and then warns of each one that the call never looked at.
 * @template {object} Options
 * @template Reply
 * @param {Options | undefined} given
 * @param {(options: Options | {}) => Reply} call
 */
export function withOptions(given, call) {
  const options = given ?? {};
  if (typeof options !== "object") return guarded(() => call(options));
  const unseen = new Set(Object.keys(options));
  /** @type {ProxyHandler<{}>} */
  const watcher = {
    get(target, key) {
      unseen.delete(String(key));
      return Reflect.get(target, key);
    },
  };
  const watched = new Proxy(options, watcher);
  const reply = guarded(() => inLanguage(Reflect.get(watched, "lang"), () => call(watched)));
  for (const key of unseen) {
    if (warnings.has(key) || Reflect.get(options, key) === undefined) continue;
    warnings.add(key);
    console.warn(`Shudu: this function has no option "${key}", so it was ignored.`);
  }
  return reply;
}
