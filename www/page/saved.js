// The list of saved puzzles.
import "#wasm/reader";
import "#wasm/variants";
import { html, nothing } from "lit";
import { headingOf } from "../board/heading.js";
import { iconButton } from "../board/icons.js";
import { inspectGame } from "../game/view.js";
import { localeOf } from "../messages/index.js";
import { drawingOf, nameOf } from "../rules/index.js";
import { exportSaves, importSaves } from "./backup.js";
import { thumbnail } from "./form-controls.js";
import { settings } from "./settings.js";
import { chooseFile, download } from "./transfer.js";

/** @import { Translate } from "../messages/index.js" */
/** @import { Filed } from "./library.js" */
/** @import { Shell } from "./shell.js" */

const BIN_ICON = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";

/**
 * @param {Shell} shell
 * @param {File} [backup] A file of saves to import at once.
 */
export function openSaved(shell, backup) {
  const { library } = shell;
  /** @type {Awaited<ReturnType<typeof importSaves>> | undefined} */
  let imported;
  /** @param {File} file */
  const takeIn = async (file) => {
    imported = await importSaves(library, file);
    shell.redraw();
  };
  const giveOut = () =>
    download("shudu-saves.json", new Blob([exportSaves(library)], { type: "application/json" }));
  /** @type {(() => unknown)[]} */
  const restorers = [];
  /** @param {() => unknown} change */
  const redrawAfter = (change) => () => {
    change();
    shell.redraw();
  };
  /**
   * @param {string} key
   * @param {Translate} t
   */
  const bin = (key, t) =>
    iconButton(
      BIN_ICON,
      t("saved_delete"),
      redrawAfter(() => restorers.push(library.remove(key))),
    );

  shell.open({
    title: "saved_title",
    body: (t) => {
      const { sound, unreadable } = library.list();
      return html`
        <p class="note">${t(sound.length ? "saved_note" : "saved_none")}</p>
        <div class="row">
          ${sound.length ? html`<button @click=${giveOut}>${t("backup_export")}</button>` : nothing}
          <button @click=${() => chooseFile(takeIn)}>${t("backup_import")}</button>
        </div>
        ${imported ? html`<p class=${imported.isError ? "error" : ""} role="alert">${imported.messages.map((message) => t(message)).join(t("sentence_gap"))}</p>` : nothing}
        ${restorers.length ? html`<button @click=${redrawAfter(() => restorers.pop()?.())}>${t("saved_restore")}</button>` : nothing}
        <div class="list">
          ${sound.map(
            (save) => html`<div class="item">
              ${renderSave(shell, save, t)}${library.isOpen(save) ? nothing : bin(save.key, t)}
            </div>`,
          )}
          ${unreadable.map(({ key, problem }) => html`<div class="item"><p class="note">${t(problem)}</p>${bin(key, t)}</div>`)}
        </div>`;
    },
  });
  if (backup) takeIn(backup);
}

/**
 * @param {Shell} shell
 * @param {Filed} save
 * @param {Translate} t
 */
function renderSave(shell, save, t) {
  const { game, savedAt } = save;
  const view = inspectGame(game);
  const drawing = drawingOf(game.document, view.symbols);
  const heading = headingOf(game, t).join(" · ");
  const counts = {
    givens: view.givens.filter(Boolean).length,
    entries: game.entries.filter(Boolean).length,
  };
  const when = new Date(savedAt).toLocaleString(localeOf(settings.language), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const open = () => {
    shell.close();
    shell.library.open(save);
  };
  return html`
    <button @click=${open}>
      ${thumbnail(drawing, view.givens)}
      <span>
        ${heading ? html`<bdi>${heading}</bdi><small>${nameOf(drawing, t)}</small>` : nameOf(drawing, t)}
        <small>${t(counts.entries ? "saved_progress" : "saved_givens", counts)}</small>
        <small>${shell.library.isOpen(save) ? t("saved_open") : when}</small>
      </span>
    </button>`;
}
