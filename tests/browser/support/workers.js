/**
 * Gives the page this many cores, and keeps count of its workers in `window.workers`.
 * `crashes(message, calls)` runs in the page and picks the calls that crash their worker.
 */
export function watchWorkers(page, { cores, crashes = () => false }) {
  const install = (value, shouldCrash) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
    const seen = { used: new Set(), alive: new Set(), crashes: 0, calls: 0 };
    window.workers = seen;
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (!["answerJob", "countSolutions"].includes(message.name))
        return postMessage.call(this, message);
      seen.used.add(this);
      seen.alive.add(this);
      const isDoomed = shouldCrash(message, ++seen.calls);
      if (isDoomed) seen.crashes++;
      postMessage.call(this, isDoomed ? { ...message, name: "missing" } : message);
    };
    Worker.prototype.terminate = function () {
      seen.alive.delete(this);
      terminate.call(this);
    };
  };
  return page.addInitScript(`(${install})(${cores}, ${crashes})`);
}

/** How many of the pool's workers were used, are still alive, and crashed. */
export const workerCounts = (page) =>
  page.evaluate(() => {
    const { used, alive, crashes } = window.workers;
    return { used: used.size, alive: alive.size, crashes };
  });
