// The list of saved puzzles.
import "#wasm";
import { html, nothing } from "lit";
import { iconButton } from "../../board/controls/icons.js";
import { chooseFile } from "../../board/input/choose-file.js";
import { headingOf } from "../../board/status/heading.js";
import { showTime } from "../../game/clock.js";
import { inspectGame } from "../../game/view.js";
import { say } from "../../messages/index.js";
import { drawingOf, nameOf } from "../../rules/index.js";
import { exportSaves, importSaves } from "../../saves/backup.js";
import { summaryOf } from "../../saves/summary.js";
import { thumbnail } from "../forms/controls.js";
import { download } from "../forms/transfer.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Filed } from "../../saves/library.js" */
/** @import { Shell } from "../shell/shell.js" */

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
      const hasAny = sound.length + unreadable.length > 0;
      return html`
        ${imported ? html`<p class=${imported.isError ? "error" : ""} role="alert">${imported.messages.map((message) => t(message)).join(t("sentence_gap"))}</p>` : nothing}
        <div class="list">
          ${sound.map(
            (save) => html`<div class="item">
              ${renderSave(shell, save, t)}${library.isOpen(save) ? nothing : bin(save.key, t)}
            </div>`,
          )}
          ${unreadable.map(({ key, problem }) => html`<div class="item"><p class="note">${t(problem)}</p>${bin(key, t)}</div>`)}
        </div>
        <p class="note">${t(sound.length ? "saved_note" : "saved_none")}</p>
        <div class="row dialog-foot">
          ${hasAny ? html`<button @click=${giveOut}>${t("backup_export")}</button>` : nothing}
          <button @click=${() => chooseFile(takeIn)}>${t("backup_import")}</button>
          ${restorers.length ? html`<button class="main" @click=${redrawAfter(() => restorers.pop()?.())}>${t("saved_restore")}</button>` : nothing}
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
  const drawing = drawingOf(game.document);
  const summary = summaryOf(save);
  const heading = headingOf(game, t).join(" · ");
  const level = summary.level && t(`level_${summary.level}`);
  const kind = [nameOf(drawing, t), level].filter(Boolean).join(" · ");
  const when = shell.library.isOpen(save) ? t("saved_open") : dayOf(savedAt, t.locale);
  const open = () => {
    shell.close();
    shell.library.open(save);
  };
  return html`
    <button @click=${open}>
      ${thumbnail(drawing, view.givens)}
      <span class="grows">
        ${heading ? html`<bdi>${heading}</bdi><small>${kind}</small>` : kind}
        <small class=${summary.isSolved ? "solved" : ""}>${t(progressOf(summary))}</small>
        <small>${when}</small>
      </span>
    </button>`;
}

/** @param {ReturnType<typeof summaryOf>} summary */
function progressOf({ isSolved, seconds, filled, blanks }) {
  if (!isSolved) return filled ? say("saved_progress", { filled, blanks }) : say("saved_unbegun");
  return seconds ? say("daily_solved_in", { time: showTime(seconds) }) : say("daily_solved");
}

/**
 * @param {number} time
 * @param {string} locale
 */
const dayOf = (time, locale) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
