// Decides what becomes of a file: the board, a batch, or both.
import { codedError, messageOf } from "../../../engine/errors.js";
import { bytesOf, openInput, readPuzzles, TEXT_LIMIT_BYTES } from "../../../game/opening.js";
import { BatchDialog } from "./dialog.js";
import { piecesOf } from "./jobs.js";

/** @import { Shell } from "../../shell/shell.js" */

const FILE_LIMIT_BYTES = 2 ** 30;
/** The board pages through a file of no more puzzles and bad lines than this. */
const MOST_PAGES = 1000;
/** A survey shows no progress, so past this the file goes to a batch, which does. */
const SURVEY_BYTES = 2 ** 25;

/**
 * @param {Shell} shell
 * @param {File} file
 */
export async function openFile(shell, file) {
  shell.close();
  try {
    if (file.size > FILE_LIMIT_BYTES) throw codedError("batch_too_large", { name: file.name });
    const found = await survey(file);
    if (found === "many") return new BatchDialog(shell, file, { rules: "" }).open();
    const bytes = await bytesOf(file);
    openInput(shell.session, bytes);
    if (found === "several") new BatchDialog(shell, file, asOnBoard(shell, bytes)).open();
  } catch (error) {
    shell.session.refuse(messageOf(error));
  }
}

/**
 * Whether a file holds at most one puzzle, several, or more than the board pages through. A large
 * file that proves to hold none, such as a document or an archive, is refused as its start would be.
 * @param {File} file
 */
async function survey(file) {
  let [puzzles, all] = [0, 0];
  for await (const { pieces, share } of piecesOf(file)) {
    for (const { count, items } of pieces) {
      all += count;
      puzzles += count - items.filter(({ error }) => error).length;
    }
    if (all > MOST_PAGES || (share < 1 && share * file.size > SURVEY_BYTES)) return "many";
  }
  if (file.size <= TEXT_LIMIT_BYTES) return puzzles > 1 ? "several" : "one";
  if (!puzzles) readPuzzles(await bytesOf(file.slice(0, TEXT_LIMIT_BYTES)));
  return "many";
}

/**
 * The board gives its rules to bare digits. Their batch does the same, and its dialog shows it.
 * @param {Shell} shell
 * @param {Uint8Array} bytes A file that has just been opened on the board.
 */
function asOnBoard({ session }, bytes) {
  const hasOwnRules = readPuzzles(bytes).puzzles[0].document.rules?.length;
  const rules = hasOwnRules ? "" : (session.game.document.rules?.join() ?? "");
  return { rules, pages: session.collection?.puzzles };
}
