// The three wasm builds: `first` for the verdict on a classic 9×9, `scan` for pictures, and `rest`
// for everything else. This loads each once.
import site from "built:site";
import { addressOf } from "../loader/index.js";
import { compile } from "./compile.js";
import { dispatch } from "./dispatch.js";
import { codedError } from "./errors.js";

/** @import { Args, Name, Wasm } from "./dispatch.js" */

/**
 * @typedef {object} LoadedWasm
 * @property {Wasm & typeof import("#wasm/first")} functions Those of this build, for this thread.
 * @property {WebAssembly.Module} module
 * @property {string} workerAddress
 */

/** @typedef {keyof typeof PARTS} Build */

const PARTS = {
  first: () => import("./parts/first.js"),
  rest: () => import("./parts/rest.js"),
  scan: () => import("./parts/scan.js"),
};

/** @type {Partial<Record<Build, Promise<LoadedWasm>>>} */
const starting = {};
/** @type {Partial<Record<Build, LoadedWasm>>} */
export const loaded = {};

let wanted = Promise.resolve();
let want = () => {};

/** Keeps what nobody has asked for from fetching the rest, until something else has fetched it. */
export function holdBackRest() {
  wanted = new Promise((resolve) => {
    want = resolve;
  });
}

/** What work that nobody has asked for, such as a rating, waits for before it needs the rest. */
export const whenWanted = () => wanted;

/**
 * After a failure, the next call tries again.
 * @param {Build} [build]
 */
export async function loadWasm(build = "rest") {
  return loaded[build] ?? startWasm(build, await PARTS[build]());
}

/**
 * @param {Build} build
 * @param {{ functions: any, packed: string, workerSource?: string }} part
 */
export function startWasm(build, { functions, packed, workerSource = "" }) {
  starting[build] ??= compile(packed).then(async (module) => {
    // Before version 115, Chromium's main thread refuses to instantiate a module synchronously.
    await functions.default({ module_or_path: module });
    // A worker's file must have the page's origin, which a widget's need not.
    const file = site.workers?.[build];
    const workerAddress = file
      ? addressOf(file)
      : URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
    loaded[build] = { functions, module, workerAddress };
    if (build === "rest") want();
    return loaded[build];
  });
  starting[build].catch(() => delete starting[build]);
  return starting[build];
}

/**
 * Calls a function of the rest on this thread, from code that must not wait for it to load.
 * @template {Name} N
 * @param {N} name
 * @param {Args[N]} args
 */
export function callLoaded(name, args) {
  if (!loaded.rest) throw codedError("part_failed");
  return dispatch(loaded.rest.functions, { name, args });
}
