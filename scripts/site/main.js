// Trunk's post-build hook: turns the wasm and www/ into the site, the widgets and the modules.
//
// Run by hand after one Trunk build, it rebuilds only the JavaScript, in dist/.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { licences } from "./licences.js";
import { buildModules } from "./modules.js";
import { Output } from "./output.js";
import { buildPage, buildSingleFile, isLive } from "./page.js";
import { ENTRIES, Parts } from "./parts.js";
import { writeSentences } from "./sentences.js";
import { BUILT, binding, buildWasm, packWasm } from "./wasm.js";
import { loadsOf, weigh } from "./weigh.js";
import { buildWidgets } from "./widget.js";

/** What Trunk's last build left for a run by hand. */
const KEPT = join(BUILT, "trunk.json");

const staging = process.env.TRUNK_STAGING_DIR;
const site = staging ?? "dist";

if (staging) {
  const isRelease = process.env.TRUNK_PROFILE === "release";
  await buildWasm(staging, isRelease);
  // With its scripts turned off, Trunk leaves its own link in the page.
  const html = await readFile(join(site, "index.html"), "utf8");
  const template = html.replace(/\s*<link data-trunk[^>]*>/, "");
  await writeFile(KEPT, JSON.stringify({ isRelease, template, notices: licences() }));
}
/** @type {{ isRelease: boolean, template: string, notices: string }} */
const { isRelease, template, notices } = JSON.parse(await readFile(KEPT, "utf8"));

await Promise.all([packWasm(isRelease), writeSentences()]);
/** @type {Record<string, string>} */
const workers = {};
for (const name of ["rest", "scan"]) {
  workers[name] = await bundle("www/engine/worker.js", {
    alias: { "built:glue": binding(name, "shudu.js") },
  });
  await writeFile(binding(name, "worker.txt"), workers[name]);
}
const parts = await Parts.build(ENTRIES, isRelease);

if (!staging)
  for (const name of await readdir(site)) await rm(join(site, name), { recursive: true });
const output = new Output(site);
for (const name of await readdir("www/static")) await output.copy("www/static", name);
await output.write("licences.txt", notices);
const files = await parts.write(output);
const page = await buildPage(output, parts, { template, files, workers });

const precache = {
  ...output.fingerprintsOf(page.runs),
  marks: page.marks,
  isLive: isLive(template),
};
const define = { PRECACHE: JSON.stringify(precache) };
await output.write("sw.js", await bundle("www/page/offline/service-worker.js", { define }));
await buildSingleFile(output, parts, template, notices);
await buildWidgets(output, parts, files);
await buildModules(output);

if (isRelease) console.log(await weigh(site, loadsOf(files, page)));
