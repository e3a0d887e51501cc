// Fills a sentence's placeholders: `{name}`, `{name:or}` for a list of alternatives, and
// `{name|one|many}` for a word that agrees with a number or with a list's length.
// src/message/wording.rs does the same for the command.

/** @import { Arg, Message } from "#wasm" */

/**
 * @typedef {object} Wording
 * @property {string} locale
 * @property {Record<string, string>} sentences
 * @property {{ comma: string, and: string, or: string }} joiners
 */

/**
 * @param {Message} message
 * @param {Wording} wording
 * @param {string[]} [symbols] How each digit is written, from 1 up.
 * @returns {string}
 */
export function renderMessage({ code, args }, wording, symbols = []) {
  /**
   * @param {Arg} value
   * @param {"and" | "or"} [conjunction]
   * @returns {string}
   */
  function show(value, conjunction = "and") {
    if (typeof value === "string") return value;
    if (typeof value === "number") return value.toLocaleString(wording.locale);
    if (Array.isArray(value)) {
      const words = value.map((item) => show(item));
      const most = words.slice(0, -1).join(wording.joiners.comma);
      return most ? most + wording.joiners[conjunction] + words.at(-1) : words.join("");
    }
    if ("digit" in value) return symbols[value.digit - 1] ?? `${value.digit}`;
    return "cell" in value ? value.cell : renderMessage(value, wording, symbols);
  }

  const sentence = wording.sentences[code] ?? code;
  return sentence.replace(/\{(\w+)(:or)?(?:\|(.*?)\|(.*?))?\}/g, (whole, name, or, one, many) => {
    const value = args[name];
    if (value === undefined) return whole;
    if (one === undefined) return show(value, or ? "or" : "and");
    const count = Array.isArray(value) ? value.length : value;
    return typeof count !== "number" || count === 1 ? one : many;
  });
}

/**
 * Whether a message names a cell, a row or a column, so that the grid needs its labels.
 * @param {Arg} value
 * @returns {boolean}
 */
export function namesPlace(value) {
  if (typeof value !== "object") return false;
  if (Array.isArray(value)) return value.some(namesPlace);
  if (!("code" in value)) return "cell" in value;
  return ["row", "column"].includes(value.code) || Object.values(value.args).some(namesPlace);
}
