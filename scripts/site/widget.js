// The widget, and the page that holds it for an iframe.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { bundle, isRelease } from "./bundle.js";
import { swap } from "./output.js";

const LIMIT_BYTES = 450_000;

/**
 * A line that gives the widget's size. Throws if it is over the limit.
 * @param {string} script
 */
export function weigh(script) {
  // At gzip's usual level, as a server would send it.
  const bytes = gzipSync(script).length;
  const [size, limit] = [bytes, LIMIT_BYTES].map((count) => count.toLocaleString("en"));
  const report = `shudu-widget.js is ${size} bytes gzipped; the limit is ${limit}.`;
  if (bytes > LIMIT_BYTES) throw new Error(report);
  return report;
}

/** @param {import("./output.js").Output} output */
export async function buildWidget(output) {
  const script = await bundle("www/widget/main.js");
  if (isRelease) console.log(weigh(script));
  await output.write("shudu-widget.js", script);

  let html = await readFile("www/widget/embed.html", "utf8");
  for (const name of ["embed.js", "embed.css"]) {
    const hashed = await output.writeHashed(name, await bundle(`www/widget/${name}`));
    html = swap(html, `"${name}"`, `"${hashed}"`);
  }
  await output.write("embed.html", html);
}
