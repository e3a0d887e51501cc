// What the page keeps of a puzzle, with no DOM. It is bundled, as the page is, before it runs.
export { loadEngine } from "../../../www/engine/index.js";
export { emptyDocument, newGame } from "../../../www/game/game.js";
export { openInput, readPuzzles, showPuzzle } from "../../../www/game/opening.js";
export { revealCell, solve } from "../../../www/game/solving.js";
export { backspace, erase, paint, skip, typeCharacter } from "../../../www/game/typing.js";
export { exportSaves, importSaves } from "../../../www/page/backup.js";
export { Library } from "../../../www/page/library.js";
