// A puzzle with the work done on it, as an immutable snapshot, and every edit to it.

/** @import { Inspection, PuzzleDocument } from "#wasm" */
/** @typedef {"enter" | "play"} Mode */

/**
 * Each array has one item for each cell. In a mask, bit 0 is the digit 1.
 * @typedef {object} Game
 * @property {string} id Stays the same through edits, and names the game's save.
 * @property {PuzzleDocument} document
 * @property {Mode} mode
 * @property {number[]} entries The player's digits; 0 is a blank.
 * @property {number[]} marks The player's pencil marks, as masks.
 * @property {number[]} removed The candidates that hints have ruled out, as masks.
 * @property {number[]} revealed The solver's digits; 0 is a blank.
 */

/** @typedef {{ cell: number, digit: number }} Candidate */

/**
 * @typedef {{ type: "givens", changes: Candidate[], repaired?: PuzzleDocument | null }
 *   | { type: "rules", changes: Partial<PuzzleDocument> }
 *   | { type: "document", document: PuzzleDocument }
 *   | { type: "entry" | "mark", cell: number, digit: number }
 *   | { type: "fill-marks" | "clear" }
 *   | { type: "reveal", digits: Candidate[] }
 *   | { type: "step", place: Candidate[], remove: Candidate[] }
 *   | { type: "open", game: Game }} Action
 */

const LINE_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} digit */
export const maskOf = (digit) => (digit ? 1 << (digit - 1) : 0);

/** @param {string} line */
export const digitsOfLine = (line) => [...line].map((symbol) => LINE_SYMBOLS.indexOf(symbol));

/** @param {number[]} digits */
export const lineOfDigits = (digits) => digits.map((digit) => LINE_SYMBOLS[digit]).join("");

/**
 * @param {number} size
 * @returns {PuzzleDocument}
 */
export const emptyDocument = (size) => ({ version: 1, size, givens: ".".repeat(size * size) });

/**
 * @param {PuzzleDocument} document
 * @param {Mode} mode
 * @param {{ entries?: number[] | null, marks?: number[] | null }} [progress]
 * @returns {Game}
 */
export function newGame(document, mode, { entries, marks } = {}) {
  const blank = Array(document.size ** 2).fill(0);
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  const work = { entries: entries ?? blank, marks: marks ?? blank };
  return { id, document, mode, ...work, removed: blank, revealed: blank };
}

/**
 * The digits on show besides the givens. Enter mode puts the player's own aside.
 * @param {Game} game
 */
export const filledIn = ({ mode, entries, revealed }) =>
  revealed.map((digit, cell) => digit || (mode === "play" ? entries[cell] : 0));

/** @param {Game} game */
export const hasProgress = ({ entries, marks, removed, revealed }) =>
  [entries, marks, removed, revealed].some((layer) => layer.some(Boolean));

/** @param {PuzzleDocument} document */
export const isBlank = ({ givens, regions, cages, candidates }) =>
  /^\.*$/.test(givens) && !regions && !cages?.length && !candidates;

/**
 * The game after an edit.
 * @param {Game} game
 * @param {Action} action
 * @param {Inspection} view The game as Rust sees it: its houses, cages and candidates.
 * @returns {Game}
 */
export function reduce(game, action, view) {
  switch (action.type) {
    case "givens":
      return changeGivens(game, action.changes, action.repaired);
    case "rules":
      return withDocument(game, { ...game.document, ...action.changes });
    case "document":
      return withDocument(game, action.document);
    case "entry":
      return enter(game, action, view);
    case "mark": {
      if (filledIn(game)[action.cell]) return game;
      const toggled = game.marks[action.cell] ^ maskOf(action.digit);
      return { ...game, marks: game.marks.with(action.cell, toggled) };
    }
    case "fill-marks":
      return { ...game, marks: view.candidates.map((mask, cell) => mask & ~game.removed[cell]) };
    case "reveal":
      return action.digits.reduce((next, candidate) => reveal(next, candidate, view), game);
    case "step":
      return action.place.reduce(
        (next, candidate) => enter(next, candidate, view),
        action.remove.reduce((next, candidate) => ruleOut(next, candidate, view), game),
      );
    case "clear":
      return clear(game);
    case "open":
      return action.game;
  }
}

