// Cuts www/ into parts: one for each entry and each `import()`, and one for what several share.
import { basename, relative, resolve } from "node:path";
import json from "@rollup/plugin-json";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { rollup } from "rollup";
import { bundle, minify } from "./bundle.js";
import { swap } from "./output.js";
import { exportsOf } from "./wasm.js";

/**
 * @typedef {object} Part
 * @property {string} code One call of `register`, as www/loader/registry.js takes it.
 * @property {string[]} needs The parts that must run before it.
 * @property {string[]} imports The parts that it may ask for later.
 * @property {string[]} files The source files in it.
 * @property {string[]} catalogues The catalogues of sentences that it names.
 */

const LOADER = "built:loader";
const SENTENCES = "\0#sentences/";
const WASM = "\0#wasm/";

/**
 * @param {Record<string, string>} entries Source files, by the names of their parts.
 * @returns {Promise<Map<string, Part>>}
 */
export async function split(entries) {
  const graph = await rollup({
    input: entries,
    external: [LOADER],
    preserveEntrySignatures: "allow-extension",
    plugins: [waitingModules, stylesAsText, modestLit, nodeResolve({ browser: true }), json()],
    onwarn(warning) {
      if (warning.code !== "CIRCULAR_DEPENDENCY") throw new Error(warning.message);
    },
  });
  const { output } = await graph.generate({
    format: "system",
    generatedCode: "es2015",
    entryFileNames: "[name]",
    chunkFileNames: nameOf,
    // Parts name each other as the registry knows them, and not by relative paths.
    plugins: [
      { name: "names", renderChunk: (code) => code.replace(/(['"])\.\/([\w-]+\1)/g, "$1$2") },
    ],
  });
  const chunks = output.filter((each) => each.type === "chunk");
  return new Map(await Promise.all(chunks.map(partOf)));
}

/**
 * Names a part after its main file: www/page/batch/index.js gives `page-batch`.
 * @param {import("rollup").PreRenderedChunk} chunk
 */
function nameOf({ facadeModuleId, moduleIds }) {
  const file = facadeModuleId ?? moduleIds.at(-1) ?? "";
  const path = file.startsWith(resolve("www")) ? relative("www", file) : `with-${basename(file)}`;
  return path.replace(/(\/index)?\.\w+$/, "").replace(/\W+/g, "-");
}

/**
 * @param {import("rollup").OutputChunk} chunk
 * @returns {Promise<[string, Part]>}
 */
async function partOf({ fileName, code, imports, dynamicImports, moduleIds }) {
  const named = swap(code, "System.register(", `register("${fileName}", `);
  const claims = moduleIds.filter((id) => id.startsWith(SENTENCES));
  return [
    fileName,
    {
      code: await minify(named),
      needs: imports.filter((name) => name !== LOADER),
      imports: dynamicImports,
      files: moduleIds.map((id) => relative(".", id)),
      catalogues: claims.map((id) => id.slice(SENTENCES.length)),
    },
  ];
}

/**
 * `#wasm/NAME` and `#sentences/NAME` are modules that wait for a wasm part and for a catalogue.
 * @type {import("rollup").Plugin}
 */
const waitingModules = {
  name: "waiting modules",
  resolveId(id, importer) {
    if (id === "#wasm")
      this.error(`${importer}: "#wasm" has only types. Import from "#wasm/PART".`);
    return /^#(wasm|sentences)\//.test(id) ? `\0${id}` : null;
  },
  async load(id) {
    const from = (/** @type {string} */ file) => JSON.stringify(resolve("www", file));
    if (id.startsWith(SENTENCES)) {
      return `import { loadCatalogue } from ${from("messages/catalogues.js")};
        await loadCatalogue("${basename(id)}");`;
    }
    if (!id.startsWith(WASM)) return null;
    const name = basename(id);
    return `import { loadNamed } from ${from("engine/wasm-parts.js")};
      export const { ${await exportsOf(name)} } = (await loadNamed("${name}")).functions;`;
  },
};

/** @type {import("rollup").Plugin} */
const stylesAsText = {
  name: "styles as text",
  load: async (id) =>
    id.endsWith(".css") ? `export default ${JSON.stringify(await bundle(id))}` : null,
};

/**
 * Takes only Lit's templates, and keeps it from listing its version in a global of the host page.
 * @type {import("rollup").Plugin}
 */
const modestLit = {
  name: "modest lit",
  resolveId(id, importer) {
    return /^lit(\/|$)/.test(id) ? this.resolve(id.replace("lit", "lit-html"), importer) : null;
  },
  transform: (code, id) =>
    id.endsWith("lit-html.js") ? swap(code, /\w+\.litHtmlVersions\?\?=\[\]/, "[]") : null,
};
