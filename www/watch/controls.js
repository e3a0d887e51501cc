// The watch view's buttons, counts and bars.
import { html, nothing } from "lit";

/** @import { Translate } from "../messages/index.js" */
/** @import { Watch } from "./index.js" */
/** @import { Order, Search } from "./search.js" */

/** Moves a second. */
export const SPEEDS = [1, 5, 20, 100, 1000, 10_000, 100_000, 1_000_000];
/** The placements that each order gets in a comparison. */
export const BUDGET = 1_000_000;

/** @param {Event} event */
const chosenIn = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * @param {Watch} watch
 * @param {Translate} t
 */
export function renderControls(watch, t) {
  const { rivals, closable, session } = watch;
  return html`<div class="watch" part="watch">
    ${rivals ? html`<dl class="bars">${rivals.map((rival) => renderBar(rival, t))}</dl>` : renderPlayer(watch, t)}
    <div class="actions">
      <button part="button" aria-pressed=${Boolean(rivals)} @click=${() => watch.compare()}>${t("watch_compare")}</button>
      ${closable ? html`<button part="button" @click=${() => session.setActivity()}>${t("watch_close")}</button>` : nothing}
    </div>
  </div>`;
}

/**
 * @param {Watch} watch
 * @param {Translate} t
 */
function renderPlayer(watch, t) {
  const { order, state, isOver } = watch.search;
  const pace = t("watch_pace", { count: SPEEDS[watch.speed] });
  /** @param {Event} event */
  const choose = (event) => watch.restart(/** @type {Order} */ (chosenIn(event)));
  /** @param {Event} event */
  const changeSpeed = (event) => {
    watch.speed = Number(chosenIn(event));
    watch.session.update();
  };
  return html`
    <p class="counts"><span>${t("watch_placements", { count: state.placements })}</span>
      <span>${t("watch_backtracks", { count: state.backtracks })}</span>
      <span aria-hidden="true">${pace}</span></p>
    <div class="actions">
      <button class="main" part="button" data-repeats @click=${() => watch.toggle()}>${t(watch.isPlaying ? "watch_pause" : "watch_play")}</button>
      <button part="button" data-repeats aria-disabled=${isOver} @click=${() => watch.step()}>${t("watch_step")}</button>
      <button part="button" @click=${() => watch.restart(order)}>${t("watch_restart")}</button>
    </div>
    <div class="speed">
      <select aria-label=${t("watch_order")} @change=${choose}>${watch.orders.map(
        (each) =>
          html`<option value=${each} .selected=${each === order}>${t(`order_${each}`)}</option>`,
      )}</select>
      <input type="range" max=${SPEEDS.length - 1} .value=${`${watch.speed}`}
        aria-label=${t("watch_speed")} aria-valuetext=${pace} @input=${changeSpeed} />
    </div>`;
}

/**
 * @param {Search} rival
 * @param {Translate} t
 */
function renderBar({ order, isOver, state: { placements: count } }, t) {
  const isSpent = !isOver && count >= BUDGET;
  const length = Math.log(Math.max(count, 1)) / Math.log(BUDGET);
  return html`<div class=${isSpent ? "spent" : ""} .style=${`--length:${length * 100}%`}>
    <dt>${t(`order_${order}`)}</dt><dd>${t(isSpent ? "watch_spent" : "watch_placements", { count })}</dd>
  </div>`;
}
