// Opens the puzzle that the address names, as in index.html#p=<line>.
import { isRetryable, messageOf } from "../../engine/errors.js";
import { readFirst } from "../../game/first-puzzle.js";
import { gameOf } from "../../game/game.js";
import { say } from "../../messages/index.js";

/** @import { Shell } from "../shell/shell.js" */

/**
 * Settles once the address's puzzle, if it has one, is on the board or has been refused.
 * @param {Shell} shell
 */
export function followAddress(shell) {
  const { session } = shell;
  let isOpening = false;

  async function open() {
    const link = location.hash;
    if (!/[#&]p=/.test(link)) return;
    shell.announce("link");
    try {
      const game = gameOf(await readFirst(link), /[#&]mode=play\b/.test(link) ? "play" : "enter");
      if (location.hash !== link) return;
      isOpening = true;
      session.edit({ type: "open", game });
      shell.close();
    } catch (error) {
      const reason = messageOf(error);
      const message = say("link_not_opened", { reason });
      if (!isRetryable(reason)) return session.refuse(message);
      shell.announce("link", { message, offer: { label: say("try_again"), take: open } });
    } finally {
      isOpening = false;
    }
  }

  addEventListener("hashchange", open);
  // Once the board differs from the link, a reload should bring back the board.
  session.addEventListener("edit", () => {
    if (isOpening || !location.hash) return;
    history.replaceState(history.state, "", location.href.split("#")[0]);
    shell.announce("link");
  });
  return open();
}
