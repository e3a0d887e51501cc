// What the walkthrough and All steps share: a list of steps, with the board following the one
// that is chosen.
import { html, nothing } from "lit";
import { ICONS, iconButton } from "../board/controls/icons.js";
import { addStyles } from "../board/shadow.js";
import styles from "./step-list.css";

/** @import { Translate } from "../messages/index.js" */

addStyles(styles);

/** @typedef {"walk" | "all"} View */

/**
 * Where steps are shown.
 * @typedef {object} Stage
 * @property {import("../game/session.js").Session} session
 * @property {import("../board/frame.js").BoardFrame} board
 * @property {(view: View) => unknown} [turnTo] A stage without it shows its walkthrough for good.
 */

/**
 * @typedef {object} Place
 * @property {number} index
 * @property {number} last
 * @property {(index: number) => void} go
 */

/**
 * Moves through the list by keys, and returns whether the key was one of them.
 * @param {KeyboardEvent} event
 * @param {Place} place
 */
export function moveByKey({ key }, { index, last, go }) {
  const [back, on] = [Math.max(0, index - 1), Math.min(index + 1, last)];
  const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: last }[
    key
  ];
  if (to !== undefined) go(to);
  return to !== undefined;
}

/**
 * @param {Stage} stage
 * @param {Place} place
 * @param {string} position
 * @param {Translate} t
 */
export const renderBar = ({ session, turnTo }, { index, last, go }, position, t) =>
  html`<div class="step-bar">
    ${iconButton(ICONS.previous, t("walk_previous"), () => go(index - 1), { off: index === 0 })}
    <span>${position}</span>
    ${iconButton(ICONS.next, t("walk_next"), () => go(index + 1), { off: index === last })}
    ${turnTo ? html`<button @click=${() => session.setActivity()}>${t("done")}</button>` : nothing}
  </div>`;

/**
 * @param {Stage} stage
 * @param {View} shown
 * @param {Translate} t
 */
export function renderSwitch({ turnTo }, shown, t) {
  if (!turnTo) return nothing;
  /** @param {View} view */
  const button = (view) =>
    html`<button aria-pressed=${view === shown} @click=${() => view === shown || turnTo(view)}>${t(`${view}_title`)}</button>`;
  return html`<div class="segments step-views" role="group" aria-label=${t("steps_title")}>${button("walk")}${button("all")}</div>`;
}

/**
 * @param {Stage} stage
 * @param {Translate} t
 */
export const renderCaveat = ({ session: { view } }, t) =>
  view.caveat
    ? html`<p class="detail step-caveat">${t(view.caveat)} ${t("steps_as_read")}</p>`
    : nothing;

/**
 * @param {{ before?: unknown, text: string, after: unknown }} words
 * @param {{ isChosen: boolean, isTabStop?: boolean }} state
 * @param {() => void} choose
 */
export const renderItem = ({ before, text, after }, { isChosen, isTabStop = isChosen }, choose) =>
  html`<li><button aria-pressed=${isChosen} tabindex=${isTabStop ? 0 : -1} @click=${choose}>
    ${before ? html`<small>${before}</small>` : nothing}<span>${text}</span><small>${after}</small>
  </button></li>`;

/**
 * Redraws, and brings the chosen step into view.
 * @param {Stage} stage
 */
export async function showChosen({ session, board }) {
  session.update();
  await board.updateComplete;
  const list = board.renderRoot.querySelector(".step-list");
  const item = /** @type {HTMLElement | null} */ (list?.querySelector("[aria-pressed=true]"));
  // Only the list scrolls: scrollIntoView would move the page too, and the board with it.
  if (list && item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}
