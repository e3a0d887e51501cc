// One worker, in a browser or in Node. It starts from text and is posted the compiled wasm, so it
// needs no file of its own, and nothing of a bundler.
import source from "#built/module-thread.txt";
import { init } from "../index.js";

/** @typedef {import("./serve.js").Outcome} Outcome */

/**
 * @typedef {object} Port
 * @property {(message: unknown) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] Keeps a Node program from ending.
 * @property {() => void} [unref]
 */

/** @type {(message: string, cause?: unknown) => Error} */
const noWorker = (message, cause) =>
  Object.assign(new Error(message, { cause }), { code: "no_worker" });

/** @type {string | undefined} */
let address;

/**
 * @param {(outcome: Outcome) => void} hear
 * @param {(cause: unknown) => void} fail
 * @returns {Port}
 */
function spawn(hear, fail) {
  const isPage = "Worker" in globalThis && "document" in globalThis;
  const node = isPage ? undefined : globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (node) {
    const worker = new node.Worker(source, { eval: true, execArgv: [] });
    return worker.on("message", hear).on("error", fail);
  }
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = fail;
  return worker;
}

const ADVICE =
  "Shudu's worker did not run. It needs Node 20.16 or later, or a page that allows worker-src blob:.";

export class Thread {
  isRunning = true;
  /** @type {Port | undefined} */
  #port;
  /** @type {{ resolve(value: any): void, reject(error: unknown): void } | undefined} */
  #asker;

  /**
   * Calls a function there. Only one call may be under way.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<any>}
   */
  ask(name, args) {
    const answered = new Promise((resolve, reject) => {
      this.#asker = { resolve, reject };
      this.#post(name, args).catch(reject);
    });
    return answered.finally(() => this.#port?.unref?.());
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   */
  async #post(name, args) {
    const module = await init();
    if (!this.isRunning) throw noWorker(ADVICE);
    try {
      this.#port ??= spawn(this.#hear, this.stop);
    } catch (cause) {
      return this.stop(cause);
    }
    this.#port.ref?.();
    try {
      this.#port.postMessage({ module, name, args });
    } catch (cause) {
      const error = new Error("The arguments must be plain data.", { cause });
      throw Object.assign(error, { code: "bad_argument" });
    }
  }

  /** @param {Outcome} outcome */
  #hear = (outcome) => {
    if ("value" in outcome) this.#asker?.resolve(outcome.value);
    else this.#asker?.reject(Object.assign(new Error(outcome.message), outcome.fields));
  };

  /** @param {unknown} [cause] */
  stop = (cause) => {
    this.isRunning = false;
    this.#port?.terminate();
    this.#asker?.reject(noWorker(ADVICE, cause));
  };
}
