// Small pieces that several dialogs use.
import { html, svg } from "lit";
import { artwork, place } from "../board/artwork.js";

/** @import { Inspection } from "#wasm" */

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
 * A puzzle's pattern of givens and lines, to tell it from others in a list.
 * @param {Inspection} view
 */
export function thumbnail(view) {
  const { size, givens } = view;
  const { heavy, cages, windows, diagonals } = artwork(view);
  const dots = givens.map((digit, cell) => (digit ? `M${place(cell, size)}m.2.2h.6v.6h-.6z` : ""));
  return html`<svg class="thumbnail" viewBox="0 0 ${size} ${size}" aria-hidden="true">${svg`
    <path class="shade" d=${windows} /><path class="dots" d=${dots.join("")} />
    <path class="faint" d=${cages + diagonals} /><path d=${heavy} />`}</svg>`;
}
