// What the grid draws, as plain data.
import { filledIn, peersOf } from "../game/game.js";
import { mayHoldOwnDigits, wrongEntries } from "../game/judging.js";
import { isInDoubt } from "./source.js";

/** @import { Examination, Inspection } from "#wasm" */
/** @import { Game } from "../game/game.js" */
/** @import { Session } from "../game/session.js" */

/**
 * A way to mark a cell, and the CSS class that draws it.
 * @typedef {"peer" | "same" | "clash" | "wrong" | "suspect" | "open" | "area" | "pattern"
 *   | "blocker" | "target" | "won" | "picked" | "unpainted" | "chosen" | "lit" | "has-corners"
 *   | "doubtful"} Tint
 */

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
 * @property {(drawing: import("../rules/index.js").Drawing) => unknown} [overlay] SVG over the cells.
 * @property {import("./steps/picture.js").Picture} [picture] The step that the overlay draws.
 * @property {boolean} showsCursor
 * @property {{ step: import("#wasm").DrawnStep, candidates: number[] }} [drawn] The step that it shows.
 * @property {import("../rules/index.js").Drawing} [drawing] In place of the puzzle's own.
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
export function everydayScene(session) {
  const { game, view, pointing, analysis } = session;
  const scene = gameScene(game, view);
  if (session.isWon) return tint(scene, view.givens.keys(), "won");
  scene.showsCursor = pointing || (game.mode === "enter" && !view.finished);
  if (game.mode === "play") highlightSelection(scene, session);
  else if (isInDoubt(session)) return scene;
  else if (analysis.examination && !mayHoldOwnDigits(session) && !analysis.alternatives.length)
    drawDiagnosis(scene, analysis.examination, pointing);
  return scene;
}

/**
 * The everyday board, with the wrong digits that the verdict names in Enter mode.
 * @param {Session} session
 * @param {import("./controls.js").Powers} powers
 */
export function verdictScene(session, powers) {
  const { mode, solution } = session.game;
  const isJudged =
    mode === "enter" && !solution && (powers.solve || powers.hint) && !isInDoubt(session);
  return tint(everydayScene(session), isJudged ? wrongEntries(session) : [], "wrong");
}

/**
 * Picks out the cursor's houses, and each place where the selected digit stands or is marked.
 * @param {Scene} scene
 * @param {Session} session
 */
function highlightSelection(scene, { chosen, tools, cursor, pointing, view }) {
  if (chosen.length) return;
  if (pointing) tint(scene, peersOf(cursor, view), "peer");
  const digit = tools.brush ?? (pointing ? scene.cells[cursor].digit : 0);
  for (const cell of digit ? scene.cells : []) {
    cell.roles[digit] = "same";
    if (cell.digit === digit) cell.tints.add("same");
  }
}

/**
 * @param {Scene} scene
 * @param {Examination} examination
 * @param {boolean} isTyping
 */
function drawDiagnosis(scene, { suspects, core, missing, open, possible, capped }, isTyping) {
  tint(scene, [...suspects, ...core, ...(missing === null ? [] : [missing])], "suspect");
  // A puzzle that is half typed in is open nearly everywhere, which is no news.
  if (capped && isTyping) return;
  tint(scene, open, "open");
  for (const cell of open) scene.cells[cell].marks = possible[cell] ?? 0;
}
