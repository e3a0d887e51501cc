// The solver with no interface: the entries of the npm package, each with its types.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { swap } from "./output.js";
import { sentencesOf } from "./sentences.js";
import { BUILT, binding } from "./wasm.js";

const SOURCES = {
  shudu: "index.js",
  "shudu-classic": "classic.js",
  "shudu-worker": "worker/index.js",
  "shudu-scan": "scan.js",
};

/** The catalogues in which the core words its errors. Their phrases, such as "row 1", are none. */
const ERROR_CATALOGUES = ["puzzle", "read", "write", "generate", "search"];
const SENTENCE = /\.|^\{\w+\} \{\w+\}$/;

/** The types that list the techniques, rules, levels and error codes. */
async function names() {
  const fromRust = await readFile(binding("rest", "shudu.d.ts"), "utf8");
  const lists = fromRust.match(/^export type (Level|Rule|Technique) = .*$/gm) ?? [];
  if (lists.length !== 3) throw new Error("The wasm's types lack Level, Rule or Technique.");
  const sentences = Object.entries(sentencesOf("en", ERROR_CATALOGUES));
  const codes = sentences.filter(([, text]) => SENTENCE.test(text)).map(([code]) => `"${code}"`);
  return [...lists, `export type InputErrorCode = ${codes.sort().join(" | ")};`].join("\n\n");
}

/** Leaves the worker's import of the module as it is, so that they share one copy of the wasm. */
const sharing = /** @type {import("esbuild").Plugin} */ ({
  name: "sharing",
  setup: (build) =>
    build.onResolve({ filter: /^\.\.\/index\.js$/ }, ({ resolveDir }) =>
      resolveDir.endsWith("worker") ? { path: "./shudu.mjs", external: true } : undefined,
    ),
});

/** @param {import("./output.js").Output} output */
export async function buildModules(output) {
  await writeFile(join(BUILT, "module-thread.txt"), await bundle("www/module/worker/serve.js"));
  for (const [name, source] of Object.entries(SOURCES)) {
    const code = await bundle(`www/module/${source}`, { format: "esm", plugins: [sharing] });
    await output.write(`${name}.mjs`, code);
    if (name !== "shudu") await output.copy("www/module", `${name}.d.ts`);
  }
  const lists = await names();
  await writeFile(join(BUILT, "names.d.ts"), lists);
  const types = await readFile("www/module/shudu.d.ts", "utf8");
  await output.write("shudu.d.ts", swap(types, /^\/\/ The build puts.*?\n\n.*?;/s, lists));
}
