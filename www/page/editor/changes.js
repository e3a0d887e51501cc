// Changes to the outline, the rules and the drawings of the puzzle on the board, each as one edit.
import { canonical } from "#wasm";
import { hasGivens, newGame } from "../../game/game.js";
import { viewOf } from "../../game/view.js";
import { bookFor, rulesFor } from "../../rules/book.js";
import { gridOf } from "../../rules/common/grid.js";
import { rulesOf } from "../../rules/common/names.js";
import { cluesOf, drawPuzzle, isShape, writeClues } from "../../rules/variants.js";

/** @import { PuzzleDocument, ReadOptions, RuleEntry } from "#wasm" */
/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Family } from "../../rules/book.js" */

/** @typedef {Pick<PuzzleDocument, "size"> & Partial<PuzzleDocument>} Outline */

/** @param {RuleEntry} rule */
export const isDrawn = ({ gesture }) => gesture !== "switch";

/** @param {number[]} regions Each cell's, counted from 0. */
export const lettersOf = (regions) => String.fromCharCode(...regions.map((region) => 65 + region));

/** Cells that are not painted belong to the last region. @param {number} size */
export const unpaintedRegions = (size) => lettersOf(Array(size * size).fill(size - 1));

/**
 * The drawings of the rules that are switched off, as a document of the same outline.
 * @param {Game} game
 */
export const shelfOf = ({ document: { size, grids }, shelved }) => ({ size, grids, ...shelved });

/** @param {Outline} outline */
const blankOf = (outline) =>
  canonical({ version: 1, ...outline, givens: ".".repeat(gridOf(outline).cells.length) }, {});

/**
 * Whether a grid can have its rules at all, as a 6×6 cannot have windows.
 * @param {Outline} outline
 */
export function isPossible(outline) {
  try {
    return !viewOf(blankOf(outline)).flaws.length;
  } catch {
    return false;
  }
}

/**
 * The puzzle takes the form that the reader would give it, which saves and links compare.
 * @param {Session} session
 * @param {Partial<PuzzleDocument>} changes
 * @param {Partial<PuzzleDocument>} [toShelve] What was drawn for a rule that is now off.
 * @param {ReadOptions} [options]
 */
export function revise(session, changes, toShelve, options = {}) {
  const document = canonical({ ...session.game.document, ...changes }, options);
  const { grids, ...shelved } = rulesOf({ ...shelfOf(session.game), ...toShelve });
  session.edit({ type: "document", document, shelved });
}

/**
 * Puts a rule's clues on the shelf, or if it has none, brings back those that are there.
 * @param {Session} session
 * @param {RuleEntry} rule
 */
export function swapClues(session, rule) {
  const [{ document }, shelf] = [session.game, shelfOf(session.game)];
  const clues = cluesOf(document, rule);
  const back = clues.length ? [] : cluesOf(shelf, rule);
  revise(session, writeClues(document, rule, back), writeClues(shelf, rule, clues));
}

/**
 * @param {Session} session
 * @param {string} boxes "latin", "jigsaw", or a shape.
 */
export function changeBoxes(session, boxes) {
  const { document, shelved } = session.game;
  const drawn = drawPuzzle(document).boxes === "jigsaw" ? document.regions : shelved?.regions;
  const others = document.rules?.filter((name) => name !== "latin") ?? [];
  const isJigsaw = boxes === "jigsaw";
  revise(
    session,
    {
      rules: boxes === "latin" ? [boxes, ...others] : others,
      regions: isJigsaw ? (drawn ?? unpaintedRegions(document.size)) : undefined,
    },
    { regions: isJigsaw ? undefined : drawn },
    isShape(boxes) ? { boxes } : {},
  );
}

/**
 * @param {Session} session
 * @param {Outline} outline
 */
function openEmpty(session, outline) {
  const game = { ...newGame(blankOf(outline), "enter"), awaitsGivens: true };
  session.edit({ type: "open", game });
}

/**
 * Opens an empty grid of another size or layout, with every chosen rule that it can have.
 * @param {Session} session
 * @param {Pick<PuzzleDocument, "size" | "grids">} outline
 * @param {Family} [family]
 */
export function reshape(session, outline, family) {
  const { document } = session.game;
  const { rules = [], constraints = [], symbols, size } = document;
  // A grid of prime size has no boxes, whatever the user wanted.
  const chosen = rules.filter((name) => name !== "latin" || isShape(bookFor(size).boxes));
  const names = [...new Set([...(family?.rules ?? []), ...chosen])];
  openEmpty(session, {
    ...outline,
    rules: names.filter((name) => isPossible({ ...outline, rules: [name] })),
    constraints: constraints.filter(
      (clue) => !clue.cells?.length && isPossible({ ...outline, constraints: [clue] }),
    ),
    regions: drawPuzzle(document).boxes === "jigsaw" ? unpaintedRegions(outline.size) : undefined,
    symbols: outline.size > 9 ? symbols : undefined,
  });
}

/**
 * Makes the puzzle one of a family, with no other rule. Its givens stay if its grid does.
 * @param {Session} session
 * @param {Family} family
 */
export function joinFamily(session, { rules, drawn, grids, size: usual }) {
  const [{ document }, shelf] = [session.game, shelfOf(session.game)];
  const isEmpty = !hasGivens(document) && !Object.keys(rulesOf(document)).length;
  const size = grids || document.grids || (isEmpty && document.size === 9) ? usual : document.size;
  if (size !== document.size || !grids !== !document.grids)
    return openEmpty(session, { size, rules, grids });
  const shelved = { ...shelf, regions: document.regions ?? shelf.regions };
  const next = { size, grids, constraints: [], cages: [] };
  for (const rule of rulesFor(size).filter(isDrawn)) {
    const own = cluesOf(document, rule);
    const clues = own.length ? own : cluesOf(shelf, rule);
    Object.assign(next, writeClues(next, rule, rule.name === drawn ? clues : []));
    Object.assign(shelved, writeClues(shelved, rule, rule.name === drawn ? [] : clues));
  }
  revise(session, { ...next, rules, regions: undefined }, shelved);
}
