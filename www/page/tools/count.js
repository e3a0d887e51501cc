// Counting the solutions of the puzzle on the board.
import { html, nothing } from "lit";
import { renderCaveat } from "../forms/controls.js";
import { Counting } from "./counting.js";
import { showProgress } from "./pool.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

export class Counter {
  #shell;
  /** @type {Counting | undefined} */
  #counting;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  cancel() {
    this.#counting?.cancel();
  }

  /** @param {Translate} t */
  render(t) {
    const counting = this.#counting;
    const isRunning = counting?.phase === "running";
    const press = () => {
      if (isRunning) this.cancel();
      else this.#start();
    };
    // The running total stays out of the status, which a screen reader reads at every change.
    return html`
      <div>
        ${counting ? renderCaveat(this.#shell.session.view, t) : nothing}
        ${isRunning ? renderTotal(counting, t) : nothing}
        <div role="status">${counting ? renderOutcome(counting, t) : html`<p class="note">${t("count_about")}</p>`}</div>
        ${isRunning ? html`<progress aria-label=${t("batch_progress")} .value=${counting.progress}></progress>` : nothing}
      </div>
      <button @click=${press}>${t(isRunning ? "cancel" : "count_start")}</button>`;
  }

  #start() {
    this.#counting = new Counting(this.#shell.session.game.document);
    showProgress(this.#counting.settled, () => this.#shell.redraw());
    this.#shell.redraw();
  }
}

/**
 * @param {Counting} counting
 * @param {Translate} t
 */
function renderTotal({ total, phase }, t) {
  // A message's numbers cannot hold every count, so the digits go as text.
  const args = { digits: total.toLocaleString(t.locale), count: Number(total) };
  const exactly = total ? t("count_exactly", args) : t("batch_none");
  return html`<p class="total">${phase === "done" ? exactly : t("count_at_least", args)}</p>`;
}

/**
 * @param {Counting} counting
 * @param {Translate} t
 */
function renderOutcome(counting, t) {
  const { phase, failure, total } = counting;
  const seconds = Number(counting.seconds.toFixed(counting.seconds < 1 ? 2 : 1));
  return html`
    ${phase === "running" || (failure && !total) ? nothing : renderTotal(counting, t)}
    <p class=${failure ? "error" : "note"}>${t(failure ?? `count_${phase}`, { seconds })}</p>`;
}
