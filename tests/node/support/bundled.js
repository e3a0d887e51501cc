import { resolve } from "node:path";
import { runInThisContext } from "node:vm";
import { Parts } from "../../../scripts/site/parts.js";

/** The exports of a file that imports from www/, bundled as the page is. It needs a `document`. */
export async function importBundled(file) {
  const entry = `data:text/javascript,globalThis.bundled=import(${JSON.stringify(resolve(file))})`;
  runInThisContext((await Parts.build({ entry })).whole("entry"));
  return globalThis.bundled;
}
