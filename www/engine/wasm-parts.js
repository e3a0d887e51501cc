// The wasm comes in parts. This loads each once, and knows which can answer a call.
import { addressOf, registry, site } from "built:loader";
import { compile } from "./compile.js";
import { dispatch } from "./dispatch.js";
import { codedError } from "./errors.js";
import { unpack } from "./unpack.js";

/** @import { WasmPart } from "built:loader" */
/** @import { Args, Call, Name, Wasm } from "./dispatch.js" */

/**
 * @typedef {object} LoadedWasm
 * @property {WasmPart} part
 * @property {Wasm} functions Ready to call on this thread; only those that `part` lists exist.
 * @property {WebAssembly.Module} module
 * @property {string} workerAddress
 */

/** The keys of a document that say nothing of its rules. Any other needs a part with all rules. */
const PLAIN_KEYS = ["version", "size", "givens", "symbols", "candidates", "title", "author"];

/** @type {Map<WasmPart, Promise<LoadedWasm>>} */
const loading = new Map();
/** @type {LoadedWasm[]} */
const loaded = [];

/**
 * @param {WasmPart} part
 * @param {Call} call
 */
export function canAnswer({ functions, plainUpTo }, { name, args }) {
  if (!functions.includes(name)) return false;
  if (!plainUpTo) return true;
  const subject = Object(args[0]);
  const ruleKeys = subject.givens ? Object.keys(subject) : ["rules"];
  const hasRules = ruleKeys.some((key) => !PLAIN_KEYS.includes(key) && subject[key]?.length);
  return !hasRules && (subject.size ?? 9) <= plainUpTo;
}

/**
 * The part that arrived last of those that can answer: later ones are built for speed.
 * @param {Call} call
 */
export const loadedFor = (call) => loaded.findLast(({ part }) => canAnswer(part, call));

/**
 * Calls a function on this thread, in a part that has been loaded.
 * @template {Name} N
 * @param {N} name
 * @param {Args[N]} args
 */
export function callLoaded(name, args) {
  const wasm = loadedFor({ name, args });
  if (!wasm) throw codedError("part_failed");
  return dispatch(wasm.functions, { name, args });
}

/**
 * A part that can answer: one that is here or on its way, or else the smallest.
 * @param {Call} call
 */
export async function loadFor(call) {
  const part = [...loading.keys(), ...site.wasm].find((each) => canAnswer(each, call));
  if (!part) throw new Error(`No wasm part has the function ${call.name}.`);
  return loadedFor(call) ?? load(part);
}

/**
 * What `import … from "#wasm/NAME"` waits for. In a single file, one wasm stands in for several.
 * @param {string} name
 */
export const loadNamed = (name) =>
  load(site.wasm.find((part) => part.name === name) ?? site.wasm[0]);

/** @param {WasmPart} part */
function load(part) {
  let wasm = loading.get(part);
  if (!wasm) {
    wasm = instantiate(part);
    loading.set(part, wasm);
    wasm.then(
      (ready) => loaded.push(ready),
      // The network may be back by the next call.
      () => loading.delete(part),
    );
  }
  return wasm;
}

/**
 * @param {WasmPart} part
 * @returns {Promise<LoadedWasm>}
 */
async function instantiate(part) {
  // The first part's sentences come with the board.
  const fetch = part.name === "verdict" ? registry.load : registry.import;
  const { functions, packed, workerSource } = await fetch(`wasm-${part.name}`);
  const module = await compile(() => unpack(packed));
  // Before version 115, Chromium's main thread refuses to instantiate a module synchronously.
  await functions.default({ module_or_path: module });
  // A worker's file must have the page's origin, which a widget's need not.
  const workerAddress = site.hasWorkerFiles
    ? addressOf(`worker-${part.name}`)
    : URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return { part, functions, module, workerAddress };
}
