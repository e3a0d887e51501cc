// Every edit to a game.
import {
  digitsOfLine,
  filledIn,
  hasGivens,
  hasProgress,
  isBlank,
  isSame,
  lineOfDigits,
  maskOf,
  newGame,
  ownDigits,
  rulesOf,
} from "./game.js";
import { changeMarks, fillMarks, unwipeMarks, wipeMarks } from "./marks.js";
import { colourMark, toggleNote } from "./notes.js";

/** @import { Inspection, PuzzleDocument } from "#wasm" */
/** @import { Candidate, Game } from "./game.js" */
/** @import { MarkColour, Note } from "./notes.js" */

/**
 * @typedef {{ type: "givens", changes: Candidate[], repaired?: PuzzleDocument | null }
 *   | { type: "document", document: PuzzleDocument, shelved?: Game["shelved"] }
 *   | { type: "name", names: Pick<PuzzleDocument, "title" | "author"> }
 *   | { type: "entry", cells: number[], digit: number }
 *   | Note | MarkColour
 *   | { type: "fill-marks", fitting: number[] }
 *   | { type: "switch-author", cell: number }
 *   | { type: "take-out" | "refill-marks", cells: number[] }
 *   | { type: "clear" | "hide-solution" | "hide-revealed" | "trust" }
 *   | { type: "solve", solution: number[] }
 *   | { type: "reveal", digits: Candidate[] }
 *   | { type: "step", place: Candidate[], remove: Candidate[] }
 *   | { type: "open", game: Game, isPaging?: boolean }} Action
 */

/**
 * The game after an edit. Any edit lifts Solve's digits off the work first.
 * @param {Game} shown
 * @param {Action} action
 * @param {Inspection} view The game without Solve's digits, as Rust sees it.
 * @returns {Game}
 */
export function reduce(shown, action, view) {
  const { solution, ...game } = shown;
  switch (action.type) {
    case "givens":
      return changeGivens(game, action.changes, view, action.repaired);
    case "document":
      return changeRules(game, action.document, action.shelved);
    case "name":
      return { ...shown, document: { ...game.document, ...action.names } };
    case "entry":
      return action.cells.reduce(
        (next, cell) => enter(next, { cell, digit: action.digit }, view),
        game,
      );
    case "note":
      return toggleNote(game, action, view);
    case "colour-mark":
      return colourMark(game, action, view);
    case "refill-marks":
      return changeMarks(
        game,
        action.cells,
        (_, cell) => view.candidates[cell] & ~game.removed[cell],
        view,
      );
    case "switch-author":
      return switchAuthor(game, action.cell, view);
    case "take-out":
      return action.cells.reduce((next, cell) => takeOut(next, cell, view), game);
    case "fill-marks":
      return fillMarks(game, action.fitting, view);
    case "solve": {
      const digits = action.solution.map((digit, cell) => (view.givens[cell] ? 0 : digit));
      return isSame(digits, filledIn(game)) ? game : { ...game, solution: digits };
    }
    case "hide-solution":
      return game;
    case "hide-revealed":
      return { ...game, revealed: game.revealed.map(() => 0) };
    case "reveal":
      return action.digits.reduce((next, candidate) => reveal(next, candidate, view), game);
    case "step":
      return action.place.reduce(
        (next, candidate) => enter(next, candidate, view),
        action.remove.reduce((next, candidate) => ruleOut(next, candidate, view), game),
      );
    case "trust":
      return { ...game, unread: undefined };
    case "clear":
      return clear(game);
    case "open":
      return action.game;
  }
}

/**
 * @param {Game} game
 * @param {Candidate[]} changes
 * @param {Inspection} view
 * @param {PuzzleDocument | null} [repaired] The puzzle with a clue corrected.
 */
function changeGivens(game, changes, view, repaired) {
  const givens = digitsOfLine(game.document.givens);
  for (const { cell, digit } of changes) givens[cell] = digit;
  const document = { ...(repaired ?? game.document), givens: lineOfDigits(givens) };
  const covered = changes.filter(({ cell, digit }) => digit && game.entries[cell]);
  return withDocument(
    covered.reduce((next, { cell }) => takeOut(next, cell, { ...view, givens }), game),
    document,
  );
}

/**
 * @param {Game} game
 * @param {PuzzleDocument} document
 * @param {Game["shelved"]} [shelved]
 * @returns {Game}
 */
function changeRules(game, document, shelved = game.shelved) {
  const next = withDocument(game, document);
  if (next === game) return game;
  return { ...next, shelved, awaitsGivens: !hasGivens(document) || undefined };
}

/**
 * What the solver concluded holds only for the puzzle that it saw. The player's work stays.
 * @param {Game} game
 * @param {PuzzleDocument} document
 * @returns {Game}
 */
function withDocument(game, document) {
  if (isSame(document, game.document)) return game;
  const blank = game.entries.map(() => 0);
  return { ...game, document, removed: blank, revealed: blank, daily: undefined };
}

/**
 * Makes a printed digit the player's, or the player's digit a printed one.
 * @param {Game} game
 * @param {number} cell
 * @param {Inspection} view
 */
function switchAuthor(game, cell, view) {
  const given = view.givens[cell];
  const next = changeGivens(game, [{ cell, digit: given ? 0 : game.entries[cell] }], view);
  return given ? { ...next, entries: next.entries.with(cell, given) } : next;
}

/**
 * Writes the player's digit, or with 0 erases it.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {Inspection} view
 * @returns {Game}
 */
function enter(game, { cell, digit }, view) {
  if (view.givens[cell]) return game;
  const emptied = takeOut(game, cell, view);
  return wipeMarks({ ...emptied, entries: game.entries.with(cell, digit) }, { cell, digit }, view);
}

/**
 * Empties a cell, and gives back the marks that nothing but its digit ruled out.
 * @param {Game} game
 * @param {number} cell
 * @param {Inspection} view
 * @returns {Game}
 */
function takeOut(game, cell, view) {
  const digit = ownDigits(game)[cell];
  const [entries, revealed] = [game.entries.with(cell, 0), game.revealed.with(cell, 0)];
  return unwipeMarks({ ...game, entries, revealed }, { cell, digit }, view);
}

/**
 * Shows the solver's digit, unless the player already has it.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {Inspection} view
 */
function reveal(game, { cell, digit }, view) {
  if (view.givens[cell] || ownDigits(game)[cell] === digit) return game;
  const emptied = takeOut(game, cell, view);
  const revealed = game.revealed.with(cell, digit);
  return wipeMarks({ ...emptied, revealed }, { cell, digit }, view);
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
 * In Play, starts the puzzle again. In Enter, takes the digits away, and when there are none,
 * what was drawn.
 * @param {Game} game
 */
function clear(game) {
  const { document, unread, writtenRules, daily } = game;
  if (game.mode === "play") {
    return hasProgress(game) ? { ...newGame(document, "play"), unread, writtenRules, daily } : game;
  }
  if (isBlank(document) && !hasProgress(game)) return game;
  const { version, size, grids, rules, symbols } = document;
  const hasDigits = hasGivens(document) || document.candidates || hasProgress(game);
  const givens = ".".repeat(document.givens.length);
  const kept = hasDigits ? rulesOf(document) : { grids, rules };
  return newGame({ version, size, givens, ...kept, symbols }, "enter");
}
