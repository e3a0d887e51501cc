// What the entries of the package check before they call their wasm, whose glue checks nothing.

/**
 * Throws a coded error unless `condition` holds.
 * @param {boolean} condition
 * @param {import("./shudu.d.ts").ErrorCode} code
 * @param {string} message
 */
export function demand(condition, code, message) {
  if (!condition) throw Object.assign(new Error(message), { code });
}

/** @param {boolean} isReady */
export const demandInit = (isReady) =>
  demand(isReady, "not_initialised", "Await init() before any other call.");

/** @param {Uint8Array} bytes */
export function demandBytes(bytes) {
  // Unlike `instanceof`, this holds for bytes from another frame too.
  const isBytes = ArrayBuffer.isView(bytes) && bytes.BYTES_PER_ELEMENT === 1;
  demand(isBytes, "bad_argument", "The batch must be a Uint8Array.");
}
