// Opens what was pasted, dropped or chosen.
import { html, nothing } from "lit";
import { isPicture, openPicture } from "../board/pictures.js";
import { messageOf } from "../engine/errors.js";
import { openInput, readPuzzles } from "../game/opening.js";
import { isBackup } from "./backup.js";
import { later } from "./later.js";
import { chooseFile } from "./transfer.js";

/** @import { Message } from "#wasm" */
/** @import { Shell } from "./shell.js" */

const openSaved = later(async () => (await import("./saved.js")).openSaved);
const openFile = later(async () => (await import("./batch/index.js")).openFile);

/**
 * @param {Shell} shell
 * @param {File | string} input
 */
export async function receive(shell, input) {
  shell.close();
  if (typeof input === "string") openInput(shell.session, input);
  else if (isPicture(input)) openPicture(shell.session, input);
  else if (await isBackup(input)) openSaved(shell, input);
  else openFile(shell, input);
}

/**
 * The dialog for a phone, where there is no other place to paste.
 * @param {Shell} shell
 */
export function openImport(shell) {
  /** @type {Message | undefined} */
  let problem;
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const text = `${new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text")}`;
    try {
      // Tried first, so that text with a fault stays here to be mended.
      readPuzzles(text);
      receive(shell, text);
    } catch (error) {
      problem = messageOf(error);
      shell.redraw();
    }
  };
  shell.open({
    title: "import_title",
    body: (t) => html`
      <form class="stack" @submit=${submit}>
        <label class="field">
          <span>${t("import_label")}</span>
          <textarea name="text" rows="10" wrap="off" spellcheck="false" autocapitalize="off" autofocus></textarea>
        </label>
        ${problem ? html`<p class="error" role="alert">${t(problem)}</p>` : nothing}
        <div class="row">
          <button class="main">${t("import_read")}</button>
          <button type="button" @click=${() => chooseFile((file) => receive(shell, file))}>${t("import_file")}</button>
        </div>
      </form>`,
  });
}
