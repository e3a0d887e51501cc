// The little that must be known of the variants before their files have loaded.

/** @import { PuzzleDocument } from "#wasm" */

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
export function spellRules({ rules, regions, cages, grids, constraints }) {
  const first = [
    rules?.toSorted(),
    regions,
    cages?.map(({ sum, cells }) => sum + cells.toSorted().join("")).sort(),
  ];
  const clues = constraints?.map(({ type, kind, value, digits, cells }) =>
    [type, kind, value, digits?.join("."), cells?.join("")].join(":"),
  );
  return { first, later: [grids?.toSorted(), clues?.sort()] };
}
