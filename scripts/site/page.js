// The page, as a site and as one file.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { bundle } from "./bundle.js";
import { swap } from "./output.js";

/** The wasm parts of the single file. */
const SINGLE_WASM = ["whole", "scan"];
const STYLES = "www/page/styles/index.css";
/** The script with which `trunk serve` reloads the page. */
const RELOADER = /<script(?:(?!<\/script>).)*__TRUNK_ADDRESS__.*?<\/script>/s;

/**
 * Whether the build is for `trunk serve`.
 * @param {string} template index.html, as Trunk left it.
 */
export const isLive = (template) => RELOADER.test(template);

/**
 * Adds a Content Security Policy under which nothing can reach another origin.
 * @param {string} html
 * @param {string} directives
 */
function withPolicy(html, directives) {
  const policy = `${directives}; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'`;
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return swap(html, "<title>", `${meta}\n    <title>`);
}

/**
 * Returns the files that a first visit loads.
 * @param {import("./output.js").Output} output
 * @param {import("./parts.js").Parts} parts
 * @param {string} template
 */
export async function buildPage(output, parts, template) {
  const code = parts.script("page", { hasWorkerFiles: true });
  const script = await output.writeHashed("page.js", code);
  const styles = await output.writeHashed("page.css", await bundle(STYLES));
  const html = swap(swap(template, '"page.js"', `"${script}"`), '"page.css"', `"${styles}"`);
  // Trunk's server rewrites its inline script for each request, so no policy could name it.
  await output.write(
    "index.html",
    isLive(template)
      ? swap(html, "<html ", "<html data-live ")
      : withPolicy(html, "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
  );
  return ["index.html", script, styles, "icon.svg", "manifest.webmanifest"];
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
  const script = parts.singleScript("page", SINGLE_WASM).replaceAll("<!--", "\\x3c!--");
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
      `<script>${script}</script>\n<!--\n${licences.replaceAll("-->", "->")}-->\n</body>`,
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
