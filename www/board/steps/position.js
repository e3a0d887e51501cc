// Asking for steps from the player's position, and following where they lead.
import { solver } from "../../engine/index.js";
import { maskOf, peersOf } from "../../game/game.js";
import { say } from "../../messages/index.js";
import { request } from "../request.js";
import { uniqueness } from "./uniqueness.js";

/** @import { Inspection, DrawnStep as Step, Work } from "#wasm" */
/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */

/** @typedef {{ entries: number[], candidates: number[] }} Position */

const TIMEOUT_SECONDS = { hint: 60, steps: 60, walkthrough: 120 };

/**
 * @param {Game} game
 * @param {number[]} entries
 * @returns {Work}
 */
export const workOf = ({ marks, removed }, entries) => ({ entries, marks, removed });

/**
 * Asks while the board shows how far the search has come. There is no answer after Cancel.
 * @template {keyof typeof TIMEOUT_SECONDS} Name
 * @param {Session} session
 * @param {Name} name
 * @param {Work} work
 */
export const askForSteps = (session, name, work) =>
  request(session, (signal, report) => {
    const { verdict, solution } = session.analysis.examination ?? {};
    /** @type {import("#wasm").StepOptions} */
    const options = {
      ...work,
      proved: (verdict === "unique" && solution) || undefined,
      uniqueness: uniqueness.isAllowed,
      timeout: TIMEOUT_SECONDS[name],
      onProgress: (count) => report(say("steps_so_far", { count })),
    };
    const args = [session.game.document, options];
    return solver.call(
      name,
      /** @type {import("../../engine/dispatch.js").Args[Name]} */ (args),
      signal,
    );
  });

/**
 * @param {Position} position
 * @param {Step[]} steps
 * @param {Inspection} view
 * @returns {Position}
 */
export function after(position, steps, view) {
  const [entries, candidates] = [[...position.entries], [...position.candidates]];
  for (const { place, remove } of steps) {
    for (const { cell, digit } of remove) candidates[cell] &= ~maskOf(digit);
    for (const { cell, digit } of place) {
      [entries[cell], candidates[cell]] = [digit, 0];
      for (const peer of peersOf(cell, view)) candidates[peer] &= ~maskOf(digit);
    }
  }
  return { entries, candidates };
}
