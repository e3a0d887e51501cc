// Searching on the main thread, for pages whose policy blocks workers.
import * as wasm from "#wasm";

const SLICE_SECONDS = 0.05;

/**
 * Runs a wasm function for one short slice. A search that needs longer ends as unknown.
 * @param {string} name
 * @param {unknown[]} args
 * @param {AbortSignal} [signal]
 */
export async function callOnMainThread(name, [input, options], signal) {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
  return /** @type {any} */ (wasm)[name](input, { ...Object(options), timeout: SLICE_SECONDS });
}
