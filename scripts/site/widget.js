// The two widgets, and the page that holds one for an iframe.
import { readFile } from "node:fs/promises";
import { bundle } from "./bundle.js";
import { swap } from "./output.js";

/** What shudu-widget.js leaves out. Code asks `site.hasExtras` before it imports any of it. */
export const EXTRAS = {
  files: /^www\/(page|scan|lessons|setting)\//,
  catalogues: ["batch", "book", "editor", "share"],
};

/**
 * @param {import("./output.js").Output} output
 * @param {import("./parts.js").Parts} parts
 */
export async function buildWidgets(output, parts) {
  await output.write("shudu-board.js", parts.script("board"));
  await output.write("shudu-widget.js", parts.singleScript("board", ["widget"], EXTRAS));

  let html = await readFile("www/widget/embed.html", "utf8");
  for (const name of ["embed.js", "embed.css"]) {
    const hashed = await output.writeHashed(name, await bundle(`www/widget/${name}`));
    html = swap(html, `"${name}"`, `"${hashed}"`);
  }
  await output.write("embed.html", html);
}
