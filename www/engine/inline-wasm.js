import packed from "built:wasm";
import { unpack } from "#unpack";

/** The wasm that this script carries inside it. */
export async function wasmBytes() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return unpack(bytes);
}
