// The ways to look at the solution, each only on request: Solve, Reveal and Check.
import { messageOf } from "../engine/errors.js";
import { solver } from "../engine/index.js";
import { say } from "../messages/index.js";
import { lineOfDigits, ownDigits } from "./game.js";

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
    session.tell(say("mend_first"));
  }
  return agreeing || solution;
}

/**
 * Of several solutions, one that keeps the digits already filled in.
 * @param {Session} session
 */
async function solutionWithEntries({ game, view }) {
  const digits = ownDigits(game).map((digit, cell) => view.givens[cell] || digit);
  const document = { ...game.document, givens: lineOfDigits(digits) };
  const options = { limit: 1, timeout: TIMEOUT_SECONDS };
  const reply = await solver.call("solutions", [document, options]).catch(() => {});
  return reply?.solutions[0];
}

/**
 * Fills in the solution, over the player's work, as an edit that can be undone.
 * @param {Session} session
 */
export async function solve(session) {
  const solution = await awaitSolution(session);
  if (!solution) return;
  session.setActivity();
  session.edit({ type: "solve", solution });
  session.hideCursor();
}

/**
 * Shows the solver's digit in one cell.
 * @param {Session} session
 * @param {number} [cell] By default, the cursor's.
 */
export async function revealCell(session, cell = session.pointing ? session.cursor : undefined) {
  if (cell === undefined || session.view.givens[cell]) {
    return session.tell(say("reveal_pick"));
  }
  const digit = (await awaitSolution(session))?.[cell];
  if (!digit) return;
  session.edit({ type: "reveal", digits: [{ cell, digit }] });
  session.select(cell);
  session.tell(say("revealed", { digit: { digit } }));
}

/**
 * The player's wrong digits, unless they cannot be judged or the game has changed meanwhile.
 * @param {Session} session
 */
export async function findMistakes(session) {
  session.edit({ type: "hide-solution" });
  const { game } = session;
  const solution = await awaitSolution(session);
  try {
    const cells = solution && (await findWrongCells(session, solution));
    return session.game === game ? cells : undefined;
  } catch (error) {
    session.refuse(messageOf(error));
    return undefined;
  }
}

/**
 * @param {Session} session
 * @param {number[]} solution
 */
async function findWrongCells({ game, analysis }, solution) {
  const entries = ownDigits(game);
  const differing = entries.flatMap((digit, cell) =>
    digit && digit !== solution[cell] ? [cell] : [],
  );
  if (!differing.length || analysis.examination?.verdict === "unique") return differing;
  // With several solutions, differing from one of them proves nothing.
  const hint = await solver.call("hint", [game.document, { entries, timeout: TIMEOUT_SECONDS }]);
  if (hint.kind === "unknown") throw hint.message;
  return hint.kind === "mistake" ? hint.cells : [];
}

/**
 * Pencils in every digit that fits.
 * @param {Session} session
 */
export async function fillMarks(session) {
  const { game } = session;
  try {
    const fitting = await solver.call("pencilMarks", [game.document, { entries: ownDigits(game) }]);
    if (session.game === game) session.edit({ type: "fill-marks", fitting: [...fitting] });
  } catch (error) {
    session.refuse(messageOf(error));
  }
}
