// What the page keeps of a puzzle, with no DOM. It is bundled, as the page is, before it runs.
import "#wasm";

export { link } from "#wasm";
export { askForSteps, workOf } from "../../../www/board/steps/position.js";
export { Days } from "../../../www/daily/days.js";
export { emptyDocument, gameOf, linkWorkOf, newGame } from "../../../www/game/game.js";
export { LAYERS } from "../../../www/game/layers.js";
export { lostMarks } from "../../../www/game/marks.js";
export { isCrossedOff } from "../../../www/game/notes.js";
export { openInput, readPuzzles, showPuzzle } from "../../../www/game/opening.js";
export { Session } from "../../../www/game/session.js";
export { fillMarks, findMistakes, revealCell, solve } from "../../../www/game/solving.js";
export {
  backspace,
  erase,
  paint,
  setLayer,
  skip,
  typeCharacter,
} from "../../../www/game/typing.js";
export { changeBoxes, joinFamily, reshape } from "../../../www/page/editor/changes.js";
export { kindOf, orderOf } from "../../../www/page/editor/kind.js";
export { openWorkspace } from "../../../www/page/editor/workspace/index.js";
export { FAMILIES, rulesFor } from "../../../www/rules/book.js";
export { exportSaves, importSaves } from "../../../www/saves/backup.js";
export { decodeSave, encodeSave } from "../../../www/saves/format.js";
export { Library } from "../../../www/saves/library.js";
export { keyOf, Progress } from "../../../www/saves/progress.js";
export { Slot, Store } from "../../../www/saves/store.js";
export { summaryOf } from "../../../www/saves/summary.js";
export { openWalkthrough } from "../../../www/walkthrough/walkthrough.js";
