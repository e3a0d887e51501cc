// What the walkthrough and All steps share: a list of steps, with the board following the one
// that is chosen.
import { html, nothing } from "lit";
import { ICONS, iconButton } from "../board/icons.js";
import { addStyles } from "../board/shadow.js";
import styles from "./step-list.css";

/** @import { Translate } from "../messages/index.js" */
/** @import { Shell } from "./shell.js" */

addStyles(styles);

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
 * @param {Shell} shell
 * @param {Place} place
 * @param {string} position
 * @param {Translate} t
 */
export const renderBar = ({ session }, { index, last, go }, position, t) =>
  html`<div class="step-bar">
    ${iconButton(ICONS.previous, t("walk_previous"), () => go(index - 1), { off: index === 0 })}
    <span>${position}</span>
    ${iconButton(ICONS.next, t("walk_next"), () => go(index + 1), { off: index === last })}
    <button @click=${() => session.setActivity()}>${t("done")}</button>
  </div>`;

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
 * @param {Shell} shell
 */
export async function showChosen({ session, board }) {
  session.update();
  await board.updateComplete;
  const list = board.renderRoot.querySelector(".step-list");
  const item = /** @type {HTMLElement | null} */ (list?.querySelector("[aria-pressed=true]"));
  // Only the list scrolls: scrollIntoView would move the page too, and the board with it.
  if (list && item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}
