// The menu: eight items, and the settings.
import { html } from "lit";
import { icon } from "../board/controls/icons.js";
import { uniqueness } from "../board/steps/uniqueness.js";
import { loadLanguage } from "../messages/index.js";
import { checkbox, segments } from "./forms/controls.js";
import { later, openImport, openNewPuzzle, openRules, openTools } from "./shell/later.js";
import { changeSettings, settings, THEMES } from "./shell/preferences.js";

/** @import { Language, Translate } from "../messages/index.js" */
/** @import { Shell } from "./shell/shell.js" */

/** Each item's icon, on a board of 24 units, and what it opens. */
const ITEMS = {
  play: { outline: "M7 4.5v15l12-7.5z", open: openNewPuzzle },
  open: { outline: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z", open: openImport },
  saved: {
    outline: "M6 3h12v18l-6-4.5L6 21z",
    open: later(async () => (await import("./saved/index.js")).openSaved),
  },
  rules: {
    outline: "M4 4h16v16H4zM9.3 4v16m5.4-16v16M4 9.3h16M4 14.7h16",
    open: openRules,
  },
  steps: {
    outline: "M3 20h6v-5h5v-5h5V5h2",
    open: later(async () => (await import("../walkthrough/index.js")).openSteps),
  },
  learn: {
    outline: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
    open: later(async () => (await import("./learn/index.js")).openLessons),
  },
  share: {
    outline: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    open: later(async () => (await import("./share/index.js")).openShare),
  },
  tools: {
    outline: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
    open: openTools,
  },
};

/** Loads a language, and then turns to it. */
const speak = (/** @type {Language} */ language) =>
  later(async () => {
    await loadLanguage(language);
    return (shell) => change(shell, { language });
  });

/** @param {Shell} shell */
export function openMenu(shell) {
  const names = /** @type {(keyof typeof ITEMS)[]} */ (Object.keys(ITEMS));
  shell.open({
    title: "menu",
    shape: "drawer",
    beside: (t) => renderLanguages(shell, t),
    body: (t) => html`
      <nav class="menu" aria-label=${t("menu")}>${names.map((name) => renderItem(shell, name, t))}</nav>
      ${renderSettings(shell, t)}`,
  });
}

/**
 * @param {Shell} shell
 * @param {keyof typeof ITEMS} name
 * @param {Translate} t
 */
function renderItem(shell, name, t) {
  const choose = () => {
    shell.close();
    ITEMS[name].open(shell);
  };
  return html`<div>
    ${icon(ITEMS[name].outline)}
    <button aria-describedby="menu-${name}" ?autofocus=${name === "play"} @click=${choose}>${t(`${name}_title`)}</button>
    <small id="menu-${name}">${t(`menu_${name}_note`)}</small>
  </div>`;
}

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
function renderLanguages(shell, t) {
  /** @type {[Language, unknown][]} */
  const languages = [
    ["en", html`<span lang="en">English</span>`],
    ["zh", html`<span lang="zh-Hans">中文</span>`],
  ];
  return segments(t("language"), languages, settings.language, (tag) => speak(tag)(shell));
}

/**
 * @param {Shell} shell
 * @param {Translate} t
 */
function renderSettings(shell, t) {
  /** @param {boolean} isAllowed */
  const allowUniqueness = (isAllowed) => {
    uniqueness.allow(isAllowed);
    shell.redraw();
  };
  return html`
    <section class="stack ruled" aria-label=${t("menu_settings")}>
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
