// The stored form of a game. Every later release must open version 1, and
// an earlier one ignores the keys that it does not know.
import { codedError } from "../engine/errors.js";
import { callLoaded, loadWasm } from "../engine/wasm-parts.js";
import { digitsOfLine, LEVELS, lineOfDigits } from "../game/game.js";
import { LAYERS } from "../game/layers.js";
import { COLOUR_COUNT } from "../game/notes.js";
import { isClassic9x9 } from "../game/view.js";

/** @import { Game } from "../game/game.js" */
/** @import { LayerRow } from "../game/layers.js" */
/** @import { PlayRecord } from "../game/records.js" */

const VERSION = 1;

/** @typedef {PlayRecord & { game: Game }} Snapshot */
/**
 * @typedef {object} Stamp
 * @property {number} savedAt In milliseconds since 1970.
 * @property {number[]} [edits] How often each cell has been changed, by any board.
 */
/** @typedef {Snapshot & Stamp} Save */

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
const isText = (value) => typeof value === "string";
/** @type {Test} */
const isTrue = (value) => value === true;
/** @type {Test} */
const isLevel = (value) => value === "beginner" || LEVELS.includes(value);

/** What a game has besides its document and its layers. @type {{ [Key in keyof Game]?: Test }} */
const FACTS = {
  mode: (mode) => ["enter", "play"].includes(mode),
  won: isTrue,
  daily: (daily) => Date.parse(daily.date) < Infinity && isLevel(daily.level),
  awaitsGivens: isTrue,
  shelved: (shelved) => typeof shelved === "object",
};

/** @type {Record<keyof PlayRecord, Test>} */
const RECORD = {
  seconds: Number.isFinite,
  level: isLevel,
  hinted: (ids) => Array.isArray(ids) && ids.every(isText),
  paused: isTrue,
  pen: (pen) => ["printed", "mine"].includes(pen),
};

/**
 * The keys of a table that a source has, each of which has passed its test.
 * @param {Record<string, Test>} table
 * @param {any} source
 */
function taken(table, source) {
  const keys = Object.keys(table).filter((key) => (source[key] ?? false) !== false);
  demand(keys.every((key) => table[key](source[key])));
  return Object.fromEntries(keys.map((key) => [key, source[key]]));
}

/**
 * @param {Snapshot} snapshot
 * @returns {PlayRecord}
 */
export const recordOf = (snapshot) => ({ seconds: snapshot.seconds, ...taken(RECORD, snapshot) });

/** @param {Save} save */
export function encodeSave(save) {
  const { game, savedAt, edits } = save;
  const layers = LAYERS.map(([name, { holds }]) => {
    const cells = /** @type {number[]} */ (game[name]);
    return [name, holds === "digit" && cells ? lineOfDigits(cells) : cells];
  });
  return JSON.stringify({
    version: VERSION,
    savedAt,
    edits,
    document: game.document,
    ...taken(FACTS, game),
    ...Object.fromEntries(layers),
    ...recordOf(save),
    // A slip on Solve must not cost a player their game, so Play never keeps the solution.
    ...(game.mode === "play" && { solution: undefined }),
  });
}

/**
 * Loads what it takes to check these stored texts, and to show them. Classic puzzles take nothing.
 * @param {(string | undefined)[]} texts
 */
export async function loadWasmForSaves(texts) {
  const others = texts
    .map((text) => parse(text ?? ""))
    .filter(({ document, shelved }) => document && (shelved || !isPlain(document)));
  if (others.length) await loadWasm();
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
  demand(saved.version === VERSION && saved.document?.givens && saved.mode);
  demand([saved.seconds, saved.savedAt].every(Number.isFinite));
  const document = checked(saved.document);
  const { size, grids, givens } = document;
  if (saved.shelved) checked({ version: 1, size, grids, givens, ...saved.shelved });
  // A save may leave `wiped` out while it is empty.
  saved.wiped ??= Array(givens.length).fill(0);
  const layers = LAYERS.filter(([name, row]) => saved[name] || !row.isOptional).map(
    ([name, row]) => [name, layerOf(saved[name], row, document)],
  );
  const game = { id, document, ...taken(FACTS, saved), ...Object.fromEntries(layers) };
  const { savedAt, edits } = saved;
  demand(!edits || (edits.length === givens.length && edits.every?.(Number.isInteger)));
  return { game, ...recordOf(saved), savedAt, edits };
}

/**
 * @param {unknown} stored
 * @param {LayerRow} row
 * @param {Game["document"]} document
 */
function layerOf(stored, { holds }, { size, givens }) {
  const cells = holds === "digit" ? digitsOfLine(`${stored}`) : stored;
  const most = holds === "digit" ? size : 2 ** (holds === "colours" ? COLOUR_COUNT : size) - 1;
  /** @type {Test} */
  const isSound = (value) =>
    holds === "text"
      ? isText(value) && /^[\dA-Z ]*$/.test(value)
      : Number.isInteger(value) && value >= 0 && value <= most;
  demand(Array.isArray(cells) && cells.length === givens.length && cells.every(isSound));
  return cells;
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
  isText(title) && isText(author) && isClassic9x9(puzzle);

/**
 * A stored text as plain data. Doubt and written rules that stand beside the document move into it.
 * @param {string} text
 */
function parse(text) {
  try {
    const { unread, writtenRules, ...saved } = JSON.parse(text);
    if (unread) saved.document.unread = unread;
    if (writtenRules) saved.document.writtenRules = writtenRules;
    return saved;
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
