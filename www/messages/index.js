import * as board from "./board.js";
import { renderMessage } from "./render.js";

/** @import { Message } from "#wasm" */
/** @typedef {"en" | "zh"} Language */
/** @typedef {keyof typeof board.en | keyof typeof import("./page.js").en} Code */
/** @typedef {(message: Code | Message, args?: Message["args"]) => string} Translate */

/** @type {Record<Language, import("./render.js").Wording>} */
const WORDINGS = {
  en: { locale: "en", sentences: board.en, joiners: { comma: ", ", and: " and ", or: " or " } },
  zh: { locale: "zh-Hans", sentences: board.zh, joiners: { comma: "、", and: " 和 ", or: " 或 " } },
};

/** @param {Record<Language, Record<string, string>>} catalogue */
export function addSentences({ en, zh }) {
  Object.assign(WORDINGS.en.sentences, en);
  Object.assign(WORDINGS.zh.sentences, zh);
}

/**
 * The first of the language tags that Shudu speaks, or English.
 * @param {readonly (string | null | undefined)[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const bases = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return bases.find((base) => base === "en" || base === "zh") ?? "en";
}

/** @param {Language} language */
export const localeOf = (language) => WORDINGS[language].locale;

/**
 * A message to translate later.
 * @param {Code} code
 * @param {Message["args"]} [args]
 * @returns {Message}
 */
export const say = (code, args = {}) => ({ code, args });

/**
 * @param {Language} language
 * @param {string[]} [symbols] How each digit is written, from 1 up.
 * @returns {Translate}
 */
export function translator(language, symbols) {
  return (message, args) =>
    renderMessage(
      typeof message === "string" ? say(message, args) : message,
      WORDINGS[language],
      symbols,
    );
}
