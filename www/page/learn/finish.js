// From a finished puzzle to practice in the techniques that needed a hint.
import { say } from "../../messages/index.js";
import { openLesson } from "../shell/later.js";

/** @import { Offer } from "../../board/status/status.js" */
/** @import { Code } from "../../messages/index.js" */
/** @import { Shell } from "../shell/shell.js" */

/**
 * @param {Shell} shell
 * @returns {Offer[]}
 */
export const toPractise = (shell) =>
  (shell.session.record.hinted ?? []).map((id) => ({
    label: say("finish_practise", { name: say(/** @type {Code} */ (id.replaceAll("-", "_"))) }),
    take: () => openLesson(shell, id, "practice"),
  }));
