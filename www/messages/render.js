// Fills a sentence's placeholders: `{name}`, `{name:or}` for a list of alternatives, and
// `{name|one|many}` for a word that agrees with a number or with a list's length.
// src/message/wording.rs does the same for the command.

/** @import { Arg, Message } from "#wasm" */

/**
 * @typedef {object} Wording
 * @property {string} locale
 * @property {Record<string, string>} sentences
 */

const PLACEHOLDER = /(\{\w+(?::or|\|.*?\|.*?)?\})/;
const HAN = "[\\u4e00-\\u9fff]";
/** Chinese characters and their punctuation. */
const WIDE = "[\\u3000-\\u303f\\u4e00-\\u9fff\\uff00-\\uffef]";
const TOUCHING = new RegExp(`^${WIDE}{2}`);
const SPACED = new RegExp(`^(${HAN}[a-z\\d]|[a-z\\d]${HAN})`, "i");

/**
 * Joins the pieces of a sentence. Chinese has a space beside a Latin letter or a figure, and none
 * between its own characters, so a seam depends on what a placeholder was filled with.
 * @param {string[]} pieces
 */
const joined = (pieces) =>
  pieces.reduce((text, piece) => {
    const [left, right] = [text.trimEnd(), piece.trimStart()];
    const seam = left.slice(-1) + right.slice(0, 1);
    if (TOUCHING.test(seam)) return left + right;
    return SPACED.test(seam) ? `${left} ${right}` : text + piece;
  }, "");

/**
 * @param {string[]} words
 * @param {string} locale
 * @param {Intl.ListFormatType} type
 */
function listed(words, locale, type) {
  // The sentences are in British English, which has no comma before "and".
  const format = new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type });
  return joined(format.formatToParts(words).map(({ value }) => value));
}

/** Kept, since every cell's label has figures. @type {Record<string, Intl.NumberFormat>} */
const numberFormats = {};

/**
 * @param {Message} message
 * @param {Wording} wording
 * @param {string[]} [symbols] How each digit is written, from 1 up.
 * @returns {string}
 */
export function renderMessage({ code, args }, wording, symbols = []) {
  numberFormats[wording.locale] ??= new Intl.NumberFormat(wording.locale);

  /**
   * @param {Arg} value
   * @param {Intl.ListFormatType} [type]
   * @returns {string}
   */
  function show(value, type = "conjunction") {
    if (typeof value === "string") return value;
    if (typeof value === "number") return numberFormats[wording.locale].format(value);
    if (Array.isArray(value)) {
      const words = value.map((item) => show(item));
      return listed(words, wording.locale, type);
    }
    if ("digit" in value) return symbols[value.digit - 1] ?? `${value.digit}`;
    return "cell" in value ? value.cell : renderMessage(value, wording, symbols);
  }

  /** @param {string} placeholder */
  function fill(placeholder) {
    const [name, one, many] = placeholder.slice(1, -1).split(/[:|]/);
    const value = args[name];
    if (value === undefined) return placeholder;
    if (many === undefined) return show(value, one ? "disjunction" : "conjunction");
    const count = Array.isArray(value) ? value.length : value;
    const rules = new Intl.PluralRules(wording.locale);
    return typeof count !== "number" || rules.select(count) === "one" ? one : many;
  }

  const pieces = (wording.sentences[code] ?? code).split(PLACEHOLDER);
  return joined(pieces.map((piece, index) => (index % 2 ? fill(piece) : piece)));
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
