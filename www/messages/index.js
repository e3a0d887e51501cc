// Turns messages into sentences, in the language of the reader.
import { hasLanguage, sentences } from "./catalogues.js";
import { renderMessage } from "./render.js";

export { hasLanguage, loadLanguage } from "./catalogues.js";

/** @import { Arguments } from "#sentences" */
/** @import { Message } from "#wasm" */
/** @typedef {import("./catalogues.js").Language} Language */
/** @typedef {keyof Arguments} Code */
/**
 * The values that a code's sentence needs, which may be left out where it needs none.
 * @template {Code} C
 * @typedef {{} extends Arguments[C] ? [args?: Arguments[C]] : [args: Arguments[C]]} Values
 */
/** @typedef {<C extends Code>(message: C | Message, ...values: Values<C>) => string} Word */
/** @typedef {Word & { locale: string }} Translate */

/** @type {Record<Language, import("./render.js").Wording>} */
const WORDINGS = {
  en: { locale: "en", sentences: sentences.en },
  zh: { locale: "zh-Hans", sentences: sentences.zh },
};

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
 * @template {Code} C
 * @param {C} code
 * @param {Values<C>} values
 * @returns {Message}
 */
export const say = (code, ...values) => ({ code, args: values[0] ?? {} });

/**
 * Speaks English until the language has loaded.
 * @param {Language} language
 * @param {string[]} [symbols] How each digit is written, from 1 up.
 * @returns {Translate}
 */
export function translator(language, symbols) {
  const wording = WORDINGS[hasLanguage(language) ? language : "en"];
  /** @type {Word} */
  const word = (message, ...values) =>
    renderMessage(
      typeof message === "string" ? say(message, ...values) : message,
      wording,
      symbols,
    );
  return Object.assign(word, { locale: wording.locale });
}
