import packed from "built:wasm";
import { unpack } from "#unpack";
import { bytesOfBase64 } from "./base64.js";

/** The wasm that this script carries inside it. */
export const wasmBytes = async () => unpack(bytesOfBase64(packed));
