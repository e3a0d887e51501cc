// The little that must be known of the variants before their files have loaded.

/** @import { PuzzleDocument } from "#wasm" */

/** The keys of a document that only tell about its puzzle: its names, its words and any doubt. */
const REMARKS = ["title", "author", "writtenRules", "solution", "unread", "unchecked"];
/** The keys that say nothing of its rules. */
const NOT_RULES = ["version", "size", "givens", "symbols", "candidates", ...REMARKS];

/**
 * @param {Partial<PuzzleDocument>} document
 * @param {(key: string, part: any) => unknown} keeps
 * @returns {Partial<PuzzleDocument>}
 */
const only = (document, keeps) =>
  Object.fromEntries(Object.entries(document).filter(([key, part]) => keeps(key, part)));

/**
 * A document without what only tells about its puzzle.
 * @param {PuzzleDocument} document
 */
export const puzzleOf = (document) => only(document, (key) => !REMARKS.includes(key));

/**
 * The parts of a document that set it apart from classic Sudoku: named rules and drawings.
 * @param {Partial<PuzzleDocument>} document
 */
export const rulesOf = (document) =>
  only(document, (key, part) => !NOT_RULES.includes(key) && part?.length);

/** The rules that a bare line of digits is most often meant to have. */
export const UNSAID_RULES = ["latin", "diagonal", "windoku"];

/** Those, and the rarer rules that also need no drawing. */
export const UNDRAWN_RULES = [
  ...UNSAID_RULES,
  "anti-knight",
  "anti-king",
  "non-consecutive",
  "disjoint",
];

/** @param {PuzzleDocument} document */
export const withUsualBoxes = (document) => ({ ...document, regions: undefined });

/**
 * A puzzle's rules, however they were written, as the parts of a save's key. Every later release
 * must give the same parts, so this does not follow the document's format.
 * @param {PuzzleDocument} document
 */
export function spellRules({ givens, rules, regions, cages, grids, constraints, decoration }) {
  const first = [
    rules?.toSorted(),
    regions,
    cages?.map(({ sum, cells }) => sum + cells.toSorted().join("")).sort(),
  ];
  const clues = constraints?.map(({ type, kind, value, digits, cells }) =>
    [type, kind, value, digits?.join("."), cells?.join("")].join(":"),
  );
  // Only its decoration tells a puzzle with no givens and no clues from another.
  const isOnlyDrawn = !/[^.]/.test(givens) && !cages && !constraints;
  const drawn =
    isOnlyDrawn && decoration?.map(({ path, cells, text }) => [path, cells, text].join());
  return { first, later: [grids?.toSorted(), clues?.sort(), ...(drawn ? [drawn] : [])] };
}
