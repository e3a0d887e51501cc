// What the board shows, as the attributes of a diagram.
import { shownScene } from "../../board/shown.js";
import { writeNotes } from "../../game/link-notes.js";
import { gridOf } from "../../rules/common/grid.js";

/** @import { Session } from "../../game/session.js" */

/**
 * @param {Session} session
 * @returns {{ work: import("#wasm").Work, notes: string, step?: string }} The first two are for its link.
 */
export function diagramOf(session) {
  const { game } = session;
  const { cells, drawn } = shownScene(session);
  const entries = cells.map(({ digit, author }) => (author === "given" ? 0 : digit));
  if (!drawn) {
    const marks = cells.map(({ digit, marks }) => (digit ? 0 : marks));
    const notes = game.mode === "play" ? writeNotes(game) : "";
    return { work: { entries, marks }, notes };
  }
  const { technique, place, remove } = drawn.step;
  for (const { cell } of place) entries[cell] = 0;
  // One of its effects tells it from other steps of its technique.
  const [{ cell, digit }] = [...place, ...remove];
  return {
    work: { entries, marks: drawn.candidates },
    notes: "",
    step: `${technique}:${digit}${gridOf(game.document).name(cell)}`,
  };
}
