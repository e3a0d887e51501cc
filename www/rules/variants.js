// A document's clues, with Rust's drawing of them and the words for them.
import { clueFacts, illustrate } from "#wasm";
import { FAMILIES, ruleNamed, rulesFor } from "./book.js";
import { gridOf } from "./common/grid.js";

/** @import { Clue, Drafts, Illustration, Message, PuzzleDocument, RuleEntry } from "#wasm" */
/** @import { GridShape } from "./common/grid.js" */
/** @import { Drawing } from "./index.js" */

/** @typedef {Pick<PuzzleDocument, "size"> & Partial<PuzzleDocument>} Outline */

/** The rule whose clues a document lists under `cages`. */
const CAGES = "killer";

/**
 * One rule's clues, with their cells as indexes.
 * @param {Outline} document
 * @param {RuleEntry} rule
 * @returns {Clue[]}
 */
export function cluesOf(document, { name }) {
  const { rules = [], cages = [], constraints = [] } = document;
  const written = [
    ...rules.map((type) => ({ type, cells: [] })),
    ...cages.map(({ sum, cells }) => ({ type: CAGES, cells, value: sum })),
    ...constraints,
  ];
  const own = written.filter(({ type }) => type === name);
  return own.map((clue) => ({ ...clue, cells: clue.cells?.map(gridOf(document).parse) ?? [] }));
}

/**
 * The keys of a document that change when a rule's clues are replaced by these.
 * @param {Outline} document
 * @param {RuleEntry} rule
 * @param {Clue[]} clues
 * @returns {Partial<PuzzleDocument>}
 */
export function writeClues(document, { name, gesture, choices }, clues) {
  if (gesture === "switch" && !choices.length) {
    const others = document.rules?.filter((other) => other !== name) ?? [];
    return { rules: clues.length ? [...others, name] : others };
  }
  const own = clues.map((clue) => ({ ...clue, cells: clue.cells.map(gridOf(document).name) }));
  if (name === CAGES) return { cages: own.map(({ value = 0, cells }) => ({ sum: value, cells })) };
  const others = document.constraints?.filter(({ type }) => type !== name) ?? [];
  return { constraints: [...others, ...own] };
}

/**
 * A message whose code is made of a rule's name. tests/node/rules.test.js finds each sentence.
 * @param {(string | null | undefined)[]} parts
 * @param {Message["args"]} [args]
 * @returns {Message}
 */
export const sentence = (parts, args = {}) => ({
  code: ["rules", ...parts].filter(Boolean).join("_"),
  args,
});

/**
 * @param {Clue} clue
 * @param {GridShape} grid
 * @param {Clue[]} [company] Among other rules' numbers, one in the margin is known by its frame.
 */
export function meaningOf(clue, { size }, company = []) {
  const isBesideLine = (/** @type {Clue} */ { type }) => ruleNamed(type, size).gesture === "line";
  if (isBesideLine(clue) && company.some((it) => it.type !== clue.type && isBesideLine(it)))
    return sentence([clue.type, "mixed", "note"]);
  const value = clue.value ?? ruleNamed(clue.type, size).usual ?? "";
  return sentence([clue.type, clueFacts(clue).variety, "note"], { value });
}

/**
 * For each cell, what a screen reader says of the clues there.
 * @param {Illustration} illustration
 * @param {GridShape} grid
 */
function hear({ boxes, tiles, clues }, grid) {
  /** @type {Message[][]} */
  const heard = grid.cells.map(() => []);
  for (const [index, cells] of boxes === "jigsaw" ? tiles.entries() : []) {
    for (const cell of cells) heard[cell].push(sentence([boxes, "heard"], { value: index + 1 }));
  }
  for (const clue of clues) {
    const { type, cells, value, digits = [] } = clue;
    const [{ variety, caption }, count] = [clueFacts(clue), cells.length];
    const cellAt = (/** @type {number} */ at) => ({ cell: grid.name(cells[at % count]) });
    for (const [index, cell] of cells.entries()) {
      const args = {
        number: index + 1,
        count,
        value: (value === undefined && ruleNamed(type, grid.size).usual) || caption,
        digits: digits.map((digit) => ({ digit })),
        first: cellAt(0),
        last: cellAt(count - 1),
        opposite: cellAt(index + Math.floor(count / 2)),
      };
      heard[cell].push(sentence([type, variety, "heard"], args));
    }
  }
  return heard;
}

/**
 * The names of all that sets a puzzle apart from a classic one of its outline.
 * @param {Pick<Illustration, "boxes" | "clues">} illustration
 * @param {number} size
 */
export function ruleNamesOf({ boxes, clues }, size) {
  const used = rulesFor(size).filter(({ name }) => clues.some(({ type }) => type === name));
  return [...(isShape(boxes) ? [] : [boxes]), ...used.map(({ name }) => name)];
}

/** @param {string} boxes Such as "2x3", "latin" or "jigsaw". */
export const isShape = (boxes) => /^\d/.test(boxes);

/**
 * The rules' names, with a family's name in place of the rules that make it.
 * @param {string[]} names
 * @param {string | null} layout
 */
function titlesOf(names, layout) {
  let short = names;
  for (const { name, rules, drawn } of FAMILIES) {
    const members = [...rules, `${drawn}`];
    if (rules.length && members.every((member) => short.includes(member)))
      short = [name, ...short.filter((other) => !members.includes(other))];
  }
  const all = [layout ?? [], short].flat();
  return (all.length ? all : ["classic"]).map((name) => sentence([name]));
}

/**
 * @param {PuzzleDocument} document
 * @param {Drafts} [drafts] One rule's clues as an editor holds them, in place of the document's.
 * @returns {Drawing & Pick<Illustration, "boxes" | "layout">}
 */
export function drawPuzzle(document, drafts = {}) {
  const [grid, illustration] = [gridOf(document), illustrate(document, drafts)];
  const { artwork, hasCornerLabels, boxes, layout, clues } = illustration;
  const names = ruleNamesOf(illustration, grid.size);
  const explained = illustration.legend
    .toSorted(([one], [other]) => names.indexOf(clues[one].type) - names.indexOf(clues[other].type))
    .map(([index, sample]) => ({ meaning: meaningOf(clues[index], grid, clues), sample }));
  const legend = [
    { meaning: sentence([isShape(boxes) ? "classic" : boxes, "note"]) },
    ...explained,
    ...(layout ? [{ meaning: sentence(["overlapping", "note"]) }] : []),
  ];
  const words = { titles: titlesOf(names, layout), legend, heard: hear(illustration, grid) };
  return { ...artwork, ...words, grid, hasCornerLabels, boxes, layout, clues };
}
