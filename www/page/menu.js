import { html } from "lit";
import { watchSearch } from "../watch/index.js";
import { openBatch } from "./batch/index.js";
import { openCount } from "./count/index.js";
import { openNewPuzzle, openSheet } from "./create/dialog.js";
import { openExamples } from "./examples.js";
import { openExport } from "./export/dialog.js";
import { openImport } from "./input.js";
import { openOffline } from "./offline/index.js";
import { segments } from "./parts.js";
import { openPrint } from "./print/dialog.js";
import { openRules } from "./rules.js";
import { openSaved } from "./saved.js";
import { changeSettings, settings, THEMES } from "./settings.js";
import { openShare } from "./share/index.js";
import { openWalkthrough } from "./walkthrough.js";

/** @import { Code, Translate } from "../messages/index.js" */
/** @import { Shell } from "./shell.js" */

/** @type {[heading: Code, items: [label: Code, run: (shell: Shell) => unknown][]][]} */
const SECTIONS = [
  [
    "menu_puzzle",
    [
      ["new_title", openNewPuzzle],
      ["import_title", openImport],
      ["saved_title", openSaved],
      ["examples_title", openExamples],
    ],
  ],
  [
    "menu_study",
    [
      ["rules_title", openRules],
      ["walk_title", openWalkthrough],
      ["watch_title", ({ session }) => watchSearch(session)],
      ["count_title", openCount],
    ],
  ],
  [
    "menu_output",
    [
      ["share_title", openShare],
      ["export_title", openExport],
      ["print_title", openPrint],
    ],
  ],
  [
    "menu_more",
    [
      ["batch_title", openBatch],
      ["sheet_title", openSheet],
      ["offline_title", openOffline],
    ],
  ],
];

/** @param {Shell} shell */
export function openMenu(shell) {
  /** @param {(shell: Shell) => unknown} run */
  const choose = (run) => {
    shell.close();
    run(shell);
  };
  shell.open({
    title: "menu",
    shape: "drawer",
    body: (t) => html`
      ${SECTIONS.map(
        ([heading, items]) => html`
          <section>
            <h3>${t(heading)}</h3>
            <div class="tiles">
              ${items.map(([label, run]) => html`<button @click=${() => choose(run)}>${t(label)}</button>`)}
            </div>
          </section>`,
      )}
      ${renderSettings(shell, t)}`,
  });
}

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
function renderSettings(shell, t) {
  /** @param {Partial<typeof settings>} changes */
  const change = (changes) => {
    changeSettings(changes, shell.board);
    shell.redraw();
  };
  /** @type {[typeof settings.language, unknown][]} */
  const languages = [
    ["en", html`<span lang="en">English</span>`],
    ["zh", html`<span lang="zh-Hans">中文</span>`],
  ];
  return html`
    <section class="stack">
      <h3>${t("menu_settings")}</h3>
      ${segments(t("language"), languages, settings.language, (language) => change({ language }))}
      ${segments(
        t("theme"),
        THEMES.map((theme) => [theme, t(`theme_${theme}`)]),
        settings.theme,
        (theme) => change({ theme }),
      )}
    </section>`;
}
