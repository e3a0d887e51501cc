import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { bindings, bundle, WORKER } from "./bundle.js";

/**
 * Writes the page, and returns the names of the files that it loads.
 * @param {string} site The output folder.
 * @param {string} template index.html, as Trunk left it.
 */
export async function buildPage(site, template) {
  /**
   * Names a file after its content, so that no cache can pair an old script with a new wasm.
   * @param {string} name
   * @param {string | Buffer} content
   */
  async function emit(name, content) {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
    const hashed = name.replace(extname(name), `-${hash}$&`);
    await writeFile(join(site, hashed), content);
    return hashed;
  }

  const wasm = await emit("shudu.wasm", await readFile(join(bindings("full"), "shudu_bg.wasm")));
  const worker = await emit("worker.js", await bundle(WORKER));
  const script = await emit(
    "page.js",
    await bundle("www/page/main.js", { files: { wasm, worker } }),
  );
  const styles = await emit("page.css", await bundle("www/page/styles/index.css"));
  const html = template.replace('"page.js"', `"${script}"`).replace('"page.css"', `"${styles}"`);
  await writeFile(join(site, "index.html"), html);
  return [wasm, worker, script, styles];
}
