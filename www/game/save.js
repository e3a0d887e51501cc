// The stored form of a game. Every later release must open version 1, and
// an earlier one ignores the keys that it does not know.
import { codedError } from "../engine/errors.js";
import { callLoaded, loadNamed } from "../engine/wasm-parts.js";
import { digitsOfLine, isSame, LEVELS, lineOfDigits, WORK } from "./game.js";
import { COLOUR_COUNT } from "./notes.js";
import { isClassic9x9, loadRulesOf } from "./view.js";

/** @import { Game } from "./game.js" */

const VERSION = 1;

/**
 * @typedef {object} Save
 * @property {Game} game
 * @property {number} seconds The time played.
 * @property {number} savedAt Milliseconds since 1970.
 */

/** @param {Save} save */
export function encodeSave({ game, seconds, savedAt }) {
  const { document, mode, marks, removed } = game;
  const digits = { entries: lineOfDigits(game.entries), revealed: lineOfDigits(game.revealed) };
  const work = { mode, ...digits, marks, removed, seconds };
  const extras = {
    wiped: game.wiped.some(Boolean) ? game.wiped : undefined,
    // A slip on Solve must not cost a player their game, so Play never keeps the solution.
    solution: game.solution && mode === "enter" ? lineOfDigits(game.solution) : undefined,
    struck: game.struck,
    corners: game.corners,
    colours: game.colours,
    markColours: game.markColours,
    won: game.won,
    daily: game.daily,
    awaitsGivens: game.awaitsGivens,
    shelved: game.shelved,
    unread: game.unread,
    writtenRules: game.writtenRules,
  };
  return JSON.stringify({ version: VERSION, savedAt, document, ...work, ...extras });
}

/**
 * Whether two games are one puzzle with the same work on it.
 * @param {Game} one
 * @param {Game} other
 */
export const isSameWork = (one, other) =>
  isSame(one.document, other.document) && WORK.every((part) => isSame(one[part], other[part]));

/**
 * Loads what it takes to check these stored texts, and to show them. Classic puzzles take nothing.
 * @param {(string | undefined)[]} texts
 */
export async function loadWasmForSaves(texts) {
  const others = texts
    .map((text) => parse(text ?? ""))
    .filter(({ document, shelved }) => document && (shelved || !isPlain(document)));
  const needs = others.flatMap(({ document }) => [loadNamed("reader"), loadRulesOf(document)]);
  await Promise.all(needs);
}

/**
 * Checks a stored text completely, and throws a coded error unless all of it is sound. Await
 * `loadWasmForSaves` first.
 * @param {string} text
 * @param {string} id
 * @returns {Save}
 */
export function decodeSave(text, id) {
  const saved = parse(text);
  if (saved.version > VERSION) throw codedError("save_too_new", { version: saved.version });
  demand(saved.version === VERSION && saved.document?.givens);
  const document = checked(saved.document);
  const { size, grids, givens } = document;
  /**
   * @param {unknown} values
   * @param {number} most
   * @returns {number[]}
   */
  const layer = (values, most) => {
    demand(Array.isArray(values) && values.length === document.givens.length);
    demand(values.every((value) => Number.isInteger(value) && value >= 0 && value <= most));
    return values;
  };
  const { mode, seconds, savedAt } = saved;
  demand(["enter", "play"].includes(mode) && [seconds, savedAt].every(Number.isFinite));
  const { shelved, markColours, unread, writtenRules, daily } = saved;
  demand(!daily || (Date.parse(daily.date) < Infinity && LEVELS.includes(daily.level)));
  demand(!unread || (Array.isArray(unread) && unread.every((part) => typeof part === "string")));
  demand(!writtenRules || typeof writtenRules === "string");
  if (markColours) {
    demand(Array.isArray(markColours) && markColours.length === givens.length);
    demand(markColours.every((figures) => typeof figures === "string" && /^\d*$/.test(figures)));
  }
  if (shelved) checked({ version: 1, size, grids, givens, ...shelved });
  /** @type {Game} */
  const game = {
    id,
    document,
    mode,
    entries: layer(digitsOfLine(`${saved.entries}`), size),
    marks: layer(saved.marks, 2 ** size - 1),
    wiped: layer(saved.wiped ?? saved.marks.map(() => 0), 2 ** size - 1),
    removed: layer(saved.removed, 2 ** size - 1),
    revealed: layer(digitsOfLine(`${saved.revealed}`), size),
    solution: saved.solution && layer(digitsOfLine(`${saved.solution}`), size),
    struck: saved.struck && layer(saved.struck, 2 ** size - 1),
    corners: saved.corners && layer(saved.corners, 2 ** size - 1),
    colours: saved.colours && layer(saved.colours, 2 ** COLOUR_COUNT - 1),
    markColours,
    won: saved.won === true || undefined,
    daily,
    awaitsGivens: saved.awaitsGivens === true || undefined,
    shelved,
    unread,
    writtenRules,
  };
  return { game, seconds, savedAt };
}

/**
 * @param {any} document
 * @returns {Game["document"]}
 */
function checked(document) {
  if (isPlain(document)) return document;
  return callLoaded("readText", [JSON.stringify(document), {}]).puzzles[0].document;
}

/**
 * Whether it is a classic puzzle, with or without a title, and so needs no wasm to check.
 * @param {any} document
 */
const isPlain = ({ title = "", author = "", ...puzzle }) =>
  typeof title === "string" && typeof author === "string" && isClassic9x9(puzzle);

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
function demand(condition) {
  if (!condition) throw codedError("save_damaged");
}
