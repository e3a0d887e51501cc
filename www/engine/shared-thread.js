import { SolverThread } from "./thread.js";
import { whenWanted } from "./wasm-parts.js";

/** @import { Args, Name, Replies } from "./dispatch.js" */

/** How long a background call waits first, so that a burst of typing does not start many. */
const IDLE_DELAY_MS = 120;

/** The thread that all boards share, where background work gives way to any other call. */
export class SharedThread extends SolverThread {
  /** @type {Set<AbortController>} */
  #background = new Set();

  /** @type {SolverThread["call"]} */
  call(name, args, signal) {
    for (const attempt of this.#background) attempt.abort();
    return super.call(name, args, signal);
  }

  /**
   * Like `call`, but any other call interrupts it, and it starts again afterwards.
   * @template {Name} N
   * @param {N} name
   * @param {Args[N]} args
   * @param {AbortSignal} signal
   * @returns {Promise<Replies[N]>}
   */
  async callWhenIdle(name, args, signal) {
    await whenWanted();
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, IDLE_DELAY_MS));
      signal.throwIfAborted();
      const attempt = new AbortController();
      signal.addEventListener("abort", () => attempt.abort());
      this.#background.add(attempt);
      try {
        return await super.call(name, args, attempt.signal);
      } catch (error) {
        if (!attempt.signal.aborted) throw error;
      } finally {
        this.#background.delete(attempt);
      }
    }
  }
}
