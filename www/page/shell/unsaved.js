// Results that live only in this tab, and the question that comes before a reload loses them.
import { html } from "lit";

/** @import { Shell } from "./shell.js" */

/**
 * @typedef {object} Unsaved
 * @property {import("#wasm").Message} loss Says what would be lost.
 * @property {boolean} isCostly Whether it would take a noticeable time to get again.
 * @property {() => void} open
 */

/** @type {Set<Unsaved>} */
export const unsaved = new Set();

addEventListener("beforeunload", (event) => {
  if (![...unsaved].some(({ isCostly }) => isCostly)) return;
  event.preventDefault();
  // Chromium before 119 asks only when this is set.
  event.returnValue = true;
});

/**
 * @param {Shell} shell
 * @param {() => void} reload Called at once if nothing would be lost, and else if the user agrees.
 */
export function askBeforeReload(shell, reload) {
  const latest = [...unsaved].at(-1);
  if (!latest) return reload();
  const agree = () => {
    unsaved.clear();
    reload();
  };
  shell.open({
    title: "update_question",
    body: (t) => html`
      ${[...unsaved].map(({ loss }) => html`<p>${t(loss)}</p>`)}
      <div class="row">
        <button class="main" autofocus @click=${() => latest.open()}>${t("update_show")}</button>
        <button @click=${agree}>${t("update_anyway")}</button>
      </div>`,
  });
}
