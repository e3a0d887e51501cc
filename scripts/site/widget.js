// The widget in its three forms, and the page that holds one for an iframe.
import { readFile } from "node:fs/promises";
import { bundle } from "./bundle.js";
import { fingerprint, swap } from "./output.js";
import { PARTS_GLOBAL, UTF8_MARK } from "./parts.js";

/**
 * Runs a widget unless another got there first, since their parts may be of different builds. On a
 * server it does nothing. A script that replaces an older build defines an element of its own,
 * which www/widget/renewal.js explains.
 * @param {string} version
 * @param {string} start A statement that reads `tag`.
 */
const once = (version, start) => `${UTF8_MARK}globalThis.document&&(()=>{
const old=document.currentScript?.dataset.replaces;
const tag=old&&old!=="${version}"?"shudu-board-after-"+old:"shudu-board";
if(customElements.get(tag))return;
globalThis.${PARTS_GLOBAL}=[];
${start}})();
`;

/**
 * @param {import("./output.js").Output} output
 * @param {import("./parts.js").Parts} parts
 * @param {Record<string, string>} allFiles
 */
export async function buildWidgets(output, parts, allFiles) {
  const ids = parts.reach("board");
  const files = JSON.stringify(allFiles, ids);
  const version = fingerprint(parts.start("board", files));
  const light = parts.start("board", `{tag,version:"${version}",files:${files}}`);
  await output.write("shudu-board.js", once(version, light));
  await output.write("shudu-widget.js", once(version, parts.whole("board", "{tag}")));

  // Each part is named in an `import()`, so that an app's own bundler ships it.
  const imports = ids.map((id) => `"${id}":()=>import("./${allFiles[id]}")`);
  const forApps = parts.start("board", `{tag,imports:{${imports}}}`);
  const list = `globalThis.${PARTS_GLOBAL}`;
  const signed = once(version, `${list}.build="${version}";${forApps}`);
  await output.write("shudu-board.mjs", `${signed}export {};\n`);
  await output.copy("www/module", "shudu-board.d.ts");

  // The package's single file names its parts, so that the package holds each only once. They
  // announce themselves as they are imported, which must not reach a widget of another build.
  const setAside = `export const old=${list};if(old?.build!=="${version}")${list}=[];`;
  const aside = await output.writeHashed("parts/aside.js", setAside);
  const all = ids.map((id) => `import"./${allFiles[id]}";`).join("");
  const head = `import{old}from"./${aside}";${all}const own=${list};${list}=old;`;
  const whole = once(version, `${list}=own;${parts.start("board", "{tag}")}`);
  await output.write("shudu-widget.mjs", head + whole);

  let html = await readFile("www/widget/embed.html", "utf8");
  for (const name of ["embed.js", "embed.css"]) {
    const hashed = await output.writeHashed(name, await bundle(`www/widget/${name}`));
    html = swap(html, `"${name}"`, `"${hashed}"`);
  }
  await output.write("embed.html", html);
}
