/** @import { Message } from "#wasm" */
/** @import { Code } from "../messages/index.js" */

/**
 * An error that carries a message's code, as those from wasm do.
 * @param {Code} code
 * @param {Message["args"]} [args]
 * @param {string} [text] The error's own message, where it may reach a programmer.
 */
export const codedError = (code, args = {}, text = code) =>
  Object.assign(new Error(text), { code, args });

/**
 * What to tell the user about anything that was thrown.
 * @param {unknown} error
 * @returns {Message}
 */
export function messageOf(error) {
  const { code, args } = /** @type {Partial<Message>} */ (error ?? {});
  if (typeof code === "string" && args) return { code, args };
  console.error(error);
  return { code: "solver_crashed", args: {} };
}

/**
 * Whether a failure is one of loading, which another try may mend.
 * @param {Message} [message]
 */
export const isRetryable = (message) => ["part_failed", "wasm_failed"].includes(`${message?.code}`);

/**
 * Whether a request ended because its signal was aborted.
 * @param {unknown} error
 */
export const isCancellation = (error) =>
  error instanceof DOMException && error.name === "AbortError";
