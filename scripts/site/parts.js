// Rspack cuts www/ into parts at each `import()`. Every script that a visitor runs is made of them.
import { resolve } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";
import { BROWSERS } from "./bundle.js";
import { BUILT } from "./wasm.js";

export const ENTRIES = { page: "./www/page/main.js", board: "./www/widget/main.js" };

/** The global list on which parts announce themselves. */
export const PARTS_GLOBAL = "shuduParts";

/** A byte order mark keeps a classic script intact in a host page of any encoding. */
export const UTF8_MARK = "\ufeff";

/**
 * Each wasm and each group of sentences is a part by itself, under a name that code can ask for.
 * @param {import("@rspack/core").Module} module
 */
function nameOfData(module) {
  const path = module.nameForCondition() ?? "";
  const wasm = /(?:bindings|engine\/parts)\/(first|rest|scan)\b/.exec(path);
  return wasm ? `wasm-${wasm[1]}` : /bindings\/sentences\/([\w-]+)/.exec(path)?.[1];
}

/**
 * @param {Record<string, string>} entries
 * @param {boolean} minimize
 * @returns {import("@rspack/core").Configuration}
 */
const configuration = (entries, minimize) => ({
  mode: "production",
  devtool: false,
  performance: false,
  target: `browserslist:${Object.entries(BROWSERS).map((browser) => browser.join(" "))}`,
  entry: Object.fromEntries(
    Object.entries(entries).map(([name, file]) => [name, ["./www/loader/index.js", file]]),
  ),
  externals: { "built:site": "var shuduSite" },
  output: {
    filename: "[name]",
    chunkFilename: "[id]",
    publicPath: "",
    globalObject: "globalThis",
    chunkLoadingGlobal: PARTS_GLOBAL,
    chunkLoadTimeout: 600_000,
  },
  resolve: {
    // Only Lit's templates are used.
    alias: { "#wasm$": resolve("www/engine/rest.js"), "#built": BUILT, lit: "lit-html" },
  },
  module: {
    parser: { javascript: { url: false, worker: false, exportsPresence: "error" } },
    rules: [
      { test: /\.txt$/, type: "asset/source" },
      { test: /\.css$/, type: "asset/source", loader: resolve("scripts/site/bundle.js") },
    ],
  },
  plugins: [new rspack.DefinePlugin({ "import.meta.url": '""' })],
  optimization: {
    minimize,
    minimizer: [new rspack.SwcJsMinimizerRspackPlugin({ test: /./ })],
    chunkIds: "named",
    splitChunks: {
      chunks: "async",
      minSize: 2000,
      cacheGroups: {
        defaultVendors: false,
        data: { test: (module) => Boolean(nameOfData(module)), name: nameOfData, enforce: true },
      },
    },
  },
});

export class Parts {
  /** Each entry's code. @type {Map<string, string>} */
  entries = new Map();
  /** The code of all that may be loaded later, by the ids that it is asked for. @type {Map<string, string>} */
  later = new Map();
  /** The ids that each entry may ask for. @type {Map<string, string[]>} */
  #reach = new Map();

  /**
   * @param {Record<string, string>} [entries] Source files, by name.
   * @param {boolean} [minimize]
   */
  static async build(entries = ENTRIES, minimize = false) {
    const compiler = rspack(configuration(entries, minimize));
    compiler.hooks.shouldEmit.tap("in memory", () => false);
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || stats.hasErrors() || stats.hasWarnings()) {
      throw new Error(stats?.toString("errors-warnings"));
    }
    const parts = new Parts();
    for (const chunk of stats.compilation.chunks) {
      const id = `${chunk.id}`;
      const code = `${stats.compilation.getAsset(id)?.source.source()}`;
      if (!chunk.hasRuntime()) parts.later.set(id, code);
      else {
        parts.entries.set(id, code);
        parts.#reach.set(id, [...chunk.getAllAsyncChunks()].map(({ id }) => `${id}`).sort());
      }
    }
    await promisify(compiler.close.bind(compiler))();
    return parts;
  }

  /**
   * The ids of the parts that an entry may ask for.
   * @param {string} entry
   */
  reach = (entry) => this.#reach.get(entry) ?? [];

  /**
   * A statement that runs an entry.
   * @param {string} entry
   * @param {string} site The source of its `built:site`.
   */
  start = (entry, site) => `(shuduSite=>{${this.entries.get(entry)}\n})(${site});\n`;

  /**
   * The same, with all its parts inside, so that it fetches nothing.
   * @param {string} entry
   * @param {string} [site]
   */
  whole(entry, site = "{}") {
    const parts = this.reach(entry).map((id) => `${this.later.get(id)};\n`);
    return parts.join("") + this.start(entry, site);
  }

  /**
   * Writes each part under a name that ends in its own hash, and returns the names by id.
   * @param {import("./output.js").Output} output
   */
  async write(output) {
    /** @type {Record<string, string>} */
    const files = {};
    for (const [id, code] of this.later) {
      // An id is made of paths: that of www/page/share/index.js gives `page-share`.
      const [name] = id.replace(/^www_/, "").split(/(?:_index)?_(?:js|css)\b/);
      const file = `parts/${name.replace(/[\W_]+/g, "-")}.js`;
      files[id] = await output.writeHashed(file, UTF8_MARK + code);
    }
    return files;
  }
}
