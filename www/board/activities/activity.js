// The contract for whatever takes over the board for a while: a hint, a walkthrough, an editor.

/** @import { TemplateResult } from "lit" */
/** @import { Translate } from "../../messages/index.js" */
/** @import { Scene } from "../grid/scene.js" */
/** @import { Status } from "../status/status.js" */

/**
 * An activity leaves the game alone, or changes it through `session.edit`. It calls
 * `session.update` to be drawn again.
 * @typedef {object} Activity
 * @property {() => Status} status Replaces the verdict.
 * @property {() => Scene} scene Replaces what the grid draws.
 * @property {(t: Translate) => TemplateResult} [controls] Replaces the pad and the buttons. An
 *   activity with its own controls also turns typing off, and Undo too unless it outlives edits.
 * @property {(t: Translate) => TemplateResult | undefined} [inPlaceOfPad] Leaves typing on.
 * @property {(t: Translate) => TemplateResult} [cover] Takes the place of the grid.
 * @property {(event: KeyboardEvent) => boolean} [key] Returns whether it used the key.
 * @property {(cell: number) => void} [pick] A cell was clicked or tapped.
 * @property {(point: [x: number, y: number], isFirst: boolean) => void} [drag] A pressed pointer is
 *   at this point of the grid or its margin, in cells.
 * @property {() => void} [takeBack] Present while Undo should first take back a step of its own.
 * @property {boolean} [outlivesEdits] Otherwise any edit ends it.
 * @property {boolean} [showsNotes] The player's corner marks and colours stay on its scene.
 * @property {boolean} [isPause] The clock stops, and the grid is covered.
 * @property {() => void} [close] It has ended, and should stop its timers and searches.
 */

export {};
