// `view="walkthrough"` and `view="practice"`: the page's own views, for a post that teaches.
// Neither saves anything.
import { SHOW } from "../board/frame.js";
import { solver } from "../engine/index.js";
import { Session } from "../game/session.js";
import { loadRulesOf } from "../game/view.js";
import { practiceIn } from "../lessons/position.js";
import { POWERS, Teacher } from "../lessons/teacher.js";
import { say } from "../messages/index.js";
import { loadDrawings } from "../rules/index.js";
import { openWalkthrough } from "../walkthrough/walkthrough.js";

/** @import { BoardFrame } from "../board/frame.js" */
/** @import { Game } from "../game/game.js" */

/**
 * @param {BoardFrame} board
 * @param {Game} game
 * @param {AbortSignal} signal The board has been given something else to show.
 */
export async function showWalkthrough(board, game, signal) {
  await Promise.all([loadRulesOf(game.document), loadDrawings()]);
  if (signal.aborted) return;
  const session = new Session({ ...game, mode: "enter" });
  board[SHOW]({ session, powers: POWERS });
  await openWalkthrough({ session, board });
  if (session.activity || signal.aborted) return;
  const reason = session.notice?.messages[0];
  const retry = () => showWalkthrough(board, game, signal);
  board[SHOW](reason ? { problem: reason } : { problem: say("search_stopped"), retry });
}

/**
 * @param {BoardFrame} board
 * @param {string} step A technique. With a puzzle, it is named as for a diagram.
 * @param {Game | undefined} game The author's puzzle, to find it in first.
 * @param {AbortSignal} signal
 */
export function showPractice(board, step, game, signal) {
  if (!step) return board[SHOW]({ problem: say("practice_needs_step") });
  const teacher = new Teacher(board, step.split(":")[0], solver);
  signal.addEventListener("abort", () => teacher.stop());
  return teacher.setExercise(game && ((stopped) => practiceIn(game, step, stopped)));
}
