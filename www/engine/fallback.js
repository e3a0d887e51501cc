// Searching on the main thread, for pages whose policy blocks workers.
import * as wasm from "#wasm";

/** The page stands still for as long as a search lasts, so it is cut short. */
const USUAL_SECONDS = 1;
/** A call that asks for over a minute comes from "Keep searching", and its user expects a wait. */
const PATIENT = { asked: 60, seconds: 8 };

/**
 * Answers as the worker would, in one call. If its time runs out, the function's reply says so.
 * @param {string} name
 * @param {unknown[]} args Options come last.
 * @param {AbortSignal} [signal]
 */
export async function callOnMainThread(name, args, signal) {
  const options = /** @type {import("#wasm").Timed} */ (args.at(-1));
  const asked = options.timeout ?? USUAL_SECONDS;
  const timeout = asked > PATIENT.asked ? PATIENT.seconds : Math.min(asked, USUAL_SECONDS);
  // Lets the page show that it is searching.
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
  return /** @type {any} */ (wasm)[name](...args.slice(0, -1), { ...options, timeout });
}
