// The clues of a document, and their drawing and wording, for every rule in the list.
import { gridOf } from "./common/grid.js";
import { ruling } from "./common/outline.js";
import { FAMILIES, layoutOf } from "./families.js";
import { RULES } from "./list.js";

/** @import { Message, PuzzleDocument } from "#wasm" */
/** @import { Grid } from "./common/grid.js" */
/** @import { Clue, Gesture, Label, Rule, Shape } from "./common/rule.js" */
/** @import { Artwork, Drawing } from "./index.js" */

/** How far a clue in the margin may reach from the middle of its number. */
const MARGIN_REACH = 0.42;

/**
 * For the legend: where a sample clue lies on a 4×4 grid, and the view of it.
 * @type {Partial<Record<Gesture, { cells: number[], box: number[] }>>}
 */
const SAMPLES = {
  cells: { cells: [5], box: [0.25, 1, 2.5, 1] },
  set: { cells: [0, 1], box: [-0.25, 0, 2.5, 1] },
  path: { cells: [0, 1, 2], box: [0, 0.05, 3, 0.9] },
  edge: { cells: [0, 1], box: [0.1, 0.25, 1.8, 0.5] },
  corner: { cells: [0, 1, 4, 5], box: [0.1, 0.68, 1.8, 0.64] },
  line: { cells: [0, 1, 2, 3], box: [-1.75, 0.1, 2.5, 0.8] },
  slant: { cells: [0, 5, 10, 15], box: [-1.75, -0.8, 2.5, 0.8] },
};

/** @param {string} name */
export const ruleNamed = (name) => /** @type {Rule} */ (RULES.find((rule) => rule.name === name));

/**
 * @param {Pick<PuzzleDocument, "size"> & Partial<PuzzleDocument>} document
 * @param {Rule[]} [rules] Only these rules' clues.
 * @returns {Clue[]}
 */
export function cluesOf(document, rules = RULES) {
  const grid = gridOf(document);
  return rules.flatMap(({ name, read }) => {
    if (read) return read(document, grid);
    if (document.rules?.includes(name)) return [{ type: name, cells: [] }];
    const own = document.constraints?.filter(({ type }) => type === name) ?? [];
    return own.map((clue) => ({ ...clue, cells: clue.cells?.map(grid.parse) ?? [] }));
  });
}

/**
 * The keys of a document that change when a rule's clues are replaced by these.
 * @param {Pick<PuzzleDocument, "size"> & Partial<PuzzleDocument>} document
 * @param {Rule} rule
 * @param {Clue[]} clues
 * @returns {Partial<PuzzleDocument>}
 */
export function writeClues(document, { name, gesture, choices, write }, clues) {
  const grid = gridOf(document);
  if (write) return write(clues, grid);
  if (gesture === "switch" && !choices) {
    const others = document.rules?.filter((other) => other !== name) ?? [];
    return { rules: clues.length ? [...others, name] : others };
  }
  const others = document.constraints?.filter(({ type }) => type !== name) ?? [];
  const own = clues.map((clue) => ({ ...clue, cells: clue.cells.map(grid.name) }));
  return { constraints: [...others, ...own] };
}

/**
 * A message whose code is made of a rule's name. tests/node/rules.test.js finds each sentence.
 * @param {(string | undefined)[]} parts
 * @param {Message["args"]} [args]
 * @returns {Message}
 */
export const sentence = (parts, args = {}) => ({
  code: ["rules", ...parts].filter(Boolean).join("_"),
  args,
});

/** @param {Clue} clue */
const varietyOf = (clue) => (ruleNamed(clue.type).variety ?? (({ kind }) => kind))(clue);

/** @param {Clue} clue */
const isBesideLine = ({ type }) => ruleNamed(type).gesture === "line";

/** @param {Clue[]} clues */
const mixMargins = (clues) => new Set(clues.filter(isBesideLine).map(({ type }) => type)).size > 1;

/**
 * @param {Clue} clue
 * @param {Grid} grid
 * @param {Clue[]} [company] Among other rules' numbers, one in the margin is known by its frame.
 */
export function meaningOf(clue, { size }, company = []) {
  if (isBesideLine(clue) && mixMargins(company)) return sentence([clue.type, "mixed", "note"]);
  const value = clue.value ?? ruleNamed(clue.type).usual?.(size) ?? "";
  return sentence([clue.type, varietyOf(clue), "note"], { value });
}

/**
 * What a screen reader says of a clue at one of its cells.
 * @param {Clue} clue
 * @param {number} index
 * @param {Grid} grid
 */
function hear(clue, index, grid) {
  const { type, cells, value, digits = [] } = clue;
  const { caption, usual } = ruleNamed(type);
  const count = cells.length;
  const cellAt = (/** @type {number} */ at) => ({ cell: grid.name(cells[at % count]) });
  return sentence([type, varietyOf(clue), "heard"], {
    number: index + 1,
    count,
    value: caption?.(clue) ?? value ?? usual?.(grid.size) ?? "?",
    digits: digits.map((digit) => ({ digit })),
    first: cellAt(0),
    last: cellAt(count - 1),
    opposite: cellAt(index + Math.floor(count / 2)),
  });
}

