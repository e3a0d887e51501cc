// The ways to look at the solution, each only on request: Solve, Reveal and Check. None of them
// passes one solution off as the answer, where there are several or the puzzle is in doubt.
import { messageOf } from "../engine/errors.js";
import { solver } from "../engine/index.js";
import { say } from "../messages/index.js";
import { maskOf, ownDigits } from "./game.js";
import { loadRulesOf } from "./view.js";

/** @import { Examination } from "#wasm" */
/** @import { Session } from "./session.js" */

const TIMEOUT_SECONDS = 20;

/**
 * Waits for a verdict with a solution, unless the game has changed meanwhile.
 * @param {Session} session
 */
async function awaitVerdict(session) {
  const { analysis, game, view } = session;
  const gaveUp = analysis.phase === "stopped" || analysis.examination?.verdict === "unknown";
  if (gaveUp || analysis.failure) analysis.persist();
  await analysis.settled;
  const { examination } = analysis;
  if (session.game !== game) return undefined;
  if (examination?.answer || examination?.solution) return examination;
  if (view.flaws.length || ["none", "conflict"].includes(`${examination?.verdict}`))
    session.tell(say("mend_first"));
  return undefined;
}

/**
 * Waits for the grid that may be called the answer, and says so if there is none.
 * @param {Session} session
 */
export async function awaitSolution(session) {
  const examination = await awaitVerdict(session);
  if (examination && !examination.answer)
    session.tell(say(examination.caveat ? "answer_unknown" : "answer_open"));
  return examination?.answer?.digits;
}

/**
 * Lays the answer over the player's work, as an edit that can be undone. With no answer, it returns
 * whether there are solutions worth a look, as those of a puzzle that lacks a rule are not.
 * @param {Session} session
 */
export async function solve(session) {
  const examination = await awaitVerdict(session);
  if (!examination) return false;
  const { answer, caveat, verdict } = examination;
  if (!answer && (verdict === "unique" || !caveat)) return true;
  if (answer) {
    session.setActivity();
    session.edit({ type: "solve", solution: answer.digits });
    session.hideCursor();
  }
  if (answer?.from !== "solver") session.tell(say(answer ? "answer_setters" : "answer_unknown"));
  return false;
}

/**
 * A cell's digit in the answer, or in every solution of a puzzle that is in no doubt.
 * @param {Examination} examination
 * @param {number} cell
 */
function settledDigit({ answer, capped, caveat, complete, possible, solution }, cell) {
  if (answer) return answer.digits[cell];
  const digit = solution?.[cell] ?? 0;
  return !caveat && complete && !capped && possible[cell] === maskOf(digit) ? digit : 0;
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
  const examination = await awaitVerdict(session);
  if (!examination) return;
  const digit = settledDigit(examination, cell);
  if (!digit) return session.tell(say(examination.caveat ? "answer_unknown" : "reveal_open"));
  session.edit({ type: "reveal", digits: [{ cell, digit }] });
  session.select(cell);
  if (!session.isWon) session.tell(say("revealed", { digit: { digit } }));
}

/**
 * The player's wrong digits, unless they cannot be judged or the game has changed meanwhile.
 * @param {Session} session
 */
export async function findMistakes(session) {
  session.edit({ type: "hide-solution" });
  const { game } = session;
  const examination = await awaitVerdict(session);
  try {
    const cells = examination && (await findWrongCells(session, examination));
    return session.game === game ? cells : undefined;
  } catch (error) {
    session.refuse(messageOf(error));
    return undefined;
  }
}

/**
 * @param {Session} session
 * @param {Examination} examination
 */
async function findWrongCells(session, { answer, caveat, solution }) {
  const { game } = session;
  const [entries, right] = [ownDigits(game), answer?.digits ?? solution];
  const differing = entries.flatMap((digit, cell) =>
    digit && digit !== right?.[cell] ? [cell] : [],
  );
  if (answer) return differing;
  if (caveat) return void session.tell(say("check_in_doubt"));
  if (!differing.length) return differing;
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
    await loadRulesOf(game.document);
    if (session.game === game) session.edit({ type: "fill-marks" });
  } catch (error) {
    session.refuse(messageOf(error));
  }
}
