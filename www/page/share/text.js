// The puzzle as text, in each format that Shudu writes.
import { html } from "lit";
import { write as convert } from "#wasm";
import { messageOf } from "../../engine/errors.js";
import { dropdown } from "../forms/controls.js";
import { copyButton, download } from "../forms/transfer.js";

/** @import { Message } from "#wasm" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

/** @typedef {keyof typeof FILES} Format */

const FILES = {
  line: ["sudoku.txt", "text/plain"],
  grid: ["sudoku-grid.txt", "text/plain"],
  csv: ["sudoku.csv", "text/csv"],
  json: ["sudoku.json", "application/json"],
  array: ["sudoku-array.json", "application/json"],
  sdk: ["sudoku.sdk", "application/octet-stream"],
  pencil: ["sudoku-pencil-marks.txt", "text/plain"],
};
const FORMATS = /** @type {Format[]} */ (Object.keys(FILES));

/** Writing searches only to learn whether a puzzle can do without its candidates. */
const SEARCH_SECONDS = 0.5;

/**
 * @param {import("#wasm").PuzzleDocument} puzzle
 * @param {Format} format
 * @returns {{ format: Format, text: string } | { format: Format, problem: Message }}
 */
function write(puzzle, format) {
  try {
    return { format, text: convert(puzzle, { to: format, timeout: SEARCH_SECONDS }) };
  } catch (error) {
    return { format, problem: messageOf(error) };
  }
}

export class TextPanel {
  #shell;
  /** @type {Format | undefined} */
  #format;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /** @param {Translate} t */
  body(t) {
    const puzzle = this.#shell.session.game.document;
    let written = write(puzzle, this.#format ?? "line");
    if ("problem" in written && !this.#format) written = write(puzzle, "json");
    /** @type {[Format, string][]} */
    const choices = FORMATS.map((format) => [format, t(`export_${format}`)]);
    /** @param {Format} format */
    const choose = (format) => {
      this.#format = format;
      this.#shell.redraw();
    };
    return html`
      ${dropdown(t("export_format"), choices, written.format, choose)}
      ${"text" in written ? renderText(written, t) : html`<p class="error" role="alert">${t(written.problem)}</p>`}`;
  }
}

/**
 * @param {{ format: Format, text: string }} written
 * @param {Translate} t
 */
function renderText({ format, text }, t) {
  const [name, type] = FILES[format];
  return html`
    <textarea class="preview" rows="13" readonly aria-label=${t("export_preview")}
      wrap=${text.includes("\n") ? "off" : "soft"} .value=${text}></textarea>
    <div class="row">
      ${copyButton(t("export_copy"), text, t, { isMain: true })}
      <button @click=${() => download(name, new Blob([text, "\n"], { type }))}>${t("export_download")}</button>
    </div>`;
}
