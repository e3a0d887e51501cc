import { codedError } from "./errors.js";

// A module with one global of type v128, which only an engine with SIMD accepts.
const SIMD_PROBE = [
  0,
  97,
  115,
  109,
  1,
  0,
  0,
  0,
  6,
  22,
  1,
  123,
  0,
  253,
  12,
  ...Array(16).fill(0),
  11,
];

export const hasSimd = () =>
  typeof WebAssembly === "object" && WebAssembly.validate(Uint8Array.from(SIMD_PROBE));

/**
 * Compiles the solver, or throws an error that says why this browser or page cannot.
 * @param {() => Promise<ArrayBuffer>} load
 */
export async function compile(load) {
  if (!hasSimd()) {
    throw codedError("no_simd", {}, "Shudu needs WebAssembly with SIMD.");
  }
  /** @type {ArrayBuffer | undefined} */
  let bytes;
  try {
    bytes = await load();
    return await WebAssembly.compile(bytes);
  } catch (error) {
    // A policy that forbids compiling still allows validating.
    if (bytes && WebAssembly.validate(bytes)) {
      throw codedError("wasm_blocked", {}, "Shudu needs 'wasm-unsafe-eval' in script-src.");
    }
    throw codedError("wasm_failed", {}, `Shudu's solver did not load: ${error}`);
  }
}
