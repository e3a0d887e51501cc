// Calls to the wasm's functions by name, with their types kept.

/** @typedef {typeof import("#wasm")} Wasm */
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
 * The seconds that a call may take, which its last argument gives.
 * @param {Call} call
 */
export const timeoutOf = ({ args }) => /** @type {import("#wasm").Timed} */ (args.at(-1))?.timeout;
