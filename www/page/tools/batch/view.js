// The batch dialog's content.
import { html, nothing } from "lit";
import { ICONS, iconButton } from "../../../board/controls/icons.js";
import { viewOf } from "../../../game/view.js";
import { checkbox, dropdown } from "../../forms/controls.js";
import { PUZZLE_SECONDS } from "./batch.js";
import { headlineOf } from "./files.js";
import { KINDS } from "./results.js";

/** @import { Code, Translate } from "../../../messages/index.js" */
/** @import { BatchDialog } from "./dialog.js" */
/** @import { Filter } from "./listing.js" */
/** @import { Result } from "./results.js" */

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
export function renderBatch(dialog, t) {
  const { batch, listing } = dialog;
  const isRunning = batch.phase === "running";
  const count = batch.results.length;
  const seconds = Number(batch.seconds.toFixed(batch.seconds < 1 ? 2 : 1));
  const action = /** @type {const} */ ({
    running: "cancel",
    done: "batch_download",
    stopped: "batch_download_part",
  })[batch.phase];
  const press = () => {
    if (isRunning) batch.cancel();
    else dialog.download();
  };
  return html`
    <div class="stack">
      <div role="status">
        <p class="lead">${t(headlineOf(batch))}</p>
        ${batch.failure ? html`<p class="error">${t(batch.failure)}</p>` : nothing}
      </div>
      ${isRunning ? html`<progress aria-label=${t("batch_progress")} .value=${batch.progress}></progress>` : nothing}
      <p class="note">${t("batch_pace", { count, seconds })}</p>
    </div>
    <dl class="tally">${KINDS.filter((kind) => kind !== "doubt" || listing.count(kind)).map(
      (kind) => html`<div class=${listing.count(kind) ? `of-${kind}` : "nil"}>
        <dt>${t(`batch_${kind}`)}</dt><dd>${t("batch_number", { count: listing.count(kind) })}</dd>
      </div>`,
    )}</dl>
    ${listing.count("unknown") ? html`<p class="note">${t("batch_timeout", { seconds: PUZZLE_SECONDS })}</p>` : nothing}
    <div class="row">
      <button class=${isRunning ? "" : "main"} autofocus @click=${press}>${t(action)}</button>
    </div>
    ${isRunning || batch.results.isOneALine ? nothing : renderLineForLine(dialog, t)}
    <div class="batch-fields">
      ${renderRules(dialog, t)}${renderFilter(dialog, t)}${renderLookUp(dialog, t)}
    </div>
    ${dialog.problem ? html`<p class="error" role="alert">${t(dialog.problem)}</p>` : nothing}
    ${renderSkipped(dialog, t)}
    ${renderPages(dialog, t)}
    <ul class="list results">${listing.items.map((result) => renderResult(result, dialog, t))}</ul>`;
}

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderLineForLine(dialog, t) {
  return checkbox(
    t("batch_line_for_line"),
    dialog.isLineForLine,
    (isOn) => {
      dialog.isLineForLine = isOn;
      dialog.redraw();
    },
    t("batch_line_for_line_note"),
  );
}

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderSkipped(dialog, t) {
  const { count, listed } = dialog.batch.skipped;
  if (!count) return nothing;
  const rest = html`<button @click=${() => dialog.downloadSkipped()}>${t("batch_skipped_all", { count })}</button>`;
  return html`<details class="skipped" open>
    <summary>${t("batch_skipped", { count })}</summary>
    <div tabindex="0">${listed.map(({ line, text }) => html`<p class="note">${t("batch_skipped_line", { line, text })}</p>`)}</div>
    ${count > listed.length ? rest : nothing}
  </details>`;
}

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderRules(dialog, t) {
  /** @param {string} rules */
  const describe = (rules) =>
    rules
      .split(",")
      .map((name) => t(/** @type {Code} */ (`rules_${name}`)))
      .join(" + ");
  return dropdown(
    t("batch_rules"),
    dialog.ruleChoices.map((rules) => [rules, rules ? describe(rules) : t("batch_own_rules")]),
    dialog.batch.rules,
    (rules) => dialog.restart(rules),
  );
}

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderFilter(dialog, t) {
  const { listing } = dialog;
  /** @type {Filter[]} */
  const filters = ["all", "others", ...KINDS];
  return dropdown(
    t("batch_list"),
    filters.map((filter) => [filter, t(`batch_${filter}`)]),
    listing.filter,
    (filter) => {
      listing.choose(filter);
      dialog.redraw();
    },
  );
}

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderLookUp(dialog, t) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    // Numbers are shown with commas, and a Chinese keyboard types them full width.
    dialog.lookUp(Number(`${form.get("number")}`.normalize("NFKC").replace(/[,\s]/g, "")));
  };
  return html`<form @submit=${submit}>
    <label class="field"><span>${t("batch_look_up")}</span>
      <input name="number" inputmode="numeric" autocomplete="off" /></label>
    <button>${t("batch_open")}</button>
  </form>`;
}

/**
 * @param {Result} result
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderResult(result, dialog, t) {
  const { number, line, kind, answer, puzzle } = result;
  const error = kind === "doubt" ? viewOf(JSON.parse(puzzle)).caveat : result.error;
  const title = t("batch_item", { number, line });
  const outcome =
    kind === "unique"
      ? html`<small class="solution" aria-hidden="true">${answer}</small>`
      : html`<small>${t(`batch_${kind}`)}</small>`;
  const text = html`<span>${title}${kind === "error" && error ? nothing : outcome}${
    error ? html`<small class="error">${t(error)}</small>` : nothing
  }</span>`;
  return html`<li class="item">${
    puzzle
      ? html`<button @click=${() => dialog.showOnBoard(result)}>${text}</button>`
      : html`<p>${text}</p>`
  }</li>`;
}

/**
 * @param {BatchDialog} dialog
 * @param {Translate} t
 */
function renderPages(dialog, t) {
  const { listing } = dialog;
  if (!listing.hasEarlier && !listing.hasLater) return nothing;
  /**
   * @param {"previous" | "next"} way
   * @param {boolean} isPossible
   */
  const button = (way, isPossible) => {
    const turn = () => {
      listing.turn(way);
      dialog.redraw();
    };
    return iconButton(ICONS[way], t(`batch_${way}`), turn, { off: !isPossible });
  };
  return html`<div class="row pages"><span class="note">${t("batch_page", listing.range)}</span>
    ${button("previous", listing.hasEarlier)}${button("next", listing.hasLater)}</div>`;
}
