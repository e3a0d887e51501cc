// Bundles that stand alone: style sheets, the loader, workers and the modules of the npm package.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { binding } from "./wasm.js";

const BROWSERS = ["chrome96", "firefox113", "safari16.4"];

/**
 * Bundles a script or a style sheet into one minified text.
 * @param {string} entry
 * @param {object} [options]
 * @param {"iife" | "esm"} [options.format]
 * @param {string} [options.globalName] The variable that an iife's exports go in.
 * @param {string} [options.wasm] The part that `#wasm` and `built:wasm` stand for.
 * @param {object} [options.precache] What the service worker caches.
 * @returns {Promise<string>}
 */
export async function bundle(
  entry,
  { format = "iife", globalName, wasm = "whole", precache } = {},
) {
  const result = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    globalName,
    target: BROWSERS,
    legalComments: "eof",
    // The glue's own loader is the only reader of this, and it is never called.
    define: { "import.meta.url": '""' },
    plugins: [generatedModules(wasm, precache)],
  });
  const { text } = result.outputFiles[0];
  return entry.endsWith(".css") ? text : inAscii(text);
}

/** @param {string} script */
export async function minify(script) {
  const { code } = await transform(script, {
    minify: true,
    target: BROWSERS,
    legalComments: "eof",
  });
  return inAscii(code);
}

/**
 * Escapes keep a classic script intact in a host page of any encoding. esbuild writes them itself,
 * but not in regular expressions or tagged templates.
 * @param {string} script
 */
export function inAscii(script) {
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[\u0080-\uffff]/g, escaped);
}

/**
 * Serves `#wasm`, and the `built:` modules that www/modules.d.ts declares.
 * @param {string} wasm
 * @param {object} [precache]
 * @returns {import("esbuild").Plugin}
 */
function generatedModules(wasm, precache) {
  /** @type {Record<string, () => Promise<unknown>>} */
  const values = {
    "built:precache": async () => precache,
    "built:wasm": () => readFile(binding(wasm, ".base64"), "utf8"),
  };
  return {
    name: "generated modules",
    setup(hooks) {
      hooks.onResolve({ filter: /^#wasm/ }, () => ({ path: binding(wasm, ".js") }));
      hooks.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      hooks.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await values[path]())}`,
      }));
    },
  };
}
