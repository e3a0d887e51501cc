// What a board loads on first use.
import { messageOf } from "../engine/errors.js";
import { solve } from "../game/solving.js";

/** @import { Session } from "../game/session.js" */

/**
 * Wraps a function of a session that is in a later part. If the part does not load, the board says
 * so, and the next call tries again.
 * @template {unknown[]} Args
 * @param {() => Promise<(session: Session, ...args: Args) => unknown>} load
 */
export const later =
  (load) =>
  /** @type {(session: Session, ...args: Args) => Promise<unknown>} */
  (session, ...args) =>
    load().then(
      (run) => run(session, ...args),
      (error) => session.refuse(messageOf(error)),
    );

export const pressHint = later(async () => (await import("./activities/hint.js")).pressHint);
export const browseSolutions = later(
  async () => (await import("./activities/solutions.js")).browseSolutions,
);
/**
 * A solution that is not known to be the answer is only shown, under words that say so.
 * @param {Session} session
 */
export const pressSolve = async (session) => (await solve(session)) && browseSolutions(session);
export const copyResult = later(async () => (await import("./status/daily-result.js")).copyResult);
export const openInput = later(async () => (await import("../game/opening.js")).openInput);
export const openBlob = later(async () => (await import("../game/opening.js")).openBlob);
export const showPuzzle = later(async () => (await import("../game/opening.js")).showPuzzle);
