import { compile } from "../engine/compile.js";
import { demandInit } from "./checks.js";

/**
 * An entry's `init`, and a check that it has been awaited.
 * @param {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} instantiate
 * @param {string} packed
 */
export function instanceOf(instantiate, packed) {
  /** @type {Promise<void> | undefined} */
  let starting;
  let isReady = false;
  const start = async () => {
    await instantiate({ module_or_path: await compile(packed) });
    isReady = true;
  };
  return {
    init() {
      starting ??= start();
      return starting;
    },
    demandReady: () => demandInit(isReady),
  };
}
