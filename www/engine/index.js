// The solver as the interface sees it. All boards on a page share what is here.
import { bind } from "built:bound";
import { loadLanguage } from "../messages/index.js";
import { codedError } from "./errors.js";
import { SharedThread } from "./shared-thread.js";
import { loadNamed } from "./wasm-parts.js";

/**
 * After this, the functions of `#wasm` that do no search can be called directly; searches go
 * through `solver`.
 */
export async function loadEngine() {
  // The newest features that the interface needs. docs/hosting.md lists the browsers that have them.
  if (!Array.prototype.with || !CSS.supports("color: color-mix(in srgb, red, red)")) {
    throw codedError("no_simd");
  }
  const [{ functions }] = await Promise.all([loadNamed("whole"), loadLanguage("zh")]);
  bind(functions);
}

export const solver = new SharedThread();
