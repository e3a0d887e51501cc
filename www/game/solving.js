// The ways to look at the solution, each only on request: Solve, Reveal and Check.
import { messageOf } from "../engine/errors.js";
import { solver } from "../engine/index.js";
import { say } from "../messages/index.js";
import { digitsOfLine, filledIn, lineOfDigits } from "./game.js";

/** @import { Session } from "./session.js" */

const TIMEOUT_SECONDS = 20;

/**
 * Waits for the verdict, and returns a solution, unless the game has changed meanwhile.
 * @param {Session} session
 */
export async function awaitSolution(session) {
  const { analysis, game, view } = session;
  const gaveUp = analysis.phase === "stopped" || analysis.examination?.verdict === "unknown";
  if (gaveUp || analysis.failure) analysis.persist();
  await analysis.settled;
  const { verdict, solution } = analysis.examination ?? {};
  const agreeing = verdict === "multiple" && (await solutionWithEntries(session));
  if (session.game !== game) return undefined;
  if (verdict === "none" || verdict === "conflict" || view.flaws.length) {
    session.update({ notice: { messages: [say("mend_first")] } });
  }
  return agreeing || solution;
}

/**
 * Of several solutions, one that keeps the digits already filled in.
 * @param {Session} session
 */
async function solutionWithEntries({ game, view }) {
  const digits = filledIn(game).map((digit, cell) => view.givens[cell] || digit);
  const text = JSON.stringify({ ...game.document, givens: lineOfDigits(digits) });
  const reply = await solver.call("solve", [text, { timeout: TIMEOUT_SECONDS }]).catch(() => {});
  return reply?.solution ? digitsOfLine(reply.solution) : undefined;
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

/**
 * Shows the solver's digit in one cell.
 * @param {Session} session
 * @param {number} [cell] By default, the cursor's.
 */
export async function revealCell(session, cell = session.pointing ? session.cursor : undefined) {
  if (cell === undefined || session.view.givens[cell]) {
    return session.update({ notice: { messages: [say("reveal_pick")] } });
  }
  const digit = (await awaitSolution(session))?.[cell];
  if (!digit) return;
  session.edit({ type: "reveal", digits: [{ cell, digit }] });
  session.select(cell);
  session.update({ notice: { messages: [say("revealed", { digit: { digit } })] } });
}

/**
 * Marks the player's wrong digits, and says nothing of the right ones.
 * @param {Session} session
 */
export async function check(session) {
  const { game } = session;
  const solution = await awaitSolution(session);
  if (!solution) return;
  try {
    const wrongCells = await findWrongCells(session, solution);
    if (session.game !== game) return;
    const message = say(wrongCells.length ? "check_wrong" : "check_right", {
      count: wrongCells.length,
    });
    session.setActivity();
    session.update({ notice: { messages: [message], isError: wrongCells.length > 0, wrongCells } });
  } catch (error) {
    session.refuse(messageOf(error));
  }
}

/**
 * @param {Session} session
 * @param {number[]} solution
 */
async function findWrongCells({ game, text, analysis }, solution) {
  const entries = filledIn(game);
  const differing = entries.flatMap((digit, cell) =>
    digit && digit !== solution[cell] ? [cell] : [],
  );
  if (!differing.length || analysis.examination?.verdict === "unique") return differing;
  // With several solutions, differing from one of them proves nothing.
  const hint = await solver.call("hint", [text, { entries, timeout: TIMEOUT_SECONDS }]);
  if (hint.kind === "unknown") throw hint.message;
  return hint.kind === "mistake" ? hint.cells : [];
}
