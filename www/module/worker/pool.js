// Threads that are kept between calls, of which one for each core works at a time.
import { Thread } from "./thread.js";

/** With two at least, a quick call need not wait for a long one. */
const cores =
  globalThis.navigator?.hardwareConcurrency ??
  globalThis.process?.getBuiltinModule?.("node:os").availableParallelism();
let freeTurns = Math.max(2, cores ?? 0);

/** Those that wait for a turn, in order. @type {Set<() => void>} */
const waiting = new Set();
/** @type {Thread[]} */
const idle = [];

/**
 * Settles as a task does, unless the signal is aborted first.
 * @template Value
 * @param {AbortSignal | undefined} signal
 * @param {() => Promise<Value>} task
 * @param {() => void} abandon
 * @returns {Promise<Value>}
 */
function unlessAborted(signal, task, abandon) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      abandon();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort, { once: true });
    task()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

function passTurn() {
  const [next] = waiting;
  if (waiting.delete(next)) next();
  else freeTurns++;
}

/** One caller's use of one thread. It holds a turn only while it waits for an answer. */
export class Lease {
  #signal;
  /** @type {Thread | undefined} */
  #thread;

  /** @param {AbortSignal | undefined} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   */
  ask(name, args) {
    let work = () => {};
    const inTurn = () =>
      new Promise((resolve) => {
        work = () => resolve(this.#work(name, args).finally(passTurn));
        if (freeTurns === 0) return void waiting.add(work);
        freeTurns--;
        work();
      });
    // A busy thread reads no messages, so the only way to stop it is to end it.
    const abandon = () => waiting.delete(work) || this.#thread?.stop();
    return unlessAborted(this.#signal, inTurn, abandon);
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   */
  async #work(name, args) {
    this.#thread ??= idle.pop() ?? new Thread();
    return this.#thread.ask(name, args);
  }

  /** Gives the thread back. */
  end() {
    if (this.#thread?.isRunning) idle.push(this.#thread);
    this.#thread = undefined;
  }
}
