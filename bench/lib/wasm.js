import { readFileSync } from "node:fs";

/**
 * Loads the last build's wasm, quick or release, with all the functions that the page calls.
 * @param {string} [build]
 * @returns {Promise<typeof import("#wasm")>}
 */
export async function loadWasm(build = "rest") {
  const folder = new URL(`../../target/bindings/${build}/`, import.meta.url);
  const wasm = await import(new URL("shudu.js", folder).href);
  wasm.initSync({ module: readFileSync(new URL("shudu_bg.wasm", folder)) });
  return wasm;
}

/**
 * A classic puzzle's line, as the document that a board's functions take.
 * @param {string} line
 */
export const documentOf = (line) => ({ version: 1, size: 9, givens: line.replaceAll("0", ".") });
