import packed from "built:wasm";
import { bytesOfBase64 } from "./base64.js";
import { unpack } from "./gzip.js";

/** The wasm that this script carries inside it. */
export const wasmBytes = async () => unpack(bytesOfBase64(packed));
