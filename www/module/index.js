// shudu.mjs: the solver with no interface, for browsers and Node. shudu.d.ts documents it.
import packed from "#built/rest/packed.txt";
import { compile } from "../engine/compile.js";
import { start } from "./calls.js";

export * from "./functions.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let starting;

/** It gives the compiled wasm, so that shudu-worker.mjs needs no copy of its own. */
export function init() {
  starting ??= compile(packed).then(start);
  return starting;
}
