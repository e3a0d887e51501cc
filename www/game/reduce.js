// Every edit to a game.
import { gridOf } from "../rules/common/grid.js";
import { rulesOf } from "../rules/common/names.js";
import {
  digitsOfLine,
  filledIn,
  hasGivens,
  hasProgress,
  isBlank,
  isSame,
  isSamePuzzle,
  lineOfDigits,
  maskOf,
  newGame,
  ownDigits,
} from "./game.js";
import { blankLayers, DEDUCED } from "./layers.js";
import { fillMarks, refillMarks, restoreMarks, wipeMarks } from "./marks.js";
import { colourMark, crossOff, toggleNote } from "./notes.js";

/** @import { Inspection, PuzzleDocument } from "#wasm" */
/** @import { Candidate, Game } from "./game.js" */
/** @import { CrossOff, MarkColour, Note } from "./notes.js" */

/**
 * @typedef {{ type: "givens", changes: Candidate[], repaired?: PuzzleDocument | null }
 *   | { type: "document", document: PuzzleDocument, shelved?: Game["shelved"] }
 *   | { type: "name", names: Pick<PuzzleDocument, "title" | "author" | "writtenRules"> }
 *   | { type: "entry", cells: number[], digit: number }
 *   | Note | MarkColour | CrossOff
 *   | { type: "switch-author", cell: number }
 *   | { type: "take-out" | "refill-marks" | "confirm", cells: number[] }
 *   | { type: "clear" | "hide-solution" | "hide-revealed" | "trust" | "fill-marks" }
 *   | { type: "solve", solution: number[] }
 *   | { type: "reveal", digits: Candidate[] }
 *   | { type: "step", place: Candidate[], remove: Candidate[], takeOut?: number[] }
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
  const next = apply(shown, action, view);
  return next.id === shown.id && action.type !== "open" ? restoreMarks(next, shown, view) : next;
}

/**
 * @param {Game} shown
 * @param {Action} action
 * @param {Inspection} view
 * @returns {Game}
 */
function apply(shown, action, view) {
  const { solution, ...game } = shown;
  switch (action.type) {
    case "givens":
      return changeGivens(game, action.changes, action.repaired);
    case "document":
      return changeRules(game, action.document, action.shelved);
    case "name":
      return { ...shown, document: { ...game.document, ...action.names } };
    case "entry":
      return action.cells.reduce(
        (next, cell) => enter(next, { cell, digit: action.digit }, view),
        confirm(game, action.cells),
      );
    case "note":
      return toggleNote(game, action, view);
    case "colour-mark":
      return colourMark(game, action, view);
    case "cross-off":
      return crossOff(game, action);
    case "refill-marks":
      return refillMarks(game, action.cells, view);
    case "switch-author":
      return switchAuthor(game, action.cell, view);
    case "take-out":
      return takeOut(confirm(game, action.cells), action.cells);
    case "fill-marks":
      return fillMarks(game, view);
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
    case "step": {
      const start = takeOut(game, action.takeOut ?? []);
      const narrowed = action.remove.reduce((next, each) => ruleOut(next, each, view), start);
      return action.place.reduce((next, each) => enter(next, each, view), narrowed);
    }
    case "confirm":
      return confirm(game, action.cells);
    case "trust":
      return trust(game);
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
  const { solution, ...document } = {
    ...(repaired ?? game.document),
    givens: lineOfDigits(givens),
  };
  // A given that the setter's solution does not have makes it another puzzle.
  const answer = digitsOfLine(solution ?? "");
  const keepsAnswer =
    solution && changes.every(({ cell, digit }) => !digit || digit === answer[cell]);
  const covered = changes.flatMap(({ cell, digit }) => (digit ? cell : []));
  const next = withDocument(
    takeOut(game, covered),
    keepsAnswer ? { ...document, solution } : document,
  );
  return confirm(
    next,
    changes.map(({ cell }) => cell),
  );
}

/**
 * Settles a picture's doubt about some cells, which the user has written in or called right.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
function confirm(game, cells) {
  const { unchecked, ...document } = game.document;
  if (!unchecked) return game;
  const left = unchecked.filter((name) => !cells.includes(gridOf(document).parse(name)));
  if (left.length) return { ...game, document: { ...game.document, unchecked: left } };
  // Where a picture was cut off, the missing cells were all of the doubt.
  const unread = document.unread?.filter((part) => part !== "cut-off");
  return { ...game, document: { ...document, unread: unread?.length ? unread : undefined } };
}

/**
 * The user says that no rule is missing, so a solution that did not fit the rules was at fault.
 * @param {Game} game
 * @returns {Game}
 */
function trust(game) {
  const { unread, ...document } = game.document;
  if (unread?.includes("solution")) delete document.solution;
  return { ...game, document };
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
  const kept = Object.keys(shelved ?? {}).length ? shelved : undefined;
  return { ...next, shelved: kept, awaitsGivens: !hasGivens(document) || undefined };
}

/**
 * What the solver concluded holds only for the puzzle that it saw. The player's work stays.
 * @param {Game} game
 * @param {PuzzleDocument} document
 * @returns {Game}
 */
function withDocument(game, document) {
  if (isSame(document, game.document)) return game;
  const next = { ...game, document };
  if (isSamePuzzle(next, game)) return next;
  return { ...next, ...blankLayers(DEDUCED, document.givens.length), daily: undefined };
}

/**
 * Makes a printed digit the player's, or the player's digit a printed one.
 * @param {Game} game
 * @param {number} cell
 * @param {Inspection} view
 */
function switchAuthor(game, cell, view) {
  const given = view.givens[cell];
  const next = changeGivens(game, [{ cell, digit: given ? 0 : game.entries[cell] }]);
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
  const emptied = takeOut(game, [cell]);
  return wipeMarks({ ...emptied, entries: game.entries.with(cell, digit) }, { cell, digit }, view);
}

/**
 * Empties cells of the player's digits, and of those that were revealed.
 * @param {Game} game
 * @param {number[]} cells
 * @returns {Game}
 */
function takeOut(game, cells) {
  /** @param {number[]} digits */
  const without = (digits) => digits.map((digit, cell) => (cells.includes(cell) ? 0 : digit));
  return { ...game, entries: without(game.entries), revealed: without(game.revealed) };
}

/**
 * Shows the solver's digit, unless the player already has it.
 * @param {Game} game
 * @param {Candidate} candidate
 * @param {Inspection} view
 */
function reveal(game, { cell, digit }, view) {
  if (view.givens[cell] || ownDigits(game)[cell] === digit) return game;
  const emptied = takeOut(game, [cell]);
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
  const marks = game.marks[cell] & ~removed || view.candidates[cell] & ~removed;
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
  const { document, daily } = game;
  if (game.mode === "play") {
    return hasProgress(game) ? { ...newGame(document, "play"), daily } : game;
  }
  if (isBlank(document) && !hasProgress(game)) return game;
  const { version, size, grids, rules, symbols, unread, writtenRules } = document;
  const hasDigits = hasGivens(document) || document.candidates || hasProgress(game);
  const givens = ".".repeat(document.givens.length);
  const kept = hasDigits ? rulesOf(document) : { grids, rules };
  const emptied = { version, size, givens, ...kept, symbols };
  // Clues that stay are as much in doubt as they were.
  return newGame(isBlank(emptied) ? emptied : { ...emptied, unread, writtenRules }, "enter");
}
