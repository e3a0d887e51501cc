import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";

/** @param {string | Buffer} content */
export const fingerprint = (content) =>
  createHash("sha256").update(content).digest("hex").slice(0, 10);

/** The site's folder. */
export class Output {
  #folder;
  /** @type {Map<string, string>} */
  #fingerprints = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  /**
   * The start of each file's SHA-256, and a version that changes whenever one of them does.
   * @param {string[]} files
   */
  fingerprintsOf(files) {
    const hashes = Object.fromEntries(files.map((name) => [name, this.#fingerprints.get(name)]));
    return { hashes, version: fingerprint(JSON.stringify(hashes)) };
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  async write(name, content) {
    await mkdir(dirname(join(this.#folder, name)), { recursive: true });
    await writeFile(join(this.#folder, name), content);
    this.#fingerprints.set(name, fingerprint(content));
    return name;
  }

  /**
   * Names a file after its content, so that no cache can pair an old script with a new wasm.
   * @param {string} name
   * @param {string | Buffer} content
   */
  writeHashed(name, content) {
    return this.write(name.replace(extname(name), `-${fingerprint(content)}$&`), content);
  }

  /**
   * @param {string} folder
   * @param {string} name
   */
  async copy(folder, name) {
    return this.write(name, await readFile(join(folder, name)));
  }
}

/**
 * Replaces a part of a text that must be there.
 * @param {string} text
 * @param {string | RegExp} part
 * @param {string} replacement Taken literally.
 */
export function swap(text, part, replacement) {
  const isThere = typeof part === "string" ? text.includes(part) : part.test(text);
  if (!isThere) throw new Error(`The build expected to find ${part}.`);
  return text.replace(part, () => replacement);
}
