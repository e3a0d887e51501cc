// What the grid draws beside the verdict.
import { peersOf } from "../../game/game.js";
import { mayHoldOwnDigits, wrongEntries } from "../../game/judging.js";
import { say } from "../../messages/index.js";
import { clearOpponents, gameScene, markClues, tint, tintWrong } from "../grid/scene.js";
import { isHalfTyped, pickedCheck } from "./checks.js";
import { isInDoubt, isSurelyWon } from "./source.js";

/** @import { Examination } from "#wasm" */
/** @import { Session } from "../../game/session.js" */
/** @import { Scene } from "../grid/scene.js" */

/**
 * The board when no activity has it.
 * @param {Session} session
 */
export function everydayScene(session) {
  const { game, view, pointing, analysis } = session;
  const scene = gameScene(game, view);
  if (isSurelyWon(session)) return tint(scene, view.givens.keys(), "won");
  scene.showsCursor = pointing || (game.mode === "enter" && !view.finished);
  if (game.mode === "play") highlightSelection(scene, session);
  else if (isInDoubt(session)) return scene;
  else if (analysis.examination && !mayHoldOwnDigits(session) && !analysis.alternatives.length)
    drawDiagnosis(scene, analysis.examination, session);
  return scene;
}

/**
 * The everyday board, with the wrong digits that the verdict names in Enter mode.
 * @param {Session} session
 * @param {import("../powers.js").Powers} powers
 */
export function verdictScene(session, powers) {
  const { mode, solution } = session.game;
  const isJudged = !solution && (powers.solve || powers.hint) && !isInDoubt(session);
  const wrong = isJudged ? wrongEntries(session) : [];
  return (mode === "enter" ? tintWrong : clearOpponents)(everydayScene(session), wrong);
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
 * @param {Session} session
 */
function drawDiagnosis(scene, { checks, missing, open, possible }, session) {
  // It is open nearly everywhere, which is no news.
  if (isHalfTyped(session)) return;
  const picked = pickedCheck(session);
  // A gap in a symmetric pattern is far likelier to be the slip than any given.
  const shown = missing === null || picked ? checks : [{ cells: [missing], clue: null }];
  for (const { cells, clue } of shown) {
    if (clue === null) tint(scene, cells, "suspect");
    else if (!scene.clues?.has(clue)) {
      for (const cell of cells) scene.cells[cell].spoken = [say("cell_in_suspect")];
      // Neighbours share borders, so the clue that is asked about glows alone.
      if ((picked?.clue ?? clue) === clue) markClues(scene, [clue], "suspect");
    }
  }
  tint(scene, open, "open");
  for (const cell of open) scene.cells[cell].marks = possible[cell] ?? 0;
}
