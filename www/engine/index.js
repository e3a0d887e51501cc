// The solver as the interface sees it. All boards on a page share what is here.
import { hasSimd } from "./compile.js";
import { codedError } from "./errors.js";
import { SharedThread } from "./shared-thread.js";

/** Throws a coded error in a browser that is too old. docs/hosting.md lists those that are not. */
export function checkBrowser() {
  const hasStyles = CSS.supports("color: color-mix(in srgb, red, red)");
  if (!hasSimd() || !Array.prototype.with || !hasStyles) throw codedError("no_simd");
}

/** Runs searches in a worker. A function that does no search is imported from `#wasm`. */
export const solver = new SharedThread();
