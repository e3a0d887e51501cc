// The files that were solved in this tab, which are kept until the user removes them.
import { html, nothing } from "lit";
import { ICONS, iconButton } from "../../../board/controls/icons.js";
import { chooseFile } from "../../../board/input/choose-file.js";
import { say } from "../../../messages/index.js";
import { receive } from "../../shell/later.js";

/** @import { Translate } from "../../../messages/index.js" */
/** @import { Shell } from "../../shell/shell.js" */
/** @import { Batch } from "./batch.js" */
/** @import { BatchDialog } from "./dialog.js" */

/** @type {Set<BatchDialog>} In the order that they began. */
export const files = new Set();

/**
 * How a batch stands, in words that change only when its phase does.
 * @param {Batch} batch
 */
export const headlineOf = ({ phase, file, results }) =>
  say(`batch_${phase}`, { name: file.name, count: results.length });

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
export function renderFiles(shell, t) {
  /** @param {BatchDialog} file */
  const item = (file) => {
    const remove = () => {
      file.discard();
    };
    return html`<div class="item">
      <button @click=${() => file.open()}>${t(headlineOf(file.batch))}</button>
      ${iconButton(ICONS.close, t("batch_discard", { name: file.name }), remove)}
    </div>`;
  };
  return html`
    <p class="note">${t("batch_about")}</p>
    <button @click=${() => chooseFile((file) => receive(shell, file))}>${t("batch_choose")}</button>
    ${files.size ? html`<div class="list whole">${[...files].map(item)}</div>` : nothing}`;
}
