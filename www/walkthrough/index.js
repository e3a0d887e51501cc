// Steps: the way to the solution, or everything that can be done now, with a switch between them.
import { isBlank } from "../game/game.js";
import { say } from "../messages/index.js";
import { openAllSteps } from "./all-steps.js";
import { openWalkthrough } from "./walkthrough.js";

/** @import { Stage } from "./step-list.js" */

/** @param {Pick<Stage, "session" | "board">} host */
export function openSteps({ session, board }) {
  if (isBlank(session.game.document)) return session.tell(say("steps_need_puzzle"));
  if (session.view.flaws.length) return session.tell(say("mend_first"));
  /** @type {Stage} */
  const stage = {
    session,
    board,
    turnTo: (view) => (view === "all" ? openAllSteps : openWalkthrough)(stage),
  };
  return openWalkthrough(stage);
}
