// Searching on the main thread, for pages whose policy blocks workers.
import { dispatch, timeoutOf } from "./dispatch.js";

/** @import { Call, Functions, Name } from "./dispatch.js" */

/** The page stands still for as long as a search lasts, so it is cut short. */
const USUAL_SECONDS = 1;
/** A call that asks for over a minute comes from "Keep searching", and its user expects a wait. */
const PATIENT = { asked: 60, seconds: 8 };

/**
 * Answers as the worker would, in one call. If its time runs out, the function's reply says so.
 * @template {Name} N
 * @param {Functions} functions
 * @param {Call<N>} call
 * @param {AbortSignal} [signal]
 */
export async function callOnMainThread(functions, call, signal) {
  const asked = timeoutOf(call) ?? USUAL_SECONDS;
  const timeout = asked > PATIENT.asked ? PATIENT.seconds : Math.min(asked, USUAL_SECONDS);
  const args = /** @type {typeof call.args} */ ([
    ...call.args.slice(0, -1),
    { ...Object(call.args.at(-1)), timeout },
  ]);
  // Lets the page show that it is searching.
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
  return dispatch(functions, { ...call, args });
}
