// Tools: what few people need, each ready to use where it stands.
import { html } from "lit";
import { later } from "../shell/later.js";
import { renderFiles } from "./batch/files.js";
import { Counter } from "./count.js";
import { OfflineCopy } from "./offline.js";

/** @import { Code, Translate } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

const watch = later(async () => {
  const { watchSearch } = await import("../../watch/index.js");
  return (shell) => {
    shell.close();
    watchSearch(shell.session);
  };
});

/** @param {Shell} shell */
export function openTools(shell) {
  const [counter, offline] = [new Counter(shell), new OfflineCopy(shell)];
  shell.open({
    title: "tools_title",
    close: () => counter.cancel(),
    body: (t) => html`
      ${tool("watch_title", renderWatch(shell, t), t)}
      ${tool("count_title", counter.render(t), t)}
      ${tool("batch_title", renderFiles(shell, t), t)}
      ${tool("offline_title", offline.render(t), t)}`,
  });
}

/**
 * @param {Code} title
 * @param {unknown} content
 * @param {Translate} t
 */
const tool = (title, content, t) =>
  html`<section class="tool" aria-label=${t(title)}><h3>${t(title)}</h3>${content}</section>`;

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
const renderWatch = (shell, t) => html`
  <p class="note">${t("watch_about")}</p>
  <button @click=${() => watch(shell)}>${t("watch_start")}</button>`;
