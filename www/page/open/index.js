// Opens what was pasted, dropped or chosen.
import { html, nothing } from "lit";
import { ICONS, icon } from "../../board/controls/icons.js";
import { chooseFile } from "../../board/input/choose-file.js";
import { choosePicture, isPicture, openPicture } from "../../board/input/pictures.js";
import { messageOf } from "../../engine/errors.js";
import { openInput, readPuzzles } from "../../game/opening.js";
import { isBackup } from "../../saves/backup.js";
import { later } from "../shell/later.js";

/** @import { Message } from "#wasm" */
/** @import { Shell } from "../shell/shell.js" */

const FILE_ICON = "M6 3h8l4 4v14H6zM14 3v4h4";

const openSaved = later(async () => (await import("../saved/index.js")).openSaved);
const openFile = later(async () => (await import("../tools/batch/index.js")).openFile);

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
 * The dialog for a photo, a file or text. A phone has no other place to paste.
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
      if (problem.code === "short_link") return void receive(shell, text);
      shell.redraw();
    }
  };
  const photograph = () => {
    shell.close();
    choosePicture(shell.session);
  };
  shell.open({
    title: "open_title",
    body: (t) => html`
      <div class="pair ways">
        <button @click=${photograph}>${icon(ICONS.camera)}${t("photo_title")}</button>
        <button @click=${() => chooseFile((file) => receive(shell, file))}>${icon(FILE_ICON)}${t("import_file")}</button>
      </div>
      <form class="stack" @submit=${submit}>
        <label class="field">
          <span>${t("import_label")}</span>
          <textarea name="text" rows="9" wrap="off" spellcheck="false" autocapitalize="off" autofocus></textarea>
        </label>
        ${problem ? html`<p class="error" role="alert">${t(problem)}</p>` : nothing}
        <button class="main">${t("import_read")}</button>
      </form>`,
  });
}
