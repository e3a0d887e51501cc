// Work on every core, with no shared memory.
import { SolverThread } from "../../engine/thread.js";

/**
 * Runs `work` once for each core, each with a worker of its own, and ends the workers afterwards.
 * A worker starts at its first call. If one fails, `control` is aborted to stop the others.
 * @param {AbortController} control
 * @param {(thread: SolverThread) => Promise<void>} work Passes `control.signal` to its calls.
 */
export async function onEveryCore(control, work) {
  const run = async () => {
    const thread = new SolverThread();
    try {
      await work(thread);
    } catch (error) {
      control.abort(error);
    } finally {
      thread.stop();
    }
  };
  await Promise.all(Array.from({ length: coreCount() }, run));
  control.signal.throwIfAborted();
}

export const coreCount = () => navigator.hardwareConcurrency || 2;

const REDRAW_MS = 200;

/**
 * Calls `redraw` at a steady pace until the work ends, and once more then.
 * @param {Promise<unknown>} work
 * @param {() => void} redraw
 */
export async function showProgress(work, redraw) {
  const timer = setInterval(redraw, REDRAW_MS);
  await work.finally(() => clearInterval(timer));
  redraw();
}