/**
 * @param {Game} game
 * @param {Candidate[]} changes
 * @param {PuzzleDocument | null} [repaired] The puzzle with a clue corrected.
 */
function changeGivens(game, changes, repaired) {
  const givens = digitsOfLine(game.document.givens);
  for (const { cell, digit } of changes) givens[cell] = digit;
  const document = { ...(repaired ?? game.document), givens: lineOfDigits(givens) };
  const entries = game.entries.map((entry, cell) => (givens[cell] ? 0 : entry));
  return withDocument({ ...game, entries }, document);
}

/**
 * What the solver concluded holds only for the puzzle that it saw. The player's work stays.
 * @param {Game} game
 * @param {PuzzleDocument} document
 */
function withDocument(game, document) {
  if (JSON.stringify(document) === JSON.stringify(game.document)) return game;
  return { ...newGame(document, game.mode, game), id: game.id };
}

/**
 * Writes the player's digit, or with 0 erases: first the digit, then the cell's marks.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {Inspection} view
 * @returns {Game}
 */
function enter(game, { cell, digit }, view) {
  if (view.givens[cell]) return game;
  const erasesMarks = !digit && !filledIn(game)[cell];
  return {
    ...game,
    entries: game.entries.with(cell, digit),
    revealed: game.revealed.with(cell, 0),
    marks: erasesMarks ? game.marks.with(cell, 0) : tidyMarks(game.marks, { cell, digit }, view),
  };
}

/**
 * Shows the solver's digit, unless the player already has it.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {Inspection} view
 */
function reveal(game, { cell, digit }, view) {
  if (view.givens[cell] || filledIn(game)[cell] === digit) return game;
  const marks = game.mode === "play" ? tidyMarks(game.marks, { cell, digit }, view) : game.marks;
  return { ...game, marks, revealed: game.revealed.with(cell, digit) };
}

/**
 * Remembers an elimination. A cell without marks gets its candidates, so that it shows.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {Inspection} view
 */
function ruleOut(game, { cell, digit }, view) {
  const removed = game.removed[cell] | maskOf(digit);
  const marks = (game.marks[cell] || view.candidates[cell]) & ~removed;
  return {
    ...game,
    removed: game.removed.with(cell, removed),
    marks: game.marks.with(cell, marks),
  };
}

/**
 * Takes a placed digit out of the marks of its cell's houses and cage.
 * @param {number[]} marks
 * @param {Candidate} placed
 * @param {Inspection} view
 */
function tidyMarks(marks, { cell, digit }, view) {
  if (!marks.some(Boolean)) return marks;
  const peers = peersOf(cell, view);
  return marks.map((mask, other) => (peers.has(other) ? mask & ~maskOf(digit) : mask));
}

/**
 * The other cells of a cell's houses and cage.
 * @param {number} cell
 * @param {Inspection} view
 */
export function peersOf(cell, { houses, cages }) {
  const groups = [...houses, ...cages].filter(({ cells }) => cells.includes(cell));
  return new Set(groups.flatMap(({ cells }) => cells).filter((other) => other !== cell));
}

/**
 * In Play, starts the puzzle again. In Enter, takes the givens away, and when there are none,
 * the regions and cages.
 * @param {Game} game
 */
function clear(game) {
  if (game.mode === "play") return hasProgress(game) ? newGame(game.document, "play") : game;
  const { candidates, regions, cages, ...plain } = game.document;
  const { givens } = emptyDocument(plain.size);
  if (isBlank(game.document) && !hasProgress(game)) return game;
  const shapes = givens === plain.givens && !candidates ? {} : { regions, cages };
  return newGame({ ...plain, ...shapes, givens }, "enter");
}
