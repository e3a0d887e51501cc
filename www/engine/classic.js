// What a board asks before the rest has loaded. The first wasm answers it for a classic 9×9 puzzle.
import { loaded, loadWasm } from "./wasm-parts.js";

/** @import { PuzzleDocument, Work } from "#wasm" */

/** The keys of a document that change neither its view nor its verdict. */
const PLAIN_KEYS = ["version", "size", "givens", "title", "author"];

/** @param {PuzzleDocument} document */
const isForFirst = (document) =>
  !loaded.rest &&
  document.size === 9 &&
  /^[.1-9]{81}$/.test(document.givens) &&
  Object.entries(document).every(([key, value]) => PLAIN_KEYS.includes(key) || value === undefined);

/** @param {PuzzleDocument} document */
const buildFor = (document) => (isForFirst(document) ? "first" : "rest");

/**
 * Loads the wasm that knows a puzzle's rules.
 * @param {PuzzleDocument} document
 */
export const loadRulesOf = (document) => loadWasm(buildFor(document));

/** @param {PuzzleDocument} document */
export const hasRulesOf = (document) => Boolean(loaded[buildFor(document)]);

/**
 * What shows without a search, once the puzzle's rules have loaded.
 * @param {PuzzleDocument} document
 * @param {Work} work
 */
export const inspect = (document, work) =>
  isForFirst(document)
    ? loaded.first?.functions.inspectClassic(document.givens, work)
    : loaded.rest?.functions.inspect(document, work);

/**
 * The verdict with no look at its causes, where only the first wasm is here to give it. It takes a
 * few milliseconds at most, and so needs no worker.
 * @param {PuzzleDocument} document
 */
export const firstVerdict = (document) =>
  isForFirst(document) ? loaded.first?.functions.firstVerdict(document.givens) : undefined;
