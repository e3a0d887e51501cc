// All the parts of one build, and the scripts that start with some of them inside.
import { readFile } from "node:fs/promises";
import { bundle, inAscii } from "./bundle.js";
import { fingerprint } from "./output.js";
import { catalogueNames, LANGUAGES, sentencesOf } from "./sentences.js";
import { split } from "./split.js";
import { binding, exportsOf, WASM_PARTS } from "./wasm.js";

/** @import { Part } from "./split.js" */

export const ENTRIES = { page: "www/page/main.js", board: "www/widget/main.js" };
/** The wasm parts that the page and shudu-board.js fetch. */
export const FETCHED_WASM = Object.keys(WASM_PARTS).filter((name) => name !== "widget");

/**
 * A part that only exports values.
 * @param {string} name
 * @param {string} object Their source text.
 */
const valuesPart = (name, object) =>
  `register("${name}",[],publish=>({execute(){publish(${object})}}));\n`;

/**
 * @param {string} language
 * @param {string} name
 * @param {string[]} catalogues
 */
const sentencesPart = (language, name, catalogues) =>
  valuesPart(`${language}-${name}`, inAscii(JSON.stringify(sentencesOf(language, catalogues))));

export class Parts {
  #scripts;
  #loader;
  /** The catalogues that no file names. */
  #later;
  /** Each part's call of `register`. @type {Map<string, string>} */
  #code = new Map();
  /** Each wasm part's worker. @type {Map<string, string>} */
  #workers = new Map();
  /** @type {Map<string, import("built:loader").WasmPart>} */
  #wasm = new Map();
  version = "";

  /** @param {Record<string, string>} [entries] */
  static async build(entries = ENTRIES) {
    const [scripts, loader, serve] = await Promise.all([
      split(entries),
      bundle("www/loader/start.js", { globalName: "loader" }),
      bundle("www/engine/worker.js", { globalName: "worker" }),
    ]);
    const parts = new Parts(scripts, loader);
    await Promise.all(Object.keys(WASM_PARTS).map((name) => parts.#addWasm(name, serve)));
    parts.version = fingerprint(
      [...parts.#code.keys()]
        .sort()
        .map((name) => parts.code(name))
        .join(),
    );
    return parts;
  }

  /**
   * @param {Map<string, Part>} scripts
   * @param {string} loader
   */
  constructor(scripts, loader) {
    this.#scripts = scripts;
    this.#loader = loader;
    for (const [name, { code }] of scripts) this.#code.set(name, code);
    const named = new Set([...scripts.values()].flatMap(({ catalogues }) => catalogues));
    this.#later = catalogueNames().filter((name) => !named.has(name));
    for (const language of LANGUAGES) {
      for (const name of [...named, "later"]) {
        const catalogues = name === "later" ? this.#later : [name];
        this.#code.set(`${language}-${name}`, sentencesPart(language, name, catalogues));
      }
    }
  }

  /**
   * @param {string} name
   * @param {string} serve
   */
  async #addWasm(name, serve) {
    const glue = await bundle(binding(name, ".js"), { globalName: "wasm" });
    const worker = `${glue}${serve}worker.serve(wasm);`;
    const packed = await readFile(binding(name, ".base64"), "utf8");
    const values = `{functions:(()=>{${glue}return wasm})(),workerSource:${JSON.stringify(worker)},packed:"${packed}"}`;
    this.#code.set(`wasm-${name}`, valuesPart(`wasm-${name}`, values));
    this.#workers.set(name, worker);
    this.#wasm.set(name, {
      name,
      functions: await exportsOf(name),
      plainUpTo: WASM_PARTS[name].plainUpTo,
    });
  }

  /** @param {string} name */
  code(name) {
    const code = this.#code.get(name);
    if (code === undefined) throw new Error(`There is no part called ${name}.`);
    return code;
  }

  /**
   * What must arrive before an entry can run.
   * @param {string} entry
   * @param {string[]} [languages]
   */
  first(entry, languages = ["en"]) {
    return this.#reach(entry, ({ needs }) => needs, languages);
  }

