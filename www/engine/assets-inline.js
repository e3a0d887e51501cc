// The wasm and the worker for a script that must stand alone: on another origin, or on file://.
import source from "built:worker";

export { wasmBytes } from "./inline-wasm.js";

/** @type {string | undefined} */
let address;

export function workerAddress() {
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return address;
}
