// The visitor's choice of language and theme.
import { prefersDark } from "../../board/frame.js";
import { storage } from "../../game/storage.js";
import { chooseLanguage, localeOf, translator } from "../../messages/index.js";

const stored = storage("shudu:setting:");

export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

export const settings = {
  language: chooseLanguage([stored.get("language"), ...navigator.languages]),
  theme: THEMES.find((theme) => theme === stored.get("theme")) ?? "auto",
};

/**
 * @param {Partial<typeof settings>} changes
 * @param {HTMLElement} board
 */
export function changeSettings(changes, board) {
  Object.assign(settings, changes);
  for (const [name, value] of Object.entries(changes)) stored.set(name, value);
  applySettings(board);
}

/** @param {HTMLElement} board */
export function applySettings(board) {
  const { language, theme } = settings;
  const isDark = theme === "auto" ? prefersDark.matches : theme === "dark";
  const root = document.documentElement;
  root.className = isDark ? "dark" : "light";
  root.lang = board.lang = localeOf(language);
  board.setAttribute("theme", root.className);
  document.title = translator(language)("page_title");
  prefersDark.onchange = () => applySettings(board);
}
