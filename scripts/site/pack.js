import { readFile, writeFile } from "node:fs/promises";
import { compress } from "lzma1";
import { unpack } from "../../www/engine/lzma.js";

/**
 * Compresses bytes for www/engine/lzma.js, and checks that it gives them back.
 * @param {Buffer} bytes
 */
export function pack(bytes) {
  const packed = Buffer.from(compress(bytes, 7));
  if (!bytes.equals(Buffer.from(unpack(packed))))
    throw new Error("The packed wasm does not unpack.");
  return packed;
}

/**
 * A file, packed. That takes seconds, so the result is kept beside the file.
 * @param {string} path
 */
export async function packFile(path) {
  const bytes = await readFile(path);
  const kept = await readFile(`${path}.lzma`).catch(() => undefined);
  if (kept?.length && bytes.equals(Buffer.from(unpack(kept)))) return kept;
  const packed = pack(bytes);
  await writeFile(`${path}.lzma`, packed);
  return packed;
}
