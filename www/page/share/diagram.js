// What the board shows, as the attributes of a diagram.
import { shownScene } from "../../board/shown.js";
import { linkWorkOf } from "../../game/game.js";

/** @import { Session } from "../../game/session.js" */

/**
 * @param {Session} session
 * @returns {{ work: import("#wasm").Work & import("#wasm").Notes, step?: string }}
 */
export function diagramOf(session) {
  const { game } = session;
  const { cells, drawn } = shownScene(session);
  const entries = cells.map(({ digit, author }) => (author === "given" ? 0 : digit));
  if (!drawn) {
    const marks = cells.map(({ digit, marks }) => (digit ? 0 : marks));
    return { work: { ...(game.mode === "play" && linkWorkOf(game)), entries, marks } };
  }
  for (const { cell } of drawn.step.place) entries[cell] = 0;
  return { work: { entries, marks: drawn.candidates }, step: drawn.step.address };
}
