// The fields for a puzzle's title and author.
import { html } from "lit";

/** @import { Session } from "../../game/session.js" */
/** @import { Translate } from "../../messages/index.js" */

const MOST_CHARACTERS = 120;

/**
 * @param {string} label
 * @param {string | undefined} value
 * @param {(value: string | undefined) => void} change Gets nothing for a blank.
 */
export function textField(label, value, change) {
  /** @param {{ target: HTMLInputElement }} event */
  const commit = ({ target }) => change(target.value.trim().replace(/\s+/g, " ") || undefined);
  return html`<label class="field">
    <span>${label}</span>
    <input maxlength=${MOST_CHARACTERS} autocomplete="off" .value=${value ?? ""} @change=${commit} />
  </label>`;
}

/**
 * @param {Session} session
 * @param {Translate} t
 */
export function renderNames(session, t) {
  const fields = /** @type {const} */ (["title", "author"]).map((key) =>
    textField(t(`name_${key}`), session.game.document[key], (value) =>
      session.edit({ type: "name", names: { [key]: value } }),
    ),
  );
  return html`<div class="pair">${fields}</div>`;
}
