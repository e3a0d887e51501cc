import { html } from "lit";
import { choosePicture } from "../board/pictures.js";
import { uniqueness } from "../board/steps/uniqueness.js";
import { loadLanguage } from "../messages/index.js";
import { checkbox, segments } from "./form-controls.js";
import { later, openImport, openNewPuzzle, openRules } from "./later.js";
import { changeSettings, settings, THEMES } from "./settings.js";

/** @import { Code, Language, Translate } from "../messages/index.js" */
/** @import { Shell } from "./shell.js" */

const openAllSteps = later(async () => (await import("./all-steps.js")).openAllSteps);
const openBatch = later(async () => (await import("./batch/index.js")).openBatch);
const chooseToday = later(async () => (await import("./daily.js")).chooseToday);
const openCount = later(async () => (await import("./count/index.js")).openCount);
const openBook = later(async () => (await import("./book/dialog.js")).openBook);
const openExamples = later(async () => (await import("./examples.js")).openExamples);
const openExport = later(async () => (await import("./export/dialog.js")).openExport);
const openLessons = later(async () => (await import("../lessons/index.js")).openLessons);
const openOffline = later(async () => (await import("./offline/index.js")).openOffline);
const openPrint = later(async () => (await import("./print/dialog.js")).openPrint);
const openSaved = later(async () => (await import("./saved.js")).openSaved);
const openSetting = later(async () => (await import("./setting/index.js")).openSetting);
const openShare = later(async () => (await import("./share/index.js")).openShare);
const openWalkthrough = later(async () => (await import("./walkthrough.js")).openWalkthrough);
const watch = later(async () => {
  const { watchSearch } = await import("../watch/index.js");
  return ({ session }) => watchSearch(session);
});

/** Loads a language, and then turns to it. */
const speak = (/** @type {Language} */ language) =>
  later(async () => {
    await loadLanguage(language);
    return (shell) => change(shell, { language });
  });

/** @type {[heading: Code, items: [label: Code, run: (shell: Shell) => unknown][]][]} */
const SECTIONS = [
  [
    "menu_puzzle",
    [
      ["new_title", openNewPuzzle],
      ["photo_title", ({ session }) => choosePicture(session)],
      ["daily_today", chooseToday],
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
      ["all_title", openAllSteps],
      ["learn_title", openLessons],
      ["watch_title", watch],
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
      ["setting_title", openSetting],
      ["batch_title", openBatch],
      ["book_title", openBook],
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
  /** @type {[typeof settings.language, unknown][]} */
  const languages = [
    ["en", html`<span lang="en">English</span>`],
    ["zh", html`<span lang="zh-Hans">中文</span>`],
  ];
  /** @param {boolean} isAllowed */
  const allowUniqueness = (isAllowed) => {
    uniqueness.allow(isAllowed);
    shell.redraw();
  };
  return html`
    <section class="stack">
      <h3>${t("menu_settings")}</h3>
      ${segments(t("language"), languages, settings.language, (language) => speak(language)(shell))}
      ${segments(
        t("theme"),
        THEMES.map((theme) => [theme, t(`theme_${theme}`)]),
        settings.theme,
        (theme) => change(shell, { theme }),
      )}
      ${checkbox(t("uniqueness_switch"), uniqueness.isAllowed, allowUniqueness, t("uniqueness_note"))}
    </section>`;
}

/**
 * @param {Shell} shell
 * @param {Partial<typeof settings>} changes
 */
function change(shell, changes) {
  changeSettings(changes, shell.board);
  shell.redraw();
}
