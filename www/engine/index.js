// The solver as the interface sees it. All boards on a page share what is here.
import { wasmBytes } from "#assets";
import instantiate from "#wasm";
import { compile } from "./compile.js";
import { codedError } from "./errors.js";
import { SharedThread } from "./shared-thread.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/**
 * Compiles the wasm once. After this, the functions of `#wasm` that do no search can be called
 * directly; searches go through `solver`.
 */
export function loadEngine() {
  loading ??= load().catch((error) => {
    // The network may be back by the next call.
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  // The newest features that the interface needs. docs/hosting.md lists the browsers that have them.
  if (!Array.prototype.with || !CSS.supports("color: color-mix(in srgb, red, red)")) {
    throw codedError("no_simd");
  }
  const module = await compile(wasmBytes);
  // Before version 115, Chromium's main thread refuses to instantiate a module synchronously.
  await instantiate({ module_or_path: module });
  return module;
}

export const solver = new SharedThread(loadEngine);
