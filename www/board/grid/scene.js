// What the grid draws, as plain data.
import { filledIn } from "../../game/game.js";

/** @import { Inspection } from "#wasm" */
/** @import { Game } from "../../game/game.js" */

/**
 * A way to mark a cell, and the CSS class that draws it.
 * @typedef {"peer" | "same" | "clash" | "wrong" | "suspect" | "open" | "area" | "pattern"
 *   | "blocker" | "target" | "won" | "picked" | "unpainted" | "chosen" | "lit" | "has-corners"
 *   | "doubtful" | "opposed" | "redundant" | "unsure"} Tint
 */

/** @typedef {"suspect" | "impossible" | "redundant"} ClueMark */

/**
 * @typedef {object} CellScene
 * @property {number} digit 0 is a blank.
 * @property {"given" | "entry" | "solved"} author
 * @property {number} marks A mask of the small digits to show in a blank.
 * @property {Record<number, string>} roles The CSS classes that pick out each mark.
 * @property {Set<Tint>} tints
 * @property {unknown} [extra] More to draw in the cell.
 * @property {import("#wasm").Message[]} [spoken] More to say of it.
 */

/**
 * @typedef {object} Scene
 * @property {Inspection} view
 * @property {CellScene[]} cells
 * @property {Map<number, ClueMark>} [clues] The marked clues, by their indexes in the drawing.
 * @property {(drawing: import("../../rules/index.js").Drawing) => unknown} [overlay] SVG over the cells.
 * @property {import("../steps/picture.js").Picture} [picture] The step that the overlay draws.
 * @property {Element} [underlay] A picture under the cells.
 * @property {boolean} showsCursor
 * @property {{ step: import("#wasm").DrawnStep, candidates: number[] }} [drawn] The step that it shows.
 * @property {import("../../rules/index.js").Drawing} [drawing] In place of the puzzle's own.
 */

/**
 * The givens, with other digits in the blanks, and nothing marked.
 * @param {Inspection} view
 * @param {number[]} [digits]
 * @param {CellScene["author"]} [author] Whose the other digits are.
 * @returns {Scene}
 */
export function plainScene(view, digits = [], author = "solved") {
  const cells = view.givens.map((given, cell) => ({
    digit: given || digits[cell] || 0,
    author: given ? /** @type {const} */ ("given") : author,
    marks: 0,
    roles: {},
    tints: new Set(),
  }));
  return { view, cells, showsCursor: false };
}

/**
 * A game's digits and marks, with what breaks the rules picked out.
 * @param {Game} game
 * @param {Inspection} view
 */
export function gameScene(game, view) {
  const scene = plainScene(view, filledIn(game), "entry");
  scene.cells.forEach((cell, index) => {
    const isOwn = cell.digit === game.entries[index] && !game.revealed[index];
    if (cell.author === "entry" && !isOwn) cell.author = "solved";
    if (game.mode === "play") cell.marks = game.marks[index];
    else if (game.document.candidates) cell.marks = view.candidates[index];
  });
  const flawed = view.flaws.flatMap(({ cells }) => cells);
  for (const cells of [...view.conflicts, view.miscounted]) {
    tintClash(scene, cells, (cell) => scene.cells[cell].author === "entry");
  }
  markClues(
    scene,
    view.flaws.map(({ clue }) => clue),
    "impossible",
  );
  return tint(scene, flawed, "clash");
}

/**
 * Of cells that break a rule together, only those that may be to blame turn red.
 * @param {Scene} scene
 * @param {number[]} cells
 * @param {(cell: number) => boolean} isToBlame If none is, any of them may be.
 */
function tintClash(scene, cells, isToBlame) {
  const blamed = cells.some(isToBlame) ? cells.filter(isToBlame) : cells;
  tint(scene, cells, "opposed");
  tint(scene, blamed, "clash");
}

/**
 * Takes the red off right digits that only clash with these wrong ones.
 * @param {Scene} scene
 * @param {number[]} wrong
 */
export function clearOpponents(scene, wrong) {
  const involved = scene.view.conflicts.filter((pair) => pair.some((cell) => wrong.includes(cell)));
  for (const cell of involved.flat())
    if (!wrong.includes(cell)) scene.cells[cell].tints.delete("clash");
  return scene;
}

/**
 * Marks the player's wrong digits, and them alone.
 * @param {Scene} scene
 * @param {number[]} wrong
 */
export function tintWrong(scene, wrong) {
  if (wrong.length)
    for (const cell of scene.view.miscounted) scene.cells[cell].tints.delete("clash");
  return tint(clearOpponents(scene, wrong), wrong, "wrong");
}

/**
 * @param {Scene} scene
 * @param {Iterable<number>} cells
 * @param {Tint} name
 */
export function tint(scene, cells, name) {
  for (const cell of cells) scene.cells[cell].tints.add(name);
  return scene;
}

/**
 * @param {Scene} scene
 * @param {(number | null)[]} indexes Each clue's `index`.
 * @param {ClueMark} mark
 */
export function markClues(scene, indexes, mark) {
  scene.clues ??= new Map();
  for (const index of indexes) if (index !== null) scene.clues.set(index, mark);
  return scene;
}
