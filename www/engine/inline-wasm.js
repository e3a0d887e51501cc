import packed from "built:wasm";
import { unpack } from "./unpack.js";

/** The wasm that a module of the npm package carries inside it. */
export const wasmBytes = () => unpack(packed);
