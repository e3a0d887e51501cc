// How far a saved game has come, for a list of saves.
import { ownDigits } from "../game/game.js";
import { isFinished } from "../game/judging.js";
import { inspectGame } from "../game/view.js";

/** @import { Snapshot } from "./format.js" */

/** @param {Snapshot} save */
export function summaryOf({ game: { solution, ...game }, level, seconds, hinted = [] }) {
  const view = inspectGame(game);
  return {
    level: game.daily?.level ?? level,
    seconds,
    hinted,
    isSolved: view.isSketch ? Boolean(game.won) : isFinished(game, view),
    filled: ownDigits(game).filter(Boolean).length,
    blanks: view.givens.filter((given) => !given).length,
  };
}
