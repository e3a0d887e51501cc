// Trunk's post-build hook: turns the wasm and www/ into the site, the widget and the module.
//
// Run by hand after one Trunk build, it rebuilds only the JavaScript, in dist/.
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BINDINGS, bundle } from "./bundle.js";
import { licences } from "./licences.js";
import { Output } from "./output.js";
import { buildPage, buildSingleFile, isLive } from "./page.js";
import { buildWidget } from "./widget.js";

const staging = process.env.TRUNK_STAGING_DIR;
const site = staging ?? "dist";
const TEMPLATE = "target/bindings/index.html";

/** Moves what Trunk built out of the site, to where the bundler reads it. */
async function takeFromTrunk() {
  await rm(BINDINGS, { recursive: true, force: true });
  await mkdir(BINDINGS, { recursive: true });
  for (const ending of [".js", ".d.ts", "_bg.wasm"]) {
    const built = join(site, `shudu-wasm${ending}`);
    await copyFile(built, join(BINDINGS, `shudu${ending}`));
    await rm(built);
  }
  // With its scripts turned off, Trunk leaves its own link in the page.
  const html = await readFile(join(site, "index.html"), "utf8");
  await writeFile(TEMPLATE, html.replace(/\s*<link data-trunk[^>]*>/, ""));
}

if (staging) {
  await takeFromTrunk();
} else {
  for (const name of await readdir(site)) await rm(join(site, name), { recursive: true });
}
const template = await readFile(TEMPLATE, "utf8");
const output = new Output(site);
const notices = licences();
for (const name of await readdir("www/static")) await output.copy("www/static", name);
await output.write("licences.txt", notices);
await buildPage(output, template);
await buildSingleFile(output, template, notices);
await buildWidget(output);

// The service worker caches all that has been written so far.
const precache = { hashes: output.hashes, version: output.version, isLive: isLive(template) };
await output.write("sw.js", await bundle("www/page/offline/service-worker.js", { precache }));
await output.write("shudu.mjs", await bundle("www/module/index.js", { format: "esm" }));
await output.copy("www/module", "shudu.d.ts");
