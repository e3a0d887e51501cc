/** @param {Uint8Array<ArrayBuffer>} input */
export function unpack(input) {
  const inflated = new Blob([input]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated).arrayBuffer();
}
