// What the page keeps of a puzzle, with no DOM. It is bundled, as the page is, before it runs.
import "#wasm/whole";

export { emptyDocument, newGame } from "../../../www/game/game.js";
export { writeNotes } from "../../../www/game/link-notes.js";
export { lostMarks } from "../../../www/game/marks.js";
export { openInput, readPuzzles, showPuzzle } from "../../../www/game/opening.js";
export { fillMarks, revealCell, solve } from "../../../www/game/solving.js";
export {
  backspace,
  erase,
  paint,
  setLayer,
  skip,
  typeCharacter,
} from "../../../www/game/typing.js";
export { exportSaves, importSaves } from "../../../www/page/backup.js";
export { Library } from "../../../www/page/library.js";
