// What runs in a thread of shudu-worker.mjs: one function of the module for each message.
import { start } from "../calls.js";
import * as functions from "../functions.js";
import { fewAtATime } from "../solutions.js";

/** @typedef {{ value: unknown } | { message: string, fields: object }} Outcome */

/** @type {Generator<string[], void> | undefined} */
let list;

/** @type {Record<string, (...args: any[]) => unknown>} */
const served = {
  ...functions,
  startList(puzzle, options) {
    list?.return();
    list = fewAtATime(puzzle, options);
    return list.next().value;
  },
  continueList: () => list?.next().value,
};

/** @type {Promise<unknown> | undefined} */
let starting;

/**
 * @param {{ module: WebAssembly.Module, name: string, args: unknown[] }} call
 * @returns {Promise<Outcome>}
 */
async function answer({ module, name, args }) {
  try {
    starting ??= start(module);
    await starting;
    return { value: served[name](...args) };
  } catch (thrown) {
    // A posted error would lose its code.
    const error = /** @type {Error} */ (thrown);
    return { message: error.message, fields: { ...error } };
  }
}

const parent = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
if (parent) parent.on("message", async (call) => parent.postMessage(await answer(call)));
else self.onmessage = async ({ data }) => self.postMessage(await answer(data));
