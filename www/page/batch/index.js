// Decides what becomes of a file: the board, a batch, or both.
import { html } from "lit";
import { codedError, messageOf } from "../../engine/errors.js";
import { bytesOf, openInput, readPuzzles, TEXT_LIMIT_BYTES } from "../../game/opening.js";
import { chooseFile } from "../transfer.js";
import { BatchDialog, batches } from "./dialog.js";
import { piecesOf } from "./jobs.js";

/** @import { Message } from "#wasm" */
/** @import { Shell } from "../shell.js" */

const FILE_LIMIT_BYTES = 2 ** 30;
/** The board pages through a file of no more puzzles and bad lines than this. */
const MOST_PAGES = 1000;
/** A survey shows no progress, so past this the file goes to a batch, which does. */
const SURVEY_BYTES = 2 ** 25;

/**
 * The menu's way in: the latest batch, or an invitation to choose a file.
 * @param {Shell} shell
 */
export function openBatch(shell) {
  const latest = batches.at(-1);
  if (latest) return latest.open();
  shell.open({
    title: "batch_title",
    body: (t) => html`
      <p>${t("batch_about")}</p>
      <div class="row">
        <button class="main" autofocus @click=${() => pickFile(shell)}>${t("import_file")}</button>
      </div>`,
  });
}

/** @param {Shell} shell */
export function pickFile(shell) {
  chooseFile((file) => openFile(shell, file));
}

/**
 * @param {Shell} shell
 * @param {File} file
 */
export async function openFile(shell, file) {
  shell.close();
  try {
    if (file.size > FILE_LIMIT_BYTES) throw codedError("batch_too_large", { name: file.name });
    const found = await survey(file);
    if (found === "many") return startBatch(shell, file, { rules: "" });
    const bytes = await bytesOf(file);
    openInput(shell.session, bytes);
    if (found === "several") startBatch(shell, file, asOnBoard(shell, bytes));
  } catch (error) {
    shell.session.refuse(messageOf(error));
  }
}

/**
 * Whether a file holds at most one puzzle, several, or more than the board pages through. A large
 * file that proves to hold none, such as a document or an archive, is refused with the reason.
 * @param {File} file
 */
async function survey(file) {
  let [puzzles, all] = [0, 0];
  /** @type {Message | undefined} */
  let firstError;
  for await (const { pieces, share } of piecesOf(file)) {
    for (const { count, items } of pieces) {
      const errors = items.flatMap(({ error }) => error ?? []);
      firstError ??= errors[0];
      all += count;
      puzzles += count - errors.length;
    }
    if (all > MOST_PAGES || (share < 1 && share * file.size > SURVEY_BYTES)) return "many";
  }
  if (file.size <= TEXT_LIMIT_BYTES) return puzzles > 1 ? "several" : "one";
  if (!puzzles && firstError) throw Object.assign(new Error(firstError.code), firstError);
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

/**
 * @param {Shell} shell
 * @param {File} file
 * @param {{ rules: string, pages?: import("#wasm").ReadPuzzle[] }} options
 */
function startBatch(shell, file, options) {
  new BatchDialog(shell, file, { ...options, chooseAnother: () => pickFile(shell) }).open();
}
