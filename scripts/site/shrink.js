// What makes the widget's script smaller than a plain bundle: packed sentences, and the wasm's glue
// once for both the page and the worker.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { bindings, bundle, WORKER } from "./bundle.js";
import { pack } from "./pack.js";

/** @typedef {import("esbuild").Plugin} Plugin */

/**
 * Serves modules from their source text, ahead of any other meaning of their names.
 * @param {Record<string, string>} sources
 * @returns {Plugin}
 */
const modules = (sources) => ({
  name: "modules",
  setup(hooks) {
    const namespace = "shrunk";
    hooks.onResolve({ filter: /^(#|built:)/ }, ({ path }) =>
      path in sources ? { path, namespace } : undefined,
    );
    hooks.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: sources[path] }));
  },
});

/** @type {Plugin} */
const packedSentences = {
  name: "packed sentences",
  setup(hooks) {
    hooks.onLoad({ filter: /messages[/\\]board\.js$/ }, () => ({
      contents: 'export * from "./www/widget/sentences.js";',
      resolveDir: resolve("."),
    }));
  },
};

/** The codes, then each language's sentences in the same order. */
async function sentences() {
  const catalogue = await bundle("www/messages/board.js", { format: "esm" });
  const { en, zh } = await import(`data:text/javascript;base64,${btoa(catalogue)}`);
  const codes = Object.keys(en);
  const table = [codes, Object.values(en), codes.map((code) => zh[code])];
  return pack(Buffer.from(JSON.stringify(table))).toString("base64");
}

/** The glue's exports, and the glue as one function that needs nothing outside itself. */
async function glue() {
  const path = join(bindings("widget"), "shudu.js");
  const exported = (await readFile(path, "utf8")).matchAll(/^export (?:function|class) (\w+)/gm);
  const names = `{ initSync, ${[...exported].map((match) => match[1])} }`;
  const { outputFiles } = await build({
    stdin: {
      contents: `import init, ${names} from ${JSON.stringify(path)}; glued = { init, ...${names} };`,
      resolveDir: ".",
    },
    bundle: true,
    write: false,
    format: "esm",
  });
  return { names, factory: `function glue() { let glued; ${outputFiles[0].text} return glued; }` };
}

/** @returns {Promise<Plugin[]>} */
export async function shrinkers() {
  const { names, factory } = await glue();
  const plugins = [modules({ "#wasm": `export const ${names} = glued;` })];
  const worker = JSON.stringify(await bundle(WORKER, { wasm: "widget", plugins }));
  const sources = {
    "built:glue": `export default ${factory}`,
    "#wasm": `import glue from "built:glue"; const glued = glue(); export const ${names} = glued; export default glued.init;`,
    "built:worker": `import glue from "built:glue"; export default "const glued=(" + glue + ")();" + ${worker};`,
    "built:sentences": `export default "${await sentences()}";`,
  };
  return [modules(sources), packedSentences];
}
