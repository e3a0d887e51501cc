// Loads the tools of this folder when a player first asks for one, or a game has notes to draw.
import { messageOf } from "../../engine/errors.js";
import { isClassic } from "../../rules/index.js";

/** @import { Game } from "../../game/game.js" */
/** @import { Session } from "../../game/session.js" */

/** @type {typeof import("./index.js") | undefined} */
let part;
/** @type {WeakMap<Session, [Game, Session["tools"]]>} When it was last asked for, to retry only after a change. */
const asked = new WeakMap();

/** @param {Session} session */
export async function loadPlay(session) {
  try {
    part ??= await import("./index.js");
    session.update();
  } catch (error) {
    session.refuse(messageOf(error));
  }
  return part;
}

/**
 * The part, if it has arrived. If the session needs it, it is on its way.
 * @param {Session} session
 */
export function playPartFor(session) {
  const { game, tools } = session;
  if (game.mode !== "play") return undefined;
  const mayListCage = session.pointing && !isClassic(game.document);
  const isNeeded =
    mayListCage || tools.showsMore || game.corners || game.colours || game.markColours;
  const [lastGame, lastTools] = asked.get(session) ?? [];
  if (!part && isNeeded && (game !== lastGame || tools !== lastTools)) {
    asked.set(session, [game, tools]);
    loadPlay(session);
  }
  return part;
}

/** @param {Session} session */
export const pause = async (session) => (await loadPlay(session))?.pause(session);
