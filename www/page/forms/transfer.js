// Getting text and files out of the page.
import { html } from "lit";
import { copyText } from "../../board/input/clipboard.js";

/** @import { Translate } from "../../messages/index.js" */

/** Some browsers read a download's address well after the click. */
const DOWNLOAD_LIFETIME_MS = 60_000;
const COPIED_MS = 2_500;

/**
 * A button that copies text, and then says beside itself how that went.
 * @param {string} label
 * @param {string} text
 * @param {Translate} t
 * @param {{ isMain?: boolean }} [look]
 */
export function copyButton(label, text, t, { isMain = false } = {}) {
  /** @param {Event} event */
  const copy = async ({ currentTarget }) => {
    const outcome = /** @type {Element} */ (currentTarget).nextElementSibling;
    const isCopied = await copyText(text);
    outcome?.replaceChildren(t(isCopied ? "copied" : "copy_refused"));
    if (isCopied) setTimeout(() => outcome?.replaceChildren(), COPIED_MS);
  };
  return html`<button type="button" class=${isMain ? "main" : ""} @click=${copy}>${label}</button>
    <span class="note outcome" aria-live="polite"></span>`;
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
