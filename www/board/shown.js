// What a board shows that is worth showing to somebody else.

import { drawNotes } from "./play/index.js";
import { verdictScene } from "./status/scene.js";

/** @import { Session } from "../game/session.js" */
/** @import { Tint } from "./grid/scene.js" */

/** @type {Tint[]} These only follow the cursor, or cheer. */
const PASSING = ["peer", "same", "chosen", "won"];

/** @param {Session} session */
export function shownScene(session) {
  const activity = session.activity?.isPause ? undefined : session.activity;
  const scene =
    activity?.scene() ?? verdictScene(session, { enter: true, solve: true, hint: true });
  for (const { tints, roles } of scene.cells) {
    for (const name of PASSING) tints.delete(name);
    for (const digit in roles) if (roles[digit] === "same") delete roles[digit];
  }
  if (session.game.mode === "play" && (!activity || activity.showsNotes)) drawNotes(scene, session);
  return { ...scene, showsCursor: false };
}
