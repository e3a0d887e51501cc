import { codedError } from "./errors.js";

/** A module with one global of type v128, which only an engine with SIMD accepts. */
const SIMD_PROBE = `\0asm\x01\0\0\0\x06\x16\x01\x7b\0\xfd\x0c${"\0".repeat(16)}\x0b`;

/** @param {string} text One character for each byte. */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} packed */
function unpack(packed) {
  const zipped = new Blob([bytesOf(atob(packed))]).stream();
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const hasSimd = () =>
  typeof WebAssembly === "object" && WebAssembly.validate(bytesOf(SIMD_PROBE));

/**
 * Compiles the solver, or throws an error that says why this browser or page cannot.
 * @param {string} packed The wasm, gzipped and in base 64.
 */
export async function compile(packed) {
  if (!hasSimd()) {
    throw codedError("no_simd", {}, "Shudu needs WebAssembly with SIMD.");
  }
  /** @type {ArrayBuffer | undefined} */
  let bytes;
  try {
    bytes = await unpack(packed);
    return await WebAssembly.compile(bytes);
  } catch (error) {
    // A policy that forbids compiling still allows validating.
    if (bytes && WebAssembly.validate(bytes)) {
      throw codedError("wasm_blocked", {}, "Shudu needs 'wasm-unsafe-eval' in script-src.");
    }
    throw codedError("wasm_failed", {}, `Shudu's solver did not load: ${error}`);
  }
}
