// The dialog about using Shudu with no network.
import { html, nothing } from "lit";
import { download } from "../transfer.js";
import { checkReadiness, isSingleFile, readiness } from "./updates.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell.js" */

const FILE = "shudu-offline.html";

/** The browser's offer to install the site, where it makes one. @type {any} */
let installation;
addEventListener("beforeinstallprompt", (event) => {
  installation = event;
});

/** @param {Shell} shell */
export function openOffline(shell) {
  checkReadiness(shell);
  // Asked here, since Firefox puts the question to the user. It keeps the site from being evicted.
  navigator.storage?.persist().catch(() => {});
  let hasFailed = false;
  // Fetched, because a download link would pass the service worker by and fail offline.
  const save = async () => {
    const response = await fetch(FILE).catch(() => undefined);
    hasFailed = !response?.ok;
    if (response?.ok) download(FILE, await response.blob());
    shell.redraw();
  };
  const install = () => {
    installation.prompt();
    installation = undefined;
    shell.redraw();
  };
  /** @param {Translate} t */
  const body = (t) => html`
    <p aria-live="polite">${t(`offline_${readiness}`)}</p>
    ${installation ? html`<div class="row"><button @click=${install}>${t("offline_install")}</button></div>` : nothing}
    <p>${t("offline_file")}</p>
    <div class="row"><button class="main" @click=${save}>${t("offline_download", { name: FILE })}</button></div>
    ${hasFailed ? html`<p class="error" role="alert">${t("offline_download_failed")}</p>` : nothing}
    <p class="note"><a href="licences.txt" target="_blank">${t("offline_licences")}</a></p>`;
  shell.open({
    title: "offline_title",
    body: isSingleFile ? (t) => html`<p>${t("offline_is_file")}</p>` : body,
  });
}