  /**
   * All that an entry may ask for, but wasm.
   * @param {string} entry
   * @param {RegExp} [leftOut] Source files whose `import()` is never reached.
   */
  all(entry, leftOut) {
    const isKept = (/** @type {string} */ name) =>
      !this.#scripts.get(name)?.files.some((file) => leftOut?.test(file));
    const next = (/** @type {Part} */ part) => [...part.needs, ...part.imports.filter(isKept)];
    return [...this.#reach(entry, next, LANGUAGES), ...LANGUAGES.map((each) => `${each}-later`)];
  }

  /**
   * @param {string} entry
   * @param {(part: Part) => string[]} next
   * @param {string[]} languages
   */
  #reach(entry, next, languages) {
    const names = new Set([entry]);
    for (const name of names) {
      const part = this.#scripts.get(name);
      if (!part) continue;
      const sentences = part.catalogues.flatMap((each) => languages.map((tag) => `${tag}-${each}`));
      for (const other of [...next(part), ...sentences]) names.add(other);
    }
    return [...names];
  }

  /**
   * The names of the parts that an entry fetches.
   * @param {string} entry
   */
  fetched(entry) {
    const first = this.first(entry);
    const later = this.all(entry).filter((name) => !first.includes(name));
    return [...later, ...FETCHED_WASM.map((name) => `wasm-${name}`)];
  }

  /** @param {string} name */
  fileName(name) {
    return `parts/${name}-${this.version}.js`;
  }

  /** @param {import("./output.js").Output} output */
  async write(output) {
    for (const name of new Set(Object.keys(ENTRIES).flatMap((entry) => this.fetched(entry)))) {
      const script = `document.dispatchEvent(new CustomEvent("shudu-part-${this.version}",{detail:register=>{${this.code(name)}}}));\n`;
      await output.write(this.fileName(name), script);
    }
    for (const name of FETCHED_WASM) {
      await output.write(this.fileName(`worker-${name}`), `${this.#workers.get(name)}`);
    }
  }

  /**
   * A script that runs an entry, and fetches whatever it does not carry. Its value is a promise of
   * the entry's exports.
   * @param {string} entry
   * @param {object} [options]
   * @param {string[]} [options.carries] The code of the parts to put inside it.
   * @param {string[]} [options.wasm] The wasm parts that it may use.
   * @param {boolean} [options.hasWorkerFiles]
   * @param {boolean} [options.hasExtras]
   * @param {string} [options.fetch] The source of a function that fetches a part.
   */
  script(entry, options = {}) {
    const {
      carries = this.first(entry).map((name) => this.code(name)),
      wasm = FETCHED_WASM,
      fetch,
    } = options;
    const { hasWorkerFiles = false, hasExtras = true } = options;
    const site = {
      version: this.version,
      wasm: wasm.map((name) => this.#wasm.get(name)),
      hasWorkerFiles,
      hasExtras,
    };
    const start = `const{register,load}=loader.start(${JSON.stringify(site)},${fetch ?? ""});`;
    const carried = carries.join("");
    // On a server there is no document, and importing the script does nothing.
    return `globalThis.document&&(()=>{${this.#loader}${start}\n${carried}return load("${entry}")})();\n`;
  }

  /**
   * A script that fetches nothing.
   * @param {string} entry
   * @param {string[]} wasm The first stands in for the parts that are not listed.
   * @param {{ files: RegExp, catalogues: string[] }} [leftOut]
   */
  singleScript(entry, wasm, leftOut) {
    const names = [...this.all(entry, leftOut?.files), ...wasm.map((name) => `wasm-${name}`)];
    const later = this.#later.filter((name) => !leftOut?.catalogues.includes(name));
    const carries = names.map((name) =>
      name === `${name.slice(0, 2)}-later`
        ? sentencesPart(name.slice(0, 2), "later", later)
        : this.code(name),
    );
    return this.script(entry, { carries, wasm, hasExtras: !leftOut });
  }

  /**
   * A module that names each part in an `import()`, so that an app's own bundler ships them.
   * @param {string} entry
   */
  forBundlers(entry) {
    const imports = this.fetched(entry).map(
      (name) => `"${name}":()=>import("./${this.fileName(name)}")`,
    );
    return `${this.script(entry, { fetch: `name=>({${imports}})[name]()` })}export {};
`;
  }
}
