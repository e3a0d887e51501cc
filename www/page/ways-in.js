// The quiet row under an empty or finished grid.
import { choosePicture } from "../board/pictures.js";
import { say } from "../messages/index.js";
import { openImport, openNewPuzzle, openToday } from "./later.js";

/** @import { Offer } from "../board/status.js" */
/** @import { Code } from "../messages/index.js" */
/** @import { Shell } from "./shell.js" */

/** @type {[label: Code, run: (shell: Shell) => unknown][]} Four short labels fit a phone. */
const WAYS_IN = [
  ["way_photo", ({ session }) => choosePicture(session)],
  ["way_paste", openImport],
  ["new_title", openNewPuzzle],
  ["daily_today", openToday],
];

/**
 * @param {Shell} shell
 * @returns {Offer[]}
 */
export const waysIn = (shell) =>
  WAYS_IN.map(([label, run]) => ({ label: say(label), take: () => run(shell), isQuiet: true }));
