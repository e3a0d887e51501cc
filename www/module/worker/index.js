// shudu-worker.mjs: the module's functions on other threads. shudu-worker.d.ts documents it.
import { Lease } from "./pool.js";

/** @typedef {typeof import("../shudu-worker.d.ts")} Api */
/** @typedef {import("../shudu-worker.d.ts").Abortable} Abortable */

/**
 * A signal cannot be posted. Options of the wrong type go on as they are, to be refused.
 * @param {Abortable | undefined} options
 */
function takeSignal(options) {
  if (!options || typeof options !== "object") return { signal: undefined, rest: options };
  const { signal, ...rest } = options;
  return { signal, rest: Object.keys(rest).length ? rest : undefined };
}

/**
 * @param {string} name
 * @param {unknown[]} inputs
 * @param {Abortable | undefined} options
 */
async function call(name, inputs, options) {
  const { signal, rest } = takeSignal(options);
  const lease = new Lease(signal);
  return lease.ask(name, [...inputs, rest]).finally(() => lease.end());
}

/** @type {(name: string) => (input: unknown, options?: Abortable) => Promise<any>} */
const promised = (name) => (input, options) => call(name, [input], options);

export const candidates = promised("candidates");
export const convert = promised("convert");
export const count = promised("count");
export const diagnose = promised("diagnose");
export const explain = promised("explain");
export const hint = promised("hint");
export const rate = promised("rate");
export const search = promised("search");
export const solve = promised("solve");
export const solveBatch = promised("solveBatch");
export const split = promised("split");
export const steps = promised("steps");

/** @type {Api["generate"]} */
export const generate = (options) => call("generate", [], options);

/** Frees the thread of a list that was dropped half-way. @type {FinalizationRegistry<Lease>} */
const dropped = new FinalizationRegistry((lease) => lease.end());

/** @type {Api["solutions"]} */
export function solutions(puzzle, options) {
  const { signal, rest } = takeSignal(options);
  const lease = new Lease(signal);
  const list = listOn(lease, [puzzle, rest], signal);
  dropped.register(list, lease);
  return list;
}

/**
 * @param {Lease} lease
 * @param {unknown[]} args
 * @param {AbortSignal | undefined} signal
 */
async function* listOn(lease, args, signal) {
  try {
    /** @type {string[] | undefined} */
    let lines = await lease.ask("startList", args);
    for (; lines; lines = await lease.ask("continueList", [])) {
      for (const line of lines) {
        signal?.throwIfAborted();
        yield line;
      }
    }
  } finally {
    lease.end();
  }
}
