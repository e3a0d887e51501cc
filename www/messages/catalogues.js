// Fetches sentences in the languages in use: those of the first script, and later all the others.
import english from "#built/sentences/en-first.json";
import { hooks } from "../loader/index.js";

/** @typedef {"en" | "zh"} Language */

/** @type {Record<Language, Record<string, string>>} */
export const sentences = { en: { ...english }, zh: {} };

const GROUPS = {
  en: { first: undefined, later: () => import("#built/sentences/en-later.json") },
  zh: {
    first: () => import("#built/sentences/zh-first.json"),
    later: () => import("#built/sentences/zh-later.json"),
  },
};

/** The languages that are in use or on their way. @type {Set<Language>} */
const languages = new Set(["en"]);
/** @type {Set<Language>} */
const arrived = new Set(["en"]);
/** @type {Set<"first" | "later">} */
const needed = new Set(["first"]);

/** @param {Language} language */
export async function loadLanguage(language) {
  languages.add(language);
  const groups = await Promise.all([...needed].map((group) => GROUPS[language][group]?.()));
  Object.assign(sentences[language], ...groups.map((group) => group?.default));
  arrived.add(language);
}

/** @param {Language} language */
export const hasLanguage = (language) => arrived.has(language);

// Any part may speak, but for the sentences themselves and the first verdict.
hooks.alongside = (id) => {
  if (/^(en-|zh-|wasm-first)/.test(id)) return;
  needed.add("later");
  return Promise.all([...languages].map(loadLanguage));
};
