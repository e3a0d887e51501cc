// Using Shudu with no network.
import { html, nothing } from "lit";
import { download } from "../forms/transfer.js";
import { checkReadiness, fetchSingleFile, isSingleFile, readiness } from "../offline/updates.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

const FILE = "shudu-offline.html";

/** The browser's offer to install the site, where it makes one. @type {any} */
let installation;
addEventListener("beforeinstallprompt", (event) => {
  installation = event;
});

export class OfflineCopy {
  #shell;
  #hasFailed = false;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    checkReadiness(shell);
  }

  /** @param {Translate} t */
  render(t) {
    if (isSingleFile) return html`<p class="note whole">${t("offline_is_file")}</p>`;
    const install = html`<button @click=${() => this.#install()}>${t("offline_install")}</button>`;
    return html`
      <p class="note ${installation ? "" : "whole"}" aria-live="polite">${t(`offline_${readiness}`)}</p>
      ${installation ? install : nothing}
      <p class="note">${t("offline_file")}</p>
      <button aria-label=${t("offline_download", { name: FILE })} @click=${() => this.#save()}>${t("export_download")}</button>
      ${this.#hasFailed ? html`<p class="error whole" role="alert">${t("offline_download_failed")}</p>` : nothing}
      <p class="note whole"><a href="licences.txt" target="_blank">${t("offline_licences")}</a></p>`;
  }

  async #save() {
    const file = await fetchSingleFile();
    this.#hasFailed = !file;
    if (file) download(FILE, file);
    this.#shell.redraw();
  }

  #install() {
    installation.prompt();
    installation = undefined;
    this.#shell.redraw();
  }
}
