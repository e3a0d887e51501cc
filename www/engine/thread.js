import { listenerOf, timeoutOf, withListener } from "./dispatch.js";
import { codedError } from "./errors.js";
import { callOnMainThread } from "./fallback.js";
import { loadWasm } from "./wasm-parts.js";

/** @import { Args, Call, Name, Outcome, Replies } from "./dispatch.js" */
/** @import { LoadedWasm } from "./wasm-parts.js" */

const START_LIMIT_MS = 10_000;
/** A policy's refusal looks like a failed fetch, so both are tried again, ever less often. */
const FIRST_RETRY_MS = 1_000;
/** A cancelled call usually ends by itself within this, which is cheaper than a new worker. */
const CANCEL_GRACE_MS = 50;
/** A worker this far past a call's own timeout was ended from outside, which fires no event. */
const OVERDUE_MS = 5_000;

/** One lazily started worker, which answers one call at a time. */
export class SolverThread {
  /** @type {Worker | undefined} */
  #worker;
  #wasm;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** How many workers in a row have failed to start, and when the next may be tried. */
  #failedStarts = { count: 0, retryAt: 0 };

  /** @param {"rest" | "scan"} [wasm] The build that has the functions to be called. */
  constructor(wasm = "rest") {
    this.#wasm = wasm;
  }

  /**
   * Calls a wasm function, once the wasm has loaded. Once `signal` is aborted the call
   * rejects, so that a stale answer never reaches the caller.
   * @template {Name} N
   * @param {N} name
   * @param {Args[N]} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<Replies[N]>}
   */
  async call(name, args, signal) {
    const call = { name, args };
    // A download keeps no other call waiting.
    const wasm = await loadWasm(this.#wasm).finally(() => signal?.throwIfAborted());
    const answer = this.#queue.then(async () => {
      let outcome = await this.#attempt(wasm, call, signal);
      if ("crash" in outcome) outcome = await this.#attempt(wasm, call, signal);
      signal?.throwIfAborted();
      if ("crash" in outcome) throw codedError("solver_crashed", {}, outcome.crash);
      if ("refusal" in outcome)
        throw Object.assign(new Error(outcome.refusal.code), outcome.refusal);
      return outcome.value;
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** Ends the worker. A later call starts another. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * @template {Name} N
   * @param {LoadedWasm} wasm
   * @param {Call<N>} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome<N>>}
   */
  async #attempt(wasm, call, signal) {
    signal?.throwIfAborted();
    if (!this.#worker && Date.now() >= this.#failedStarts.retryAt) await this.#start(wasm);
    signal?.throwIfAborted();
    if (!this.#worker) return { value: await callOnMainThread(wasm.functions, call, signal) };
    const timeout = timeoutOf(call);
    return this.#exchange(call, timeout && timeout * 1000 + OVERDUE_MS, signal);
  }

  /** @param {LoadedWasm} wasm */
  async #start({ module, workerAddress }) {
    try {
      this.#worker = new Worker(workerAddress);
      // A policy's refusal comes as an exception in some browsers, and as an event in others.
      await this.#exchange({ module }, START_LIMIT_MS);
    } catch {
      this.stop();
    }
    const { count } = this.#failedStarts;
    this.#failedStarts = this.#worker
      ? { count: 0, retryAt: 0 }
      : { count: count + 1, retryAt: Date.now() + FIRST_RETRY_MS * 2 ** count };
  }

  /**
   * Posts one message and waits for its answer. A worker that gives none is ended.
   * @template {Name} N
   * @param {Call<N> | { module: WebAssembly.Module }} message
   * @param {number} [limitMs]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome<N>>}
   */
  #exchange(message, limitMs, signal) {
    const worker = this.#worker;
    if (!worker) return Promise.resolve({ crash: "The worker was stopped." });
    return new Promise((resolve) => {
      const listener = "name" in message ? listenerOf(message) : undefined;
      worker.postMessage("name" in message ? withListener(message, true) : message);
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      /** @param {Outcome<N>} outcome */
      const settle = (outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        worker.onmessage = worker.onerror = null;
        if ("crash" in outcome) this.stop();
        resolve(outcome);
      };
      /** @param {number} ms */
      const giveUpAfter = (ms) => {
        clearTimeout(timer);
        timer = setTimeout(() => settle({ crash: "The worker gave no answer." }), ms);
      };
      const cancel = () => giveUpAfter(CANCEL_GRACE_MS);
      if (limitMs) giveUpAfter(limitMs);
      signal?.addEventListener("abort", cancel);
      worker.onmessage = ({ data }) =>
        "progress" in data ? listener?.(data.progress) : settle(data);
      worker.onerror = (event) => {
        // Keeps the error out of the host page's own handlers.
        event.preventDefault();
        settle({ crash: event.message || "The worker failed." });
      };
    });
  }
}