/**
 * @param {Clue[]} clues
 * @param {Grid} grid
 * @param {string[]} symbols
 * @param {Clue[]} [company] The clues that they are drawn among.
 * @returns {Shape[]}
 */
function shapesOf(clues, grid, symbols, company = clues) {
  /** @type {Record<string, number>} */
  const claims = {};
  const claim = (/** @type {string} */ spot) => {
    claims[spot] = (claims[spot] ?? -1) + 1;
    return claims[spot];
  };
  const around = { grid, clues: company, symbols, claim, hasMixedMargins: mixMargins(company) };
  return clues.flatMap((clue) => ruleNamed(clue.type).draw?.(clue, around) ?? []);
}

/**
 * @param {Shape[]} shapes
 * @param {number[]} box
 * @returns {Artwork}
 */
const artworkOf = (shapes, box) => ({
  figures: shapes.filter((shape) => "path" in shape).sort((a, b) => a.layer - b.layer),
  labels: shapes.filter((shape) => "text" in shape),
  box,
});

/**
 * The grid, with room for the labels that stand outside it.
 * @param {Label[]} labels
 * @param {Grid} grid
 */
function boxRound(labels, { width, height }) {
  const [[left, right], [top, bottom]] = [width, height].map((length, axis) => {
    const centres = labels.map(({ x, y, height }) => (axis ? y - height * 0.36 : x));
    const outside = centres.filter((at) => at < 0 || at > length);
    return [
      Math.min(0, ...outside.map((at) => at - MARGIN_REACH)),
      Math.max(length, ...outside.map((at) => at + MARGIN_REACH)),
    ];
  });
  // No higher than wide, since the screen and the paper give a grid its width.
  const spare = Math.max(0, bottom - top - (right - left));
  return [left - spare / 2, top, right - left + spare, bottom - top];
}

/**
 * A small picture of a clue like this one, if its rule draws on cells.
 * @param {Clue} clue
 * @param {Clue[]} company
 * @param {Grid} grid
 * @param {string[]} symbols
 */
function sampleOf(clue, company, { size }, symbols) {
  const { gesture, fewest } = ruleNamed(clue.type);
  const sample = SAMPLES[gesture];
  if (!sample) return undefined;
  // The same digits, and so the same drawing, as on the puzzle's own grid.
  const grid = gridOf({ size });
  const cells = sample.cells.map((cell) => Math.floor(cell / 4) * size + (cell % 4));
  const small = { ...clue, cells, ...((fewest?.(clue) ?? 0) > cells.length && { value: 2 }) };
  return artworkOf(shapesOf([small], grid, symbols, company), sample.box);
}

/**
 * The rules' names, with a family's name in place of the rules that make it.
 * @param {Clue[]} clues
 * @param {Grid} grid
 */
function titlesOf(clues, grid) {
  let names = [...new Set(clues.map(({ type }) => type))].filter((name) => name !== "classic");
  for (const { name, rules, drawn } of FAMILIES) {
    const members = [...rules, `${drawn}`];
    if (rules.length && members.every((member) => names.includes(member)))
      names = [name, ...names.filter((other) => !members.includes(other))];
  }
  const all = [layoutOf(grid) ?? [], names].flat();
  return (all.length ? all : ["classic"]).map((name) => sentence([name]));
}

/**
 * @param {Clue[]} clues
 * @param {Grid} grid
 * @param {string[]} symbols
 * @param {Shape[]} [extras]
 * @returns {Drawing}
 */
export function drawClues(clues, grid, symbols, extras = []) {
  const shapes = [...ruling(grid), ...shapesOf(clues, grid, symbols), ...extras];
  const labels = shapes.filter((shape) => "text" in shape);
  /** @type {Message[][]} */
  const heard = grid.cells.map(() => []);
  /** @type {Map<string, Drawing["legend"][number]>} */
  const legend = new Map();
  for (const clue of clues) {
    for (const [index, cell] of clue.cells.entries()) heard[cell].push(hear(clue, index, grid));
    const key = `${clue.type} ${varietyOf(clue)} ${ruleNamed(clue.type).largest ? "" : clue.value}`;
    if (legend.has(key)) continue;
    const sample = sampleOf(clue, clues, grid, symbols);
    legend.set(key, { meaning: meaningOf(clue, grid, clues), sample });
  }
  if (layoutOf(grid)) legend.set("", { meaning: sentence(["overlapping", "note"]) });
  const artwork = artworkOf(shapes, boxRound(labels, grid));
  const hasCornerLabels = labels.some(({ align }) => align === "start");
  const words = { heard, titles: titlesOf(clues, grid), legend: [...legend.values()] };
  return { ...artwork, ...words, grid, hasCornerLabels };
}
