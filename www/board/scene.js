// What the grid draws, as plain data.
import { filledIn, peersOf } from "../game/game.js";

/** @import { Inspection } from "#wasm" */
/** @import { Candidate, Game } from "../game/game.js" */
/** @import { Session } from "../game/session.js" */

/**
 * A way to mark a cell, and the CSS class that draws it.
 * @typedef {"peer" | "same" | "clash" | "wrong" | "suspect" | "open" | "area" | "pattern"
 *   | "blocker" | "target"} Tint
 */

/**
 * @typedef {object} CellScene
 * @property {number} digit 0 is a blank.
 * @property {"given" | "entry" | "solved"} author
 * @property {number} marks A mask of the small digits to show in a blank.
 * @property {Record<number, "on" | "off" | "pattern" | "same">} roles How to pick out each mark.
 * @property {Set<Tint>} tints
 */

/**
 * @typedef {object} Scene
 * @property {Inspection} view
 * @property {CellScene[]} cells
 * @property {{ from: Candidate, to: Candidate, strong: boolean }[]} links
 * @property {boolean} showsCursor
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
  return { view, cells, links: [], showsCursor: false };
}

/**
 * A game's digits and marks, with what breaks the rules picked out.
 * @param {Game} game
 * @param {Inspection} view
 */
export function gameScene(game, view) {
  const scene = plainScene(view, filledIn(game), "entry");
  scene.cells.forEach((cell, index) => {
    if (game.revealed[index]) cell.author = "solved";
    if (game.mode === "play") cell.marks = game.marks[index];
    else if (game.document.candidates) cell.marks = view.candidates[index];
  });
  const flawed = view.flaws.flatMap(({ cells }) => cells);
  return tint(scene, [...view.conflicts.flat(), ...view.miscounted, ...flawed], "clash");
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
 * The board when no activity has it.
 * @param {Session} session
 */
export function everydayScene({ game, view, cursor, pointing, notice }) {
  const scene = gameScene(game, view);
  tint(scene, notice?.wrongCells ?? [], "wrong");
  scene.showsCursor = pointing || (game.mode === "enter" && !view.finished);
  if (pointing && game.mode === "play") tint(scene, peersOf(cursor, view), "peer");
  return scene;
}
