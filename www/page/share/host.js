// The site that links and snippets point to. A copy of Shudu on a disk has to be told of one.
import { html, nothing } from "lit";
import { storage } from "../../game/storage.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

const stored = storage("shudu:setting:");
const isFile = location.protocol === "file:";
let typed = stored.get("site") ?? "";

/**
 * The folder of a site that hosts Shudu, from an address as somebody would type it.
 * @param {string} text
 */
function siteOf(text) {
  const address = /^\w+:\/\//.test(text) ? text : `https://${text}`;
  try {
    const { protocol, origin, pathname } = new URL(address);
    if (protocol.startsWith("http")) return origin + pathname.replace(/\/([^/]*\.html)?$|$/, "/");
  } catch {
    // It is still being typed.
  }
  return undefined;
}

/** The addresses of the page, and of the folder that holds it. */
export function addresses() {
  const here = location.href.split(/[?#]/)[0];
  if (!isFile) return { page: here.replace(/index\.html$/, ""), site: new URL(".", here).href };
  const hosted = siteOf(typed.trim());
  return { page: hosted ?? here, site: hosted ?? "./" };
}

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
export function renderHost(shell, t) {
  if (!isFile) return nothing;
  /** @param {{ target: HTMLInputElement }} event */
  const type = ({ target }) => {
    typed = target.value;
    stored.set("site", typed);
    shell.redraw();
  };
  return html`
    <p class="note">${t("share_on_file")}</p>
    <label class="field">
      <span>${t("share_site")}</span>
      <input inputmode="url" autocapitalize="off" spellcheck="false" .value=${typed} @input=${type} />
    </label>`;
}
