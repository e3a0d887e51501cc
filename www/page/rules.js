// Choosing the size and the rules of the puzzle on the board, and starting their editors.
import { FOCUS } from "../board/frame.js";
import { ClueEditor } from "./editor/clues.js";
import { RulePicker } from "./editor/picker.js";
import { RegionEditor } from "./editor/regions.js";

/** @import { Rule } from "../rules/common/rule.js" */
/** @import { Shell } from "./shell.js" */

/** @param {Shell} shell */
export function openRules(shell) {
  shell.session.setActivity();
  shell.open(new RulePicker(shell, (rule) => startEditor(shell, rule)));
}

/**
 * @param {Shell} shell
 * @param {Rule} rule
 */
function startEditor(shell, rule) {
  const { session, board } = shell;
  shell.close();
  session.setMode("enter");
  const isRegions = rule.gesture === "regions";
  session.setActivity(isRegions ? new RegionEditor(session) : new ClueEditor(session, rule));
  // Left on the button that opened the dialog, the focus would take Space and Enter for itself.
  board[FOCUS]();
}
