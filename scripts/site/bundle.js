import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { swap } from "./output.js";

export const isRelease = process.env.TRUNK_PROFILE === "release";

export const WORKER = "www/engine/worker.js";

/** The folder with the wasm and its glue. */
export const BINDINGS = resolve("target/bindings/full");

/**
 * Bundles a script or a style sheet into one minified text.
 * @param {string} entry
 * @param {object} [options]
 * @param {"iife" | "esm"} [options.format]
 * @param {{ wasm: string, worker: string }} [options.files] The addresses of the wasm and the
 *   worker. Without them, both go inside the script.
 * @param {object} [options.precache] What the service worker caches.
 * @returns {Promise<string>}
 */
export async function bundle(entry, { format = "iife", files, precache } = {}) {
  const result = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: ["chrome96", "firefox113", "safari16.4"],
    legalComments: "eof",
    alias: {
      // Only the templates are used, and the rest would be bundled for its side effects.
      lit: "lit-html",
      "#wasm": join(BINDINGS, "shudu.js"),
      "#assets": resolve(`www/engine/assets-${files ? "fetched" : "inline"}.js`),
    },
    // The glue's own loader is the only reader of this, and it is never called.
    define: { "import.meta.url": '""' },
    plugins: [generatedModules(files, precache), stylesAsText, modestLit],
  });
  const { text } = result.outputFiles[0];
  return entry.endsWith(".css") ? text : inAscii(text);
}

/**
 * Escapes keep a classic script intact in a host page of any encoding. esbuild writes them itself,
 * but not in regular expressions or tagged templates.
 * @param {string} script
 */
function inAscii(script) {
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[\u0080-\uffff]/g, escaped);
}

/**
 * Serves the `built:` modules that www/modules.d.ts declares.
 * @param {object} [files]
 * @param {object} [precache]
 * @returns {import("esbuild").Plugin}
 */
function generatedModules(files, precache) {
  /** @type {Record<string, () => Promise<unknown>>} */
  const values = {
    "built:files": async () => files,
    "built:precache": async () => precache,
    "built:worker": () => bundle(WORKER),
    "built:wasm": async () => {
      const bytes = await readFile(join(BINDINGS, "shudu_bg.wasm"));
      return gzipSync(bytes, { level: isRelease ? 9 : 1 }).toString("base64");
    },
  };
  return {
    name: "generated modules",
    setup(hooks) {
      hooks.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      hooks.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await values[path]())}`,
      }));
    },
  };
}

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles as text",
  setup(hooks) {
    hooks.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: join(resolveDir, path), namespace: "text" } : undefined,
    );
    hooks.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
  },
};

/**
 * Keeps Lit from listing its version in a global of the host page.
 * @type {import("esbuild").Plugin}
 */
const modestLit = {
  name: "modest lit",
  setup(hooks) {
    hooks.onLoad({ filter: /lit-html\.js$/ }, async ({ path }) => ({
      contents: swap(await readFile(path, "utf8"), /\w+\.litHtmlVersions\?\?=\[\]/, "[]"),
    }));
  },
};
