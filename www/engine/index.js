// The solver as the interface sees it. All boards on a page share what is here.
import { wasmBytes } from "#assets";
import { initSync } from "#wasm";
import { compile } from "./compile.js";
import { SharedThread } from "./shared-thread.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/**
 * Compiles the wasm once. After this, the functions of `#wasm` that do no search can be called
 * directly; searches go through `solver`.
 */
export function loadEngine() {
  loading ??= compile(wasmBytes).then((module) => {
    initSync({ module });
    return module;
  });
  return loading;
}

export const solver = new SharedThread(loadEngine);
