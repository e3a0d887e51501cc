// Links the parts that Rollup writes in its `system` format.

/** @typedef {Record<string, any>} Exports */
/**
 * @callback Declare
 * @param {(name: string | Exports, value?: unknown) => unknown} publish
 * @param {{ import: (name: string) => Promise<Exports> }} context
 * @returns {{ setters?: (((exports: Exports) => void) | null)[], execute: () => unknown }}
 */
/** @typedef {{ exports: Exports, readers: Set<(exports: Exports) => void> }} Part */

export class Registry {
  #fetch;
  /** @type {Map<string, { needs: string[], declare: Declare }>} */
  #declared = new Map();
  /** @type {Map<string, Promise<Part>>} */
  #running = new Map();
  /** What every `import()` waits for besides its part. @type {(() => Promise<unknown>)[]} */
  companions = [];

  /** @param {(name: string) => Promise<unknown>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
  }

  /** @type {(name: string, needs: string[], declare: Declare) => void} */
  register = (name, needs, declare) => {
    this.#declared.set(name, { needs, declare });
  };

  /**
   * A part's exports. One that failed is tried afresh by the next call.
   * @param {string} name
   */
  load = async (name) => (await this.#once(name)).exports;

  /**
   * What `import()` compiles to.
   * @param {string} name
   */
  import = async (name) =>
    (await Promise.all([this.load(name), ...this.companions.map((load) => load())]))[0];

  /** @param {string} name */
  #once(name) {
    let part = this.#running.get(name);
    if (!part) {
      part = this.#run(name);
      this.#running.set(name, part);
      part.catch(() => this.#running.delete(name));
    }
    return part;
  }

  /**
   * @param {string} name
   * @returns {Promise<Part>}
   */
  async #run(name) {
    if (!this.#declared.has(name)) await this.#fetch(name).catch(() => {});
    const declared = this.#declared.get(name);
    if (!declared) {
      const error = new Error(`Shudu's part "${name}" did not load.`);
      throw Object.assign(error, { code: "part_failed", args: {} });
    }
    const needed = await Promise.all(declared.needs.map((need) => this.#once(need)));
    /** @type {Part} */
    const part = { exports: {}, readers: new Set() };
    const { setters = [], execute } = declared.declare((key, value) => {
      Object.assign(part.exports, typeof key === "string" ? { [key]: value } : key);
      // An exported `let` may change later.
      for (const read of part.readers) read(part.exports);
      return value;
    }, this);
    for (const [index, read] of setters.entries()) {
      if (!read) continue;
      needed[index].readers.add(read);
      read(needed[index].exports);
    }
    await execute();
    return part;
  }
}
