// The page, as a site and as one file.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { bundle } from "./bundle.js";
import { swap } from "./output.js";
import { UTF8_MARK } from "./parts.js";

/** By this, www/page/offline/updates.js knows that a download of the single file is whole. */
const END_MARK = `<p id="end-of-shudu" hidden></p>`;
const STYLES = "www/page/styles/index.css";
/** The script with which `trunk serve` reloads the page. */
const RELOADER = /<script(?:(?!<\/script>).)*__TRUNK_ADDRESS__.*?<\/script>/s;

/**
 * Whether the build is for `trunk serve`.
 * @param {string} template index.html, as Trunk left it.
 */
export const isLive = (template) => RELOADER.test(template);

const SHORT_LINKS = "https://sudokupad.app/api/puzzle/";

/**
 * Adds a Content Security Policy under which nothing can reach another origin, but for the
 * puzzles of SudokuPad's short links.
 * @param {string} html
 * @param {string} directives
 */
function withPolicy(html, directives) {
  const policy = `${directives}; connect-src 'self' blob: ${SHORT_LINKS}; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'`;
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return swap(html, "<title>", `${meta}\n    <title>`);
}

/**
 * Returns the files that the page loads `first`, all that it `runs`, and the `marks` by which this
 * build's index.html is known.
 * @param {import("./output.js").Output} output
 * @param {import("./parts.js").Parts} parts
 * @param {object} build
 * @param {string} build.template
 * @param {Record<string, string>} build.files Each part's file.
 * @param {Record<string, string>} build.workers Each worker's source.
 */
export async function buildPage(output, parts, { template, files, workers }) {
  const ids = parts.reach("page");
  /** @type {Record<string, string>} */
  const workerFiles = {};
  for (const [name, source] of Object.entries(workers)) {
    workerFiles[name] = await output.writeHashed(`parts/worker-${name}.js`, source);
  }
  const site = `{files:${JSON.stringify(files, ids)},workers:${JSON.stringify(workerFiles)}}`;
  const script = await output.writeHashed("page.js", UTF8_MARK + parts.start("page", site));
  const styles = await output.writeHashed("page.css", await bundle(STYLES));
  const html = swap(swap(template, '"page.js"', `"${script}"`), '"page.css"', `"${styles}"`);
  // Trunk's server rewrites its inline script for each request, so no policy could name it.
  await output.write(
    "index.html",
    isLive(template)
      ? swap(html, "<html ", "<html data-live ")
      : withPolicy(html, "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
  );
  const first = ["index.html", script, styles, "icon.svg", "manifest.webmanifest"];
  const icons = (await readdir("www/static")).filter((name) => name.endsWith(".png"));
  const later = [...ids.map((id) => files[id]), ...Object.values(workerFiles)];
  return { first, runs: [...first, ...later, ...icons, "licences.txt"], marks: [script, styles] };
}

/** @param {string} text */
const hashSource = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {import("./output.js").Output} output
 * @param {import("./parts.js").Parts} parts
 * @param {string} template
 * @param {string} licences
 */
export async function buildSingleFile(output, parts, template, licences) {
  // After `<!--`, a `<script` in a string would keep the real closing tag from ending the script.
  const script = parts.whole("page").replace(/<(?=!--|\/script)/g, "\\x3c");
  const styles = await bundle(STYLES);
  const icon = await readFile("www/static/icon.svg", "base64");
  /** @type {[string | RegExp, string][]} */
  const changes = [
    [/\s*<link rel="manifest"[^>]*>/, ""],
    [/\s*<link rel="apple-touch-icon"[^>]*>/, ""],
    [/\s*<script defer[^>]*><\/script>/, ""],
    ['"icon.svg"', `"data:image/svg+xml;base64,${icon}"`],
    [/<link rel="stylesheet"[^>]*>/, `<style>${styles}</style>`],
    [
      "</body>",
      `<!--\n${licences.replaceAll("-->", "->")}-->\n<script>${script}</script>${END_MARK}\n</body>`,
    ],
  ];
  const sources = `script-src ${hashSource(script)} 'wasm-unsafe-eval'; style-src ${hashSource(styles)}`;
  const bare = withPolicy(
    template.replace(RELOADER, ""),
    `default-src blob:; worker-src blob:; ${sources}`,
  );
  await output.write(
    "shudu-offline.html",
    changes.reduce((html, [part, replacement]) => swap(html, part, replacement), bare),
  );
}
