import { workerAddress } from "#assets";
import { codedError } from "./errors.js";
import { callOnMainThread } from "./fallback.js";

/** @typedef {typeof import("#wasm")} Wasm */
/** @typedef {{ [N in keyof Wasm as Wasm[N] extends (...args: any) => any ? N : never]: Wasm[N] }} Functions */
/** @typedef {{ value?: any, refusal?: import("#wasm").Message, crash?: string }} Outcome */

const START_LIMIT_MS = 10_000;
/** A policy's refusal looks like a failed fetch, so both are tried again, ever less often. */
const FIRST_RETRY_MS = 1_000;
/** A cancelled call usually ends by itself within this, which is cheaper than a new worker. */
const CANCEL_GRACE_MS = 50;
/** A worker this far past a call's own timeout was ended from outside, which fires no event. */
const OVERDUE_MS = 5_000;

/** One lazily started worker, which answers calls in the order that they were made. */
export class SolverThread {
  #loadModule;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** How many workers in a row have failed to start, and when the next may be tried. */
  #failedStarts = { count: 0, retryAt: 0 };

  /** @param {() => Promise<WebAssembly.Module>} loadModule */
  constructor(loadModule) {
    this.#loadModule = loadModule;
  }

  /**
   * Calls a wasm function. Once `signal` is aborted the call rejects, so that a stale answer
   * never reaches the caller.
   * @template {keyof Functions} Name
   * @param {Name} name
   * @param {Parameters<Functions[Name]>} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<ReturnType<Functions[Name]>>}
   */
  call(name, args, signal) {
    const answer = this.#queue.then(async () => {
      let outcome = await this.#attempt(name, args, signal);
      if (outcome.crash) outcome = await this.#attempt(name, args, signal);
      signal?.throwIfAborted();
      if (outcome.crash) throw codedError("solver_crashed", {}, outcome.crash);
      if (outcome.refusal) throw Object.assign(new Error(outcome.refusal.code), outcome.refusal);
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
   * @param {keyof Functions} name
   * @param {unknown[]} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  async #attempt(name, args, signal) {
    signal?.throwIfAborted();
    if (!this.#worker && Date.now() >= this.#failedStarts.retryAt) await this.#start();
    signal?.throwIfAborted();
    if (!this.#worker) return { value: await callOnMainThread(name, args, signal) };
    const { timeout } = /** @type {{ timeout?: number }} */ (args.at(-1) ?? {});
    return this.#exchange({ name, args }, timeout && timeout * 1000 + OVERDUE_MS, signal);
  }

  async #start() {
    const module = await this.#loadModule();
    try {
      this.#worker = new Worker(workerAddress());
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
   * @param {object} message
   * @param {number} [limitMs]
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  #exchange(message, limitMs, signal) {
    const worker = this.#worker;
    if (!worker) return Promise.resolve({ crash: "The worker was stopped." });
    return new Promise((resolve) => {
      worker.postMessage(message);
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      /** @param {Outcome} outcome */
      const settle = (outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        worker.onmessage = worker.onerror = null;
        if (outcome.crash) this.stop();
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
      worker.onmessage = ({ data }) => settle(data);
      worker.onerror = (event) => {
        // Keeps the error out of the host page's own handlers.
        event.preventDefault();
        settle({ crash: event.message || "The worker failed." });
      };
    });
  }
}
