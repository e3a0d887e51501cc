// The size and the rules of the puzzle on the board, and the workspace where its clues are drawn.
import { RulePicker } from "./picker.js";
import { openWorkspace, workspaceOf } from "./workspace/index.js";

/** @import { Shell } from "../shell/shell.js" */

/**
 * An open workspace stays, and follows the rules as they change.
 * @param {Shell} shell
 */
export function openRules(shell) {
  if (!workspaceOf(shell.session)) shell.session.setActivity();
  shell.open(new RulePicker(shell));
}

/**
 * @param {Shell} shell
 * @param {string} tool A rule's name, or "jigsaw".
 * @param {number} [cell]
 */
export const editRule = ({ session }, tool, cell) => openWorkspace(session, { tool, cell });
