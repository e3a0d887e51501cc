// Opens the puzzle that the address names, as in index.html#p=<line>&rules=latin.
import { messageOf } from "../engine/errors.js";
import { hasProgress } from "../game/game.js";
import { gameOf, readPuzzles } from "../game/opening.js";
import { say } from "../messages/index.js";

/** @import { Shell } from "./shell.js" */

/** @param {Shell} shell */
export function followAddress(shell) {
  let isOpening = false;
  const open = () => {
    isOpening = true;
    if (/[#&]p=/.test(location.hash)) openLink(shell, location.hash);
    isOpening = false;
  };
  open();
  addEventListener("hashchange", open);
  // Once the board differs from the link, a reload should bring back the board.
  shell.session.addEventListener("edit", () => {
    if (!isOpening && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  });
}

/**
 * A link takes up saved work on the same puzzle, unless it brings other work of its own.
 * @param {Shell} shell
 * @param {string} link
 */
function openLink(shell, link) {
  const { session, library } = shell;
  try {
    const linked = gameOf(
      readPuzzles(link).puzzles[0],
      /[#&]mode=play\b/.test(link) ? "play" : "enter",
    );
    const parts = /** @type {(keyof typeof linked)[]} */ (
      hasProgress(linked) ? ["document", "entries", "marks"] : ["document"]
    );
    const saved = library
      .list()
      .sound.find(({ game }) =>
        parts.every((part) => JSON.stringify(game[part]) === JSON.stringify(linked[part])),
      );
    if (saved) library.open(saved);
    else session.edit({ type: "open", game: linked });
    if (linked.mode === "play") session.setMode("play");
    shell.close();
  } catch (error) {
    session.refuse(say("link_not_opened", { reason: messageOf(error) }));
  }
}
