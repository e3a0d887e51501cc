// Small pieces that several dialogs use.
import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import { ICONS, icon } from "../../board/controls/icons.js";
import { renderShapes } from "../../board/grid/artwork.js";

/** @import { Drawing } from "../../rules/index.js" */

/**
 * A row of buttons, of which one is chosen.
 * @template T
 * @param {string} name
 * @param {[value: T, label: unknown][]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function segments(name, choices, chosen, choose) {
  return html`<div class="segments" role="group" aria-label=${name}>${choices.map(
    ([value, label]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${label}</button>`,
  )}</div>`;
}

/**
 * A control under its visible name. The control carries the name for a screen reader itself.
 * @param {string} name
 * @param {unknown} control
 */
export const captioned = (name, control) =>
  html`<div class="field"><span aria-hidden="true">${name}</span>${control}</div>`;

/**
 * A drop-down list, for more choices than fit in a row.
 * @template T
 * @param {string} name
 * @param {[value: T, label: string][]} choices
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export function dropdown(name, choices, chosen, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const change = ({ target }) => choose(choices[target.selectedIndex][0]);
  const options = choices.map(
    ([value, label]) => html`<option .selected=${live(value === chosen)}>${label}</option>`,
  );
  return captioned(name, html`<select aria-label=${name} @change=${change}>${options}</select>`);
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 * @param {string} [note]
 */
export function checkbox(label, isOn, change, note) {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => change(!isOn)} />
    <span>${label} ${note ? html`<small>${note}</small>` : nothing}</span>
  </label>`;
}

/**
 * What few people need, behind a line that opens it.
 * @param {string} name
 * @param {unknown} content
 * @param {string} [note] A word on what is inside.
 */
export const folded = (name, content, note) =>
  html`<details class="folded">
    <summary><span>${name}</span>${note ? html`<small>${note}</small>` : nothing}${icon(ICONS.next)}</summary>
    <div class="stack">${content}</div>
  </details>`;

/**
 * Says why the puzzle may not be the one that was meant, if it may not.
 * @param {import("#wasm").Inspection} view
 * @param {import("../../messages/index.js").Translate} t
 */
export const renderCaveat = ({ caveat }, t) =>
  caveat ? html`<p class="caveat">${t(caveat)}</p>` : nothing;

/** @param {string} meaning */
export const tick = (meaning) =>
  html`<span class="tick" role="img" aria-label=${meaning}>${icon(ICONS.good)}</span>`;

/** @param {Event} event */
export const selectAll = ({ target }) => /** @type {HTMLInputElement} */ (target).select();

/**
 * A puzzle's pattern of givens and lines, to tell it from others in a list.
 * @param {Drawing} drawing
 * @param {number[]} givens
 */
export function thumbnail({ grid, figures }, givens) {
  const dots = givens.map((digit, cell) => (digit ? `M${grid.place(cell)}m.2.2h.6v.6h-.6z` : ""));
  const lines = renderShapes(figures.filter(({ ruling }) => ruling !== "thin"));
  return html`<svg class="thumbnail" viewBox="0 0 ${grid.width} ${grid.height}" aria-hidden="true"
    >${lines}${svg`<path class="dots" d=${dots.join("")} />`}</svg>`;
}
