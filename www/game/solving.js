import { say } from "../messages/index.js";
import { digitsOfLine } from "./game.js";

/** @import { Session } from "./session.js" */

/**
 * Waits for the verdict, and returns a solution of the puzzle that was on the board when asked.
 * @param {Session} session
 */
export async function awaitSolution(session) {
  const { analysis, text } = session;
  const gaveUp = analysis.phase === "stopped" || analysis.examination?.verdict === "unknown";
  if (gaveUp || analysis.failure) analysis.persist();
  await analysis.settled;
  if (session.text !== text) return undefined;
  const { verdict, solution } = analysis.examination ?? {};
  if (verdict === "none" || verdict === "conflict" || session.view.flaws.length) {
    session.update({ notice: { messages: [say("mend_first")] } });
  }
  return solution ? digitsOfLine(solution) : undefined;
}

/**
 * Fills in the solution, as an edit that can be undone.
 * @param {Session} session
 */
export async function solve(session) {
  const solution = await awaitSolution(session);
  if (!solution) return;
  session.setActivity();
  session.edit({ type: "reveal", digits: solution.map((digit, cell) => ({ cell, digit })) });
  session.update({ pointing: false });
}
