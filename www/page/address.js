// Opens the puzzle that the address names, as in index.html#p=<line>&rules=latin.
import { messageOf } from "../engine/errors.js";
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
    if (!isOpening && location.hash)
      history.replaceState(history.state, "", location.href.split("#")[0]);
  });
}

/**
 * @param {Shell} shell
 * @param {string} link
 */
function openLink(shell, link) {
  const { session } = shell;
  try {
    const linked = gameOf(
      readPuzzles(link).puzzles[0],
      /[#&]mode=play\b/.test(link) ? "play" : "enter",
    );
    session.edit({ type: "open", game: linked });
    shell.close();
  } catch (error) {
    session.refuse(say("link_not_opened", { reason: messageOf(error) }));
  }
}
