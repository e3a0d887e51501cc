// Trunk's post-build hook: turns the wasm and www/ into the site, the widgets and the module.
//
// Run by hand after one Trunk build, it rebuilds only the JavaScript, in dist/.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { licences } from "./licences.js";
import { Output } from "./output.js";
import { buildPage, buildSingleFile, isLive } from "./page.js";
import { Parts } from "./parts.js";
import { sentenceTypes } from "./sentences.js";
import { buildWasm } from "./wasm.js";
import { loadsOf, weigh } from "./weigh.js";
import { buildWidgets } from "./widget.js";

/** What Trunk's last build left for a run by hand. */
const KEPT = "target/bindings/trunk.json";

const staging = process.env.TRUNK_STAGING_DIR;
const site = staging ?? "dist";

if (staging) {
  const isRelease = process.env.TRUNK_PROFILE === "release";
  await buildWasm(staging, isRelease);
  // With its scripts turned off, Trunk leaves its own link in the page.
  const html = await readFile(join(site, "index.html"), "utf8");
  const template = html.replace(/\s*<link data-trunk[^>]*>/, "");
  await writeFile(KEPT, JSON.stringify({ isRelease, template, notices: licences() }));
} else {
  for (const name of await readdir(site)) await rm(join(site, name), { recursive: true });
}
/** @type {{ isRelease: boolean, template: string, notices: string }} */
const { isRelease, template, notices } = JSON.parse(await readFile(KEPT, "utf8"));
await writeFile("target/bindings/sentences.d.ts", sentenceTypes());

const output = new Output(site);
const parts = await Parts.build();
for (const name of await readdir("www/static")) await output.copy("www/static", name);
await output.write("licences.txt", notices);
await parts.write(output);
const pageFiles = await buildPage(output, parts, template);
await buildSingleFile(output, parts, template, notices);
await buildWidgets(output, parts);

// The service worker caches all that has been written so far.
const precache = { hashes: output.hashes, version: output.version, isLive: isLive(template) };
await output.write("sw.js", await bundle("www/page/offline/service-worker.js", { precache }));
await output.write("shudu.mjs", await bundle("www/module/index.js", { format: "esm" }));
await output.copy("www/module", "shudu.d.ts");
const scanModule = await bundle("www/module/scan.js", { format: "esm", wasm: "scan" });
await output.write("shudu-scan.mjs", scanModule);
await output.copy("www/module", "shudu-scan.d.ts");
await output.write("shudu-board.mjs", parts.forBundlers("board"));
await output.copy("www/module", "shudu-board.d.ts");

if (isRelease) console.log(await weigh(site, loadsOf(parts, pageFiles)));
