// Calls to the wasm's functions by name, with their types kept.

/** @typedef {Omit<typeof import("built:glue"), "default">} Wasm */
/** @typedef {{ [N in keyof Wasm]: Wasm[N] extends (...args: any) => any ? N : never }[keyof Wasm]} Name */
/** @typedef {{ [N in Name]: Parameters<Wasm[N]> }} Args */
/** @typedef {{ [N in Name]: ReturnType<Wasm[N]> }} Replies */
/** @typedef {{ [N in Name]: (...args: Args[N]) => Replies[N] }} Functions */

/**
 * @template {Name} [N=Name]
 * @typedef {{ name: N, args: Args[N] }} Call
 */

/**
 * How a call to a worker ended.
 * @template {Name} [N=Name]
 * @typedef {{ value: Replies[N] } | { refusal: import("#wasm").Message } | { crash: string }} Outcome
 */

/**
 * @template {Name} N
 * @param {Functions} functions
 * @param {Call<N>} call
 * @returns {Replies[N]}
 */
export const dispatch = (functions, { name, args }) => functions[name](...args);

/**
 * The listener that a call's last argument may give.
 * @param {Call} call
 */
export const listenerOf = ({ args }) =>
  /** @type {{ onProgress?: (progress: unknown) => void }} */ (args.at(-1))?.onProgress;

/**
 * The same call with another listener. A function cannot be posted, so `true` travels in its place.
 * @template {Name} N
 * @param {Call<N>} call
 * @param {true | ((progress: unknown) => void)} onProgress
 * @returns {Call<N>}
 */
export function withListener(call, onProgress) {
  if (!listenerOf(call)) return call;
  const args = [...call.args.slice(0, -1), { ...Object(call.args.at(-1)), onProgress }];
  return { ...call, args: /** @type {Args[N]} */ (args) };
}

/**
 * The seconds that a call may take, which its last argument gives.
 * @param {Call} call
 */
export const timeoutOf = ({ args }) => /** @type {import("#wasm").Timed} */ (args.at(-1))?.timeout;
