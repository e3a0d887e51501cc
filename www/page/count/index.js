// The dialog that counts the solutions of the puzzle on the board.
import { html, nothing } from "lit";
import { localeOf } from "../../messages/index.js";
import { ignoreSecondTap } from "../double-tap.js";
import { showProgress } from "../pool.js";
import { settings } from "../settings.js";
import { Counting } from "./counting.js";

/** @import { Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell.js" */

/** @param {Shell} shell */
export function openCount(shell) {
  const counting = new Counting(shell.session.game.document);
  shell.open({
    title: "count_title",
    body: (t) => renderCount(counting, () => shell.close(), t),
    close: () => counting.cancel(),
  });
  showProgress(counting.settled, () => shell.redraw());
}

/**
 * @param {Counting} counting
 * @param {Translate} t
 */
function describeTotal({ total, phase }, t) {
  // A message's numbers cannot hold every count, so the digits go as text.
  const digits = total.toLocaleString(localeOf(settings.language));
  const args = { digits, count: Number(total) };
  if (phase !== "done") return t("count_at_least", args);
  return total ? t("count_exactly", args) : t("batch_none");
}

/**
 * @param {Counting} counting
 * @param {() => void} close
 * @param {Translate} t
 */
function renderCount(counting, close, t) {
  const { phase, failure, progress } = counting;
  const isRunning = phase === "running";
  const total = html`<p class="total">${describeTotal(counting, t)}</p>`;
  const seconds = Number(counting.seconds.toFixed(counting.seconds < 1 ? 2 : 1));
  const press = () => {
    ignoreSecondTap();
    if (isRunning) counting.cancel();
    else close();
  };
  // The running total stays out of the status, which a screen reader reads at every change.
  return html`
    <div>
      ${isRunning ? total : nothing}
      <div role="status">
        ${isRunning || (failure && !counting.total) ? nothing : total}
        <p class=${failure ? "error" : "note"}>${t(failure ?? `count_${phase}`, { seconds })}</p>
      </div>
    </div>
    ${isRunning ? html`<progress aria-label=${t("batch_progress")} .value=${progress}></progress>` : nothing}
    <div class="row">
      <button autofocus @click=${press}>${t(isRunning ? "cancel" : "count_close")}</button>
    </div>`;
}
